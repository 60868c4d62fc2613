//! The real program, over a link that cuts and delays what the terminal sends.

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use rand::RngExt;
use tempfile::tempdir;

use crate::support::{last_record, pty::Pty, rng};

const ANSWERS: &str = "\x1b[1;3R\x1b]11;rgb:1e1e/1a1a/2d2d\x1b\\\x1b[?62;22c";

/// A game that has drawn its first frame, and has had no answer.
fn unanswered(home: &Path, board: &str) -> Pty {
    let mut game = Pty::ninefold(home, &format!("play {board}"));
    game.is_answering = false;
    game.shows("Moves 0");
    game
}

/// Sends each byte alone. Returns false if a busy machine has made a gap far longer than was meant.
fn send_cut(game: &mut Pty, text: &str, seed: u64) -> bool {
    let mut rng = rng(seed);
    text.bytes().all(|byte| {
        let sent_at = Instant::now();
        game.send(&[byte]);
        thread::sleep(Duration::from_millis(rng.random_range(0..=20)));
        byte != 0x1b || sent_at.elapsed() < Duration::from_millis(35)
    })
}

#[test]
fn keys_clicks_pastes_and_answers_cut_at_every_byte_make_the_same_game() {
    let [down, right, option_up] = ["\x1b[B", "\x1b[C", "\x1b\x1b[A"];
    let click_on_six = "\x1b[<0;24;5M\x1b[<0;24;5m";
    let paste = "\x1b[200~dr\x1b[201~";
    let sent = [down, ANSWERS, option_up, right, "u", click_on_six, paste].concat();
    let check = |seed| {
        let home = tempdir().unwrap();
        let mut game = unanswered(home.path(), "867254301");
        let was_on_time = send_cut(&mut game, &sent, seed);
        if was_on_time {
            game.shows("As a scramble").press("\x1b").shows("Moves 2");
            assert!(!game.screen().contains("assisted"));
            game.press("y").shows("8 0 7/2 6 4/3 5 1");
        }
        was_on_time
    };
    assert_eq!((0..100).filter(|&seed| check(seed)).take(2).count(), 2);
}

#[test]
fn keys_are_timed_as_they_come_when_the_cursor_is_not_told() {
    let home = tempdir().unwrap();
    let mut game = unanswered(home.path(), "123456078");
    game.press("\x1b]11;rgb:00/00/00\x07←").shows("Moves 1");
    thread::sleep(Duration::from_millis(300));
    game.press("←\x1b[?6c").shows("Solved").quit();
    assert!(last_record(home.path())["seconds"].as_f64().unwrap() >= 0.3);
}

#[test]
fn a_quit_waits_for_the_answers_and_the_shell_gets_none() {
    let home = tempdir().unwrap();
    let script = "\"$0\" play 867254301; echo ready; read line; echo \"got [$line]\"";
    let mut shell = Pty::spawn("sh", &["-c", script, env!("CARGO_BIN_EXE_ninefold")], home.path());
    shell.is_answering = false;
    shell.shows("Moves 0").press("q");
    thread::sleep(Duration::from_millis(300));
    shell.press(ANSWERS).shows("ready").press("\n").shows("got []");
}

#[test]
fn ctrl_c_quits_after_half_a_sequence_or_a_paste_with_no_end() {
    for half in ["\x1b", "\x1b[", "\x1b[<0;2", "\x1b]11;rgb:", "\x1b[200~1 2 3"] {
        let home = tempdir().unwrap();
        Pty::ninefold(home.path(), "play").shows("Moves 0").press(half).quit();
    }
}
