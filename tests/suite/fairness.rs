//! No game is lost or wrongly ranked, in one window of the real program or in two.

use std::{fs, path::Path, thread, time::Duration};

use nix::sys::signal::Signal;
use tempfile::tempdir;

use crate::support::{last_record, pty::Pty, run, run_in, saved_games, solution};

const DEAL: &str = "--level hard --seed 21";
const OTHER_DEAL: &str = "--level easy --seed 5";

/// A window with the first moves of a deal made, and the arrows that finish it.
fn begun(home: &Path, flags: &str, moves: usize) -> (Pty, String) {
    let route = solution(flags);
    let mut game = Pty::ninefold(home, flags);
    game.shows("Moves 0").press(&String::from_iter(route.chars().take(moves)));
    game.shows(&format!("Moves {moves}"));
    game.until("the save", |_| {
        let latest = saved_games(home).into_iter().next()?;
        let last_played = fs::read_to_string(home.join("data/games/last-played.json")).ok()?;
        let is_saved = latest.attempt.length() == moves;
        (is_saved && last_played.contains(&latest.id.to_string())).then_some(())
    });
    (game, route.chars().skip(moves).collect())
}

/// The games finished, those ranked and the DNFs, among the hard 3×3s.
fn counts(home: &Path) -> [usize; 3] {
    let table = run_in(home, &["stats"], "").stdout;
    let Some(row) = table.lines().find(|line| line.starts_with("3×3 hard")) else { return [0; 3] };
    let cells = Vec::from_iter(row.split_whitespace());
    [2, 3, cells.len() - 1].map(|at| cells[at].parse().unwrap())
}

#[test]
fn a_replay_keeps_the_saved_game_and_its_seed_resumes_it() {
    let home = tempdir().unwrap();
    begun(home.path(), DEAL, 10).0.quit();
    let play_on = || {
        let mut replay = Pty::ninefold(home.path(), "replay 413025786 urdrd");
        replay.shows("Move 1 of 5").press("\x1b[H\r").shows("your board");
        replay
    };
    play_on().quit();
    Pty::ninefold(home.path(), "").shows("Resumed").shows("Moves 10").quit();
    assert_eq!(counts(home.path()), [0, 0, 0]);

    play_on().press("↓").shows("Moves 1").quit();
    Pty::ninefold(home.path(), "").shows("your board").shows("Moves 1").quit();
    Pty::ninefold(home.path(), DEAL).shows("Resumed").shows("Moves 10").quit();
    assert_eq!(counts(home.path()), [0, 0, 0]);
}

#[test]
fn a_second_window_does_not_give_up_the_first_ones_game() {
    let first_move = |flags| String::from_iter(solution(flags).chars().take(1));
    for (flags, keys) in [
        (OTHER_DEAL, first_move(OTHER_DEAL)),
        (DEAL, first_move(DEAL)),
        ("", "n".to_owned()),
        ("", "un".to_owned()),
    ] {
        let home = tempdir().unwrap();
        let (mut first, rest) = begun(home.path(), DEAL, 4);
        let mut second = Pty::ninefold(home.path(), flags);
        second.shows("Moves").press(&keys).press("?").shows("restart").quit();
        first.press(&rest).shows("Solved").quit();
        assert_eq!(counts(home.path()), [1, 1, 0], "{flags} {keys}");
    }
}

#[test]
fn a_game_outlives_its_window_and_a_later_win_and_ranks() {
    let home = tempdir().unwrap();
    let (mut first, rest) = begun(home.path(), DEAL, 4);
    first.press(" ").shows("Paused");
    let (mut second, other_rest) = begun(home.path(), OTHER_DEAL, 2);
    first.signal(Signal::SIGKILL).ends();
    second.press(&other_rest).shows("Solved").quit();
    Pty::ninefold(home.path(), "").shows("A new deal").quit();
    Pty::ninefold(home.path(), DEAL).shows("Moves 4").press(&rest).shows("Solved").quit();
    assert_eq!(counts(home.path()), [1, 1, 0]);
    assert_eq!(fs::read_dir(home.path().join("data/games")).unwrap().count(), 1);
}

