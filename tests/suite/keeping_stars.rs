//! The journey and the daily in a real terminal: across windows, kills and damaged files.

use std::fs;

use nix::sys::signal::Signal;
use tempfile::tempdir;

use crate::{
    journey::{home_with, stars},
    support::{objects, pty::Pty, saved_games, solution},
};

#[test]
fn two_windows_and_a_kill_lose_no_stars_and_no_game() {
    let home = tempdir().unwrap();
    let mut first = Pty::ninefold(home.path(), "journey");
    let mut second = Pty::ninefold(home.path(), "journey");
    second.shows("One slide").press("→\r").shows("Moves 0");
    first.shows("One slide").press("\r").shows("Moves 0").press("←").shows("Solved");
    second.press("←↑").shows("Solved").press("\r").shows("Single file").press("←").shows("Moves 1");
    second.until("the stars", |_| (stars(home.path()) == [(1, 3), (2, 3)]).then_some(()));
    second.until("the save", |_| saved_games(home.path()).pop());
    first.press("j").shows("6 of 135").shows("3  Single file").quit();
    second.signal(Signal::SIGKILL).ends();

    let mut again = Pty::ninefold(home.path(), "play --seed 1");
    again.shows("Moves 0").press("j").shows("Single file").press("\r").shows("Moves 1");
    again.press("←↑").shows("Solved").quit();
    assert_eq!(stars(home.path()), [(1, 3), (2, 3), (3, 3)]);
}

#[test]
fn a_win_that_a_kill_cut_off_from_its_stars_gets_them_at_the_next_launch() {
    let home = tempdir().unwrap();
    Pty::ninefold(home.path(), "journey")
        .shows("One slide")
        .press("\r")
        .shows("Moves 0")
        .press("←")
        .shows("Solved")
        .quit();
    let data = home.path().join("data");
    let record = fs::read_to_string(data.join("records.jsonl")).unwrap();
    let id = objects(&record)[0]["id"].as_str().unwrap().to_owned();
    fs::write(data.join(format!("games/{id}.txt")), &record).unwrap();
    fs::remove_file(data.join("journey.json")).unwrap();
    Pty::ninefold(home.path(), "").shows("Moves 0").quit();
    assert_eq!(stars(home.path()), [(1, 3)]);
    assert_eq!(fs::read_to_string(data.join("records.jsonl")).unwrap(), record);
}

#[test]
fn a_try_that_was_given_up_does_not_come_back_from_the_map() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "journey");
    game.shows("One slide").press("→\rh").shows("assisted").press("←").shows("Moves 1");
    game.press("rj")
        .shows("One slide")
        .press("→\r")
        .shows("Moves 0")
        .press("←↑")
        .shows("Solved")
        .quit();
    assert_eq!(stars(home.path()), [(2, 3)]);
}

#[test]
fn a_newer_file_is_left_alone_and_a_damaged_one_is_set_aside() {
    for (text, kept_as) in
        [(r#"{"version":2}"#, "journey.json"), ("{\"vers", "journey.json.damaged-1")]
    {
        let home = home_with("journey.json", text);
        let mut game = Pty::ninefold(home.path(), "journey");
        game.shows("One slide").press("\r").shows("Moves 0").press("←").shows("Solved").quit();
        assert_eq!(fs::read_to_string(home.path().join("data").join(kept_as)).unwrap(), text);
        assert_eq!(
            objects(&fs::read_to_string(home.path().join("data/records.jsonl")).unwrap()).len(),
            1
        );
    }
}

#[test]
fn a_launch_mentions_it_and_its_win_is_shown_as_squares() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "");
    game.shows("Today's daily").press("d").shows("daily 20");
    game.press(&solution("--daily")).shows("Streak: 1 day").shows("🟩").quit();
}
