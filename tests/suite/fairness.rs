//! No game is lost or wrongly ranked, in one window of the real program or in two.

use std::fs;

use tempfile::tempdir;

use crate::support::{last_record, pty::Pty, run_in, solution};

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
fn a_daily_finished_after_midnight_counts_for_its_own_day() {
    let home = tempdir().unwrap();
    let today = jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date();
    let yesterday = today.yesterday().unwrap();
    let line = |daily: jiff::civil::Date, seed: u64| {
        let record = serde_json::json!({
            "version": 2, "start": "1 2 3/4 5 6/7 0 8", "goal": "1 2 3/4 5 6/7 8 0",
            "deal": {"difficulty": "random", "seed": seed, "daily": daily},
            "millis": 900, "assisted": false, "used_undo": false, "first_try": true,
            "finished": format!("{today}T00:00:0{seed}Z"), "par": 1, "moves": "r", "times": null,
        });
        format!("{record}\n")
    };
    let lines = line(yesterday.yesterday().unwrap(), 1) + &line(yesterday, 2) + &line(today, 3);
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(home.path().join("data/records.jsonl"), lines).unwrap();
    assert!(run_in(home.path(), &["stats"], "").stdout.contains("Daily streak: 3 days"));
}

#[test]
fn a_replay_goes_on_through_the_goal() {
    let home = tempdir().unwrap();
    let mut replay = Pty::ninefold(home.path(), "replay 123456708 rlr");
    replay.shows("Move 1 of");
    assert!(replay.screen().contains("Move 1 of 3"), "{}", replay.screen());
    replay.press("\x1b[F←\r").shows("Moves 2").press("↓").shows("Moves 3").quit();
    let mut resumed = Pty::ninefold(home.path(), "");
    resumed.shows("Moves 3").press("↑←").shows("Solved").quit();
    assert_eq!(last_record(home.path())["moves"], "rludr");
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
