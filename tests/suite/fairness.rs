//! No game is lost or wrongly ranked, in one window of the real program or in two.

use std::fs;

use tempfile::tempdir;

use crate::support::{pty::Pty, solution};

const DEAL: &str = "--level hard --seed 21";

#[test]
fn a_win_with_no_proven_par_earns_a_star() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "--size 6 --seed 1");
    let route = solution("--size 6 --seed 1");
    game.shows("Moves 0").press(&route).shows("Solved");
    assert!(game.screen().contains('★'), "{}", game.screen());
}

#[test]
fn helped_deals_of_a_newer_version_are_left_as_they_are() {
    let home = tempdir().unwrap();
    let path = home.path().join("data/helped.jsonl");
    let newer = "{\"version\":2,\"deals\":[]}\n";
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(&path, newer).unwrap();
    Pty::ninefold(home.path(), DEAL).shows("Moves 0").press("h").shows("moves left").quit();
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}
