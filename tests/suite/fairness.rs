//! No game is lost or wrongly ranked, in one window of the real program or in two.

use std::fs;

use tempfile::tempdir;

use crate::support::pty::Pty;

const DEAL: &str = "--level hard --seed 21";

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