#[test]
fn help_in_another_window_counts() {
    let home = tempdir().unwrap();
    let (mut first, rest) = begun(home.path(), DEAL, 4);
    Pty::ninefold(home.path(), DEAL).shows("Moves 0").press("h").shows("moves left").quit();
    first.press(&rest).shows("Solved");
    first.press("s").shows("1 game finished").press("\x1b").shows("Solved");
    assert!(first.screen().contains("with help"), "{}", first.screen());
    first.quit();
    assert_eq!(last_record(home.path())["assisted"], true);
}

#[test]
fn the_clock_runs_behind_the_copy_and_paste_screens() {
    for (keys, title) in [("y", "as it stands"), ("\x1b[200~ud\x1b[201~", "As a scramble")] {
        let home = tempdir().unwrap();
        let (mut game, rest) = begun(home.path(), DEAL, 4);
        game.press(keys).shows(title);
        thread::sleep(Duration::from_millis(700));
        game.press("\x1b").shows("Moves 4").press(&rest).shows("Solved").quit();
        assert!(last_record(home.path())["seconds"].as_f64().unwrap() >= 0.7, "{title}");
    }
}

#[test]
fn a_hint_is_no_escape_from_a_dnf() {
    let home = tempdir().unwrap();
    begun(home.path(), DEAL, 4).0.press("h").shows("moves left").press("n↓→↑←").quit();
    assert_eq!(counts(home.path()), [0, 0, 1]);

    let home = tempdir().unwrap();
    begun(home.path(), DEAL, 4).0.press("h").shows("moves left").quit();
    Pty::ninefold(home.path(), "").shows("Moves 4").press("n↓→↑←").quit();
    assert_eq!(counts(home.path()), [0, 0, 1]);
}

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
    let mut game = Pty::ninefold(home.path(), DEAL);
    game.shows("Moves 0").press("h").shows("Cannot");
    assert!(!game.screen().contains("Cannot save the game"), "{}", game.screen());
    game.quit();
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_game_under_the_lessons_is_its_windows_own() {
    let home = tempdir().unwrap();
    let (mut game, rest) = begun(home.path(), DEAL, 4);
    game.quit();
    let mut learner = Pty::ninefold(home.path(), "learn");
    learner.shows("Learn");
    begun(home.path(), OTHER_DEAL, 1).0.quit();
    learner.press("\x1b").shows("Moves 4").press(&rest).shows("Solved").quit();
    assert_eq!(counts(home.path()), [1, 1, 0]);
}

#[test]
fn no_launch_shows_the_position_of_an_open_window() {
    for (flags, other_flags) in [(DEAL, ""), ("--daily", "--daily")] {
        let home = tempdir().unwrap();
        let (mut first, _) = begun(home.path(), flags, 1);
        first.press(" ").shows("Paused");
        let mut second = Pty::ninefold(home.path(), other_flags);
        second.shows("Moves 0").press("u?").shows("restart").press("?").shows("Moves 0").quit();
    }
}

#[test]
fn help_on_a_saved_games_own_board_counts() {
    let board = run(&format!("shuffle {DEAL}"), "").stdout.replace(|c: char| !c.is_numeric(), "");
    let home = tempdir().unwrap();
    let mut helper = Pty::ninefold(home.path(), &format!("play {board}"));
    helper.shows("Moves 0");
    let (mut game, rest) = begun(home.path(), DEAL, 4);
    game.quit();
    helper.press("h").shows("moves left").quit();
    Pty::ninefold(home.path(), "").shows("Moves 4").press(&rest).shows("Solved").quit();
    assert_eq!(counts(home.path()), [1, 0, 0]);
}

