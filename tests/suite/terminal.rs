//! The real program in a real pseudo-terminal.

use std::{env, fs, thread, time::Duration};

use ninefold::internals::{
    store::{Folders, records},
    tui::TerminalGuard,
};
use nix::sys::signal::Signal;
use tempfile::{TempDir, tempdir};

use crate::support::{driver::hint_on, pty::Pty, run, run_in, saved_games};

const GAME: &str = env!("CARGO_BIN_EXE_ninefold");

fn hardest() -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "play 867254301");
    game.shows("Par 31").shows("quit");
    assert!(!game.is_given_back());
    (game, home)
}

#[test]
fn damaged_records_are_mentioned_once_the_statistics_have_been_read() {
    let home = tempdir().unwrap();
    let folders = Folders::under(home.path());
    fs::create_dir_all(&folders.data).unwrap();
    fs::write(records::path(&folders), "no record\n").unwrap();
    let mut game = Pty::ninefold(home.path(), "play 867254301");
    game.shows("Par 31").press("s").shows("1 damaged line").quit();
}

#[test]
fn hints_win_the_hardest_board_in_31_moves() {
    let (mut game, _home) = hardest();
    for left in (1..=31).rev() {
        game.shows(&format!("Moves {} ", 31 - left)).press("h");
        let hint = |pty: &mut Pty| hint_on(&pty.screen()).filter(|&(_, count)| count == left);
        let (arrow, _) = game.until("a hint", hint);
        game.press(&arrow.to_string());
    }
    game.shows("Solved").shows("Moves 31");
}

#[test]
fn auto_solve_finishes() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "play 867254301 --auto");
    game.shows("moves left").press("++++").shows("Solved").shows("Moves 31");
}

#[test]
fn a_burst_of_keys_and_a_click_all_count() {
    let (mut game, _home) = hardest();
    game.press(&"←→".repeat(500)).shows("Moves 1000");
    game.press("\x1b[<0;24;5M\x1b[<0;24;5m").shows("Moves 1002");
}

#[test]
fn the_terminal_is_given_back_after_quitting_keys_and_signals() {
    let ways: [fn(&mut Pty) -> &mut Pty; 5] = [
        |game| game.press("q"),
        |game| game.press("\x03"),
        |game| game.signal(Signal::SIGTERM),
        |game| game.signal(Signal::SIGINT),
        |game| game.signal(Signal::SIGHUP),
    ];
    for leave in ways {
        let (mut game, _home) = hardest();
        assert!(leave(&mut game).ends().success());
        assert!(game.is_given_back());
    }
}

#[test]
fn a_hang_up_ends_the_game() {
    let (mut game, _home) = hardest();
    let ending = game.hang_up().ends();
    assert!(ending.success(), "{ending}");
}

#[test]
fn a_hang_up_ends_the_game_even_if_the_shell_passes_on_no_signal() {
    let home = tempdir().unwrap();
    let mut shell = Pty::spawn("sh", &["-c", "trap '' HUP; \"$0\"; exit 7", GAME], home.path());
    assert_eq!(shell.shows("quit").hang_up().ends().exit_code(), 7);
}

/// Runs itself again in a terminal, with `FAULT` saying how to fail.
#[test]
fn the_terminal_is_given_back_after_a_panic_or_an_error() -> Result<(), &'static str> {
    const NAME: &str = "terminal::the_terminal_is_given_back_after_a_panic_or_an_error";
    if let Ok(fault) = env::var("FAULT") {
        let guard = TerminalGuard::new();
        guard.take().unwrap();
        assert!(thread::spawn(|| panic!("a worker")).join().is_err());
        assert!(crossterm::terminal::is_raw_mode_enabled().unwrap());
        assert!(fault != "panic", "the fault: panic");
        return Err("the fault: error");
    }
    for fault in ["panic", "error"] {
        let (home, this_program) = (tempdir().unwrap(), env::current_exe().unwrap());
        let arguments = [
            "RUST_BACKTRACE=0",
            &format!("FAULT={fault}"),
            this_program.to_str().unwrap(),
            "--exact",
            NAME,
            "--nocapture",
        ];
        let mut child = Pty::spawn("env", &arguments, home.path());
        assert!(!child.ends().success());
        assert!(child.shows(&format!("the fault: {fault}")).shows("a worker").is_given_back());
    }
    Ok(())
}

#[test]
fn an_idle_game_writes_nothing() {
    let (mut game, _home) = hardest();
    thread::sleep(Duration::from_millis(300));
    game.read();
    thread::sleep(Duration::from_millis(1200));
    assert_eq!(game.read(), 0);
}

#[test]
fn without_a_terminal_it_points_to_solve() {
    let run = run("", "");
    assert_eq!(run.status, 2);
    assert!(
        run.stderr.contains("needs a terminal") && run.stderr.contains("solve"),
        "{}",
        run.stderr
    );
}

#[test]
fn an_unsolvable_board_is_refused_with_the_reason() {
    let run = run("play 123456870", "");
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("1 (odd) in the start and 0 (even) in the goal"), "{}", run.stderr);
    assert!(run.stderr.contains("\"snail\""), "{}", run.stderr);
}

