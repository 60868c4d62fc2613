//! The rules of a game, as a player of the real program meets them.

use std::{thread, time::Duration};

use tempfile::tempdir;

use crate::support::{last_record, pty::Pty, run_in, solution};

#[test]
fn choosing_the_daily_that_is_under_way_goes_on_with_it() {
    let (home, route) = (tempdir().unwrap(), solution("--daily --level easy"));
    let mut game = Pty::ninefold(home.path(), "--daily --level easy");
    game.shows("daily 2").press("H").press(&String::from_iter(route.chars().take(4)));
    game.shows("Moves 4").press("HN").shows("New deal").press("↑↑→\r?").shows("restart");
    game.press("?").shows("Time").shows("Moves 4").shows("assisted");
}

#[test]
fn help_before_the_first_move_marks_the_deal_for_good() {
    for flags in ["--level easy --seed 5", "--level easy --daily"] {
        let home = tempdir().unwrap();
        Pty::ninefold(home.path(), flags).shows("Moves 0").press("h").shows("moves left").quit();
        Pty::ninefold(home.path(), flags)
            .shows("Moves 0")
            .press(&solution(flags))
            .shows("Solved")
            .quit();
        assert_eq!(last_record(home.path())["assisted"], true, "{flags}");
    }
}

#[test]
fn tiles_do_not_move_in_a_window_too_small_to_show_them() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "play 123456078");
    game.shows("Moves 0").resize(24, 10).shows("Please make").press("←←").quit();
    assert_eq!(run_in(home.path(), &["stats", "--format", "json"], "").stdout, "");
}

#[test]
fn undo_takes_back_a_restart() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "play 867254301");
    game.shows("Moves 0").press(&"←→".repeat(30)).shows("Moves 60");
    game.press("r").shows("Moves 0").press("u").shows("Moves 60").press("u").shows("Moves 59");
}

#[test]
fn a_late_deal_leaves_the_editor_open() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "--size 5 --moves 30");
    let board = |game: &Pty| {
        game.screen().contains("quit").then(|| {
            game.screen()
                .lines()
                .skip(2)
                .map(|line| line.chars().take(40).collect::<String>())
                .collect::<String>()
        })
    };
    let first = board(game.shows("quit"));
    game.press("ne123");
    thread::sleep(Duration::from_millis(300));
    game.press("456780").shows("123456780").press("\x1b");
    game.until("the new deal", |game| board(game).filter(|now| Some(now) != first.as_ref()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_flood_of_deals_keeps_to_a_few_threads() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "--size 10");
    game.shows("quit").press("H").press(&"n".repeat(500)).press("?");
    // Six threads always run, and each of four jobs may share its search among the cores.
    let most = 6 + 4 * thread::available_parallelism().unwrap().get();
    game.until("help", |game| {
        let threads = game.status("Threads");
        assert!(threads <= most, "{threads} threads");
        game.screen().contains("restart").then_some(())
    });
    game.quit();
}

#[test]
fn the_menu_of_a_small_window_scrolls_to_its_words() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "");
    game.shows("quit")
        .resize(50, 14)
        .press("?")
        .shows("Keys here")
        .press("↑")
        .shows("them.")
        .press("↓")
        .shows("Keys here");
}

#[test]
fn the_editor_names_no_flag() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "");
    game.shows("quit").press("e1 2 3 4 5 0").shows("6 tiles do not make").shows("with /");
    assert!(!game.screen().contains("--size"), "{}", game.screen());
}

/// Dealing a level builds the table of every 3×3, which takes over 2 MiB.
#[cfg(target_os = "linux")]
#[test]
fn resuming_deals_nothing() {
    let [random, expert] = ["random", "expert"].map(|level| {
        let home = tempdir().unwrap();
        Pty::ninefold(home.path(), "play 123456078")
            .shows("quit")
            .press("←")
            .shows("Moves 1")
            .quit();
        std::fs::create_dir(home.path().join("config")).unwrap();
        std::fs::write(home.path().join("config/settings.toml"), format!("level = \"{level}\""))
            .unwrap();
        Pty::ninefold(home.path(), "").shows("Moves 1").shows("Par 2").status("VmHWM")
    });
    assert!(expert < random + 1500, "{expert} KiB against {random}");
}