#[test]
fn a_resumed_daily_keeps_its_picture() {
    let home = tempdir().unwrap();
    Pty::ninefold(home.path(), "--daily --picture sunset").shows("Moves 0").press("↑↓q").ends();
    Pty::ninefold(home.path(), "--daily").shows("Moves").quit();
    assert_eq!(saved_games(home.path())[0].picture.as_ref().unwrap().exact_name(), Some("sunset"));
}

#[test]
fn a_damaged_displaced_game_is_set_aside_and_told_of() {
    let home = tempdir().unwrap();
    let folder = home.path().join("data/windows");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("7.txt"), "{\"vers").unwrap();
    Pty::ninefold(home.path(), "").shows("damaged").quit();
    assert_eq!(fs::read_to_string(folder.join("7.txt.damaged-1")).unwrap(), "{\"vers");
}

#[test]
fn a_win_that_cannot_be_recorded_is_tried_again_or_left_for_the_next_launch() {
    for is_killed in [false, true] {
        let home = tempdir().unwrap();
        let records = home.path().join("data/records.jsonl");
        let (mut game, rest) = begun(home.path(), DEAL, 4);
        fs::create_dir(&records).unwrap();
        game.press(&rest).shows("Solved").shows("Cannot save the record");
        if is_killed {
            game.signal(Signal::SIGKILL).ends();
            fs::remove_dir(&records).unwrap();
            Pty::ninefold(home.path(), "").shows("A new deal").quit();
        } else {
            fs::remove_dir(&records).unwrap();
            game.quit();
        }
        assert_eq!(fs::read_to_string(&records).unwrap().lines().count(), 1);
        assert_eq!(counts(home.path()), [1, 1, 0]);
    }
}

#[test]
fn a_game_that_has_its_record_cannot_be_won_again() {
    let home = tempdir().unwrap();
    let (mut game, rest) = begun(home.path(), DEAL, 4);
    let file = home.path().join(format!("data/games/{}.txt", saved_games(home.path())[0].id));
    let unfinished = fs::read(&file).unwrap();
    game.press(&rest).shows("Solved").quit();
    fs::write(&file, unfinished).unwrap();
    Pty::ninefold(home.path(), "").shows("A new deal").quit();
    assert!(!file.exists());
}

#[test]
fn of_windows_launched_together_only_one_resumes() {
    let home = tempdir().unwrap();
    begun(home.path(), DEAL, 4).0.quit();
    let mut games = [(); 4].map(|()| Pty::ninefold(home.path(), ""));
    let screens = games.each_mut().map(|game| game.shows("quit").screen());
    assert_eq!(screens.iter().filter(|screen| screen.contains("Moves 4")).count(), 1);
}

#[test]
fn the_daily_goes_on_after_another_game_before_the_next_key_acts() {
    let home = tempdir().unwrap();
    let (mut game, rest) = begun(home.path(), "--daily", 1);
    game.press("e123456078\r").shows("your board").press("←").shows("Moves 1");
    game.press(&format!("d{rest}")).shows("Solved").quit();
    assert_eq!(last_record(home.path())["first_try"], true);
    assert_eq!(saved_games(home.path()).len(), 1);
}

#[test]
fn the_menu_lists_the_other_games_to_resume_or_discard() {
    let home = tempdir().unwrap();
    begun(home.path(), DEAL, 4).0.quit();
    let (mut game, rest) = begun(home.path(), OTHER_DEAL, 2);
    let mut second = Pty::ninefold(home.path(), "play 413025786");
    second.shows("Moves 0").press("\tb").shows("open in another window");
    game.quit();

    second.press("↓\x1b[3~").shows("it will be a DNF").press("\r");
    second.until("it to go", |list| (!list.screen().contains("seed 21")).then_some(()));
    second.shows("2 moves").press("\r").shows("Resumed").press(&rest).shows("Solved").quit();
    assert_eq!(counts(home.path()), [0, 0, 1]);
    assert_eq!(last_record(home.path())["first_try"], true);
    assert!(saved_games(home.path()).is_empty());
}
