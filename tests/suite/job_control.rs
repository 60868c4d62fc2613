//! Ctrl-Z and its kin, with a shell above the game and with none.

use std::{
    thread,
    time::{Duration, Instant},
};

use nix::sys::signal::Signal;
use tempfile::{TempDir, tempdir};

use crate::support::pty::Pty;

/// An interactive shell, which runs `command` with the game as `$G`.
fn in_shell(command: &str) -> (Pty, TempDir) {
    let (home, game) = (tempdir().unwrap(), concat!("G=", env!("CARGO_BIN_EXE_ninefold")));
    let mut shell =
        Pty::spawn("env", &[game, "PS1=ready ", "HISTFILE=", "bash", "--norc", "-i"], home.path());
    shell.shows("ready").press(command).press("\n").shows("Par 31");
    (shell, home)
}

#[test]
fn one_ctrl_z_stops_the_game_and_any_script_around_it() {
    for command in ["$G play 867254301", "sh -c '$G play 867254301; exit'"] {
        let (mut shell, _home) = in_shell(command);
        for moves in ["Moves 1", "Moves 2"] {
            shell
                .press("\x1a")
                .shows("Stopped")
                .press("clear; fg\n")
                .shows("Par 31")
                .press("↓")
                .shows(moves);
        }
    }
}

#[test]
fn a_stopped_game_can_be_killed_or_left_in_the_background() {
    let (mut shell, _home) = in_shell("$G play 867254301");
    shell.press("\x1a").shows("Stopped").press("bg; sleep 0.3; echo $((6*7))\n").shows("42\n");
    shell.press("clear; fg\n").shows("Par 31").press("↓").shows("Moves 1");
    shell.press("\x1a").shows("Stopped");
    shell
        .press("p=$(jobs -p); kill %1; while kill -0 $p; do sleep 0.1; done; echo $((7*8))th\n")
        .shows("56th");
}

#[test]
fn ctrl_z_with_no_shell_above_does_not_freeze_the_game() {
    let home = tempdir().unwrap();
    let mut game = Pty::ninefold(home.path(), "play 867254301");
    game.shows("Par 31").press("\x1a").until("the screen to be taken again", |pty| {
        (String::from_utf8_lossy(&pty.output).matches("\x1b[?1049h").count() > 1).then_some(())
    });
    game.press("↓").shows("Moves 1").quit();
}

#[test]
fn after_sigstop_the_keys_work_and_the_clock_has_stood_still() {
    let (mut shell, _home) = in_shell("$G play 867254301");
    let began = Instant::now();
    shell.press("↓").shows("Moves 1").signal_job(Signal::SIGSTOP).shows("Stopped");
    thread::sleep(Duration::from_millis(3100));
    shell
        .press("clear; fg\n")
        .until("a repaint", |pty| (!pty.screen().contains("Stopped")).then_some(()));
    let screen = shell.shows("Par 31").press("↓").shows("Moves 2").screen();
    let seconds_awake = began.elapsed().as_secs() - 3;
    assert!(
        (0..=seconds_awake).any(|seconds| screen.contains(&format!("0:{seconds:02}"))),
        "{screen}"
    );
}