#[test]
fn a_game_comes_back_after_a_quit_a_hang_up_or_a_kill() {
    let ways: [fn(&mut Pty) -> &mut Pty; 3] =
        [|game| game.press("q"), Pty::hang_up, |game| game.signal(Signal::SIGKILL)];
    let comes_back_after = |leave: fn(&mut Pty) -> &mut Pty| {
        let (mut game, home) = hardest();
        game.press("↓←↓u").shows("Moves 2");
        game.until("the clock to be saved", |_| {
            let saved = saved_games(home.path()).pop()?;
            (saved.attempt.clock().banked().as_secs() >= 1).then_some(())
        });
        leave(&mut game).ends();

        // A new deal that is never moved leaves the saved game alone.
        Pty::ninefold(home.path(), "play").shows("Moves 0").press("nq").ends();
        let mut game = Pty::ninefold(home.path(), "");
        assert!(!game.shows("Moves 2").shows("Par 31").shows("Time").screen().contains("0:00"));
        game.press("U").shows("Moves 3").press("uuu").shows("Moves 0");
    };
    // Each waits a second for its clock.
    thread::scope(|scope| {
        for leave in ways {
            scope.spawn(move || comes_back_after(leave));
        }
    });
}

#[test]
fn six_games_that_finish_at_once_are_all_recorded() {
    let home = tempdir().unwrap();
    let mut games = [(); 6].map(|()| Pty::ninefold(home.path(), "play 123456078"));
    for game in &mut games {
        game.shows("Moves 0");
    }
    for game in &mut games {
        game.press("←←q");
    }
    for game in &mut games {
        game.ends();
    }
    let stats = run_in(home.path(), &["stats", "--format", "json"], "");
    assert_eq!(
        stats.stdout.matches(r#""length":2,"par":2"#).count(),
        6,
        "{}{}",
        stats.stdout,
        stats.stderr
    );
    assert!(saved_games(home.path()).is_empty());
}

#[test]
fn a_game_that_cannot_save_says_so_and_plays_on() {
    let home = tempdir().unwrap();
    // Permissions do not stop root, but a file in a folder's place stops anyone.
    fs::write(home.path().join("data"), "").unwrap();
    Pty::ninefold(home.path(), "play 123456078")
        .shows("quit")
        .press("←")
        .shows("Cannot save")
        .press("←")
        .shows("Solved");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let home = tempdir().unwrap();
    // No file may grow, which fails each write as a full disk does.
    let script = "ulimit -f 0; exec \"$0\" play 123456078";
    Pty::spawn("sh", &["-c", script, GAME], home.path())
        .shows("quit")
        .press("←")
        .shows("Cannot save")
        .press("←")
        .shows("Solved");
}

#[test]
fn a_4x4_gives_a_hint_and_takes_keys_before_its_tables_are_built() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "play --size 4 --seed 1");
    game.shows("quit").press("H").until("a hint before the tables", |pty| {
        let all_drawn = String::from_utf8_lossy(&pty.output);
        (all_drawn.contains("most") && all_drawn.contains("building")).then_some(())
    });
    let (arrow, _) = game.until("a hint", |pty| hint_on(&pty.screen()));
    game.press(&arrow.to_string()).shows("Moves 1");
    game.until("a proof", |pty| {
        hint_on(&pty.screen()).filter(|_| !pty.screen().contains("at most"))
    });
}

#[test]
fn a_batch_shows_progress_and_a_lone_solve_says_what_to_type() {
    let home = tempdir().unwrap();
    let script = "\"$0\" shuffle --size 5 --count 4 >\"$1\"; \"$0\" solve --batch --time-limit 0.2 --file \"$1\" >/dev/null";
    let boards = home.path().join("boards");
    Pty::spawn("sh", &["-c", script, GAME, boards.to_str().unwrap()], home.path())
        .shows("/4 lines");
    Pty::ninefold(home.path(), "solve")
        .shows("Type a board")
        .press("123456708\n\x04")
        .shows("1 move, proven");
}

#[test]
fn dealing_a_seed_again_gives_no_second_first_try() {
    let home = tempdir().unwrap();
    for keys in ["↑↓←→n↓→↑←q", "a", "a"] {
        let mut game = Pty::ninefold(home.path(), "play --moves 9 --seed 1");
        game.shows("Moves 0").press(keys);
        if keys == "a" {
            game.press("++++").shows("Solved").press("q");
        }
        game.ends();
    }
    let records = run_in(home.path(), &["stats", "--format", "json"], "").stdout;
    assert_eq!(records.matches(r#""first_try":false"#).count(), 2, "{records}");
}

#[test]
fn each_terminal_gets_only_the_colours_that_it_has() {
    let home = tempdir().unwrap();
    for (terminal, has_colour) in [("TERM=linux", true), ("TERM=vt100", false)] {
        let mut game = Pty::spawn("env", &["NO_COLOR=", terminal, GAME, "play"], home.path());
        let output = String::from_utf8_lossy(&game.shows("quit").output).into_owned();
        assert!(!output.contains("8;5;") && output.contains(";44m") == has_colour, "{terminal}");
    }
    let mut dumb = Pty::spawn("env", &["TERM=dumb", GAME], home.path());
    assert_eq!(dumb.shows("TERM is dumb").ends().exit_code(), 2);
}

#[test]
fn the_largest_window_is_drawn() {
    let (mut game, _home) = hardest();
    game.resize(u16::MAX, u16::MAX).press("←").shows("Moves 1").quit();
}

#[test]
fn a_held_lock_loses_no_game_and_delays_no_exit() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("data")).unwrap();
    let lock = fs::File::create(home.path().join("data/lock")).unwrap();
    lock.lock().unwrap();
    Pty::ninefold(home.path(), "play 123456078").shows("quit").press("←←s").shows("1 game").quit();
    assert_eq!(run_in(home.path(), &["stats", "--format", "json"], "").stdout.lines().count(), 1);
}

#[test]
fn a_paste_that_is_not_marked_fires_no_command() {
    let (mut game, _home) = hardest();
    game.press("Start: 1 2 3 0\r5 6 7 4\r9 10 11 8\r13 14 15 12\r").shows("This 4×4 can be solved");
    assert!(!game.press("\x1b").shows("Par 31").screen().contains("assisted"));
}
