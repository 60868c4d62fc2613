//! Terminals that are light, draw blocks wide, lack UTF-8, or answer late or never.

use std::fs;

use ninefold::internals::{
    settings::{Settings, ThemeName},
    tui::{ColourDepth, Event, TerminalTrait},
};
use tempfile::{TempDir, tempdir};

use crate::support::{driver::Driver, pty::Pty};

const NARROW: &str = "\x1b[1;3R";
const WIDE: &str = "\x1b[1;5R";
/// The face of a tile that is away, in the light theme.
const LIGHT_TILE: &str = "48;2;196;210;245";

/// A game that has drawn its first frame, and has had no answer.
fn started(locale: &str) -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    let program = env!("CARGO_BIN_EXE_ninefold");
    let arguments = [locale, "NO_COLOR=", "COLORTERM=truecolor", program, "play", "867254301"];
    let mut game = Pty::spawn("env", &arguments, home.path());
    game.shows("Par 31");
    (game, home)
}

fn home_with_settings(text: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("config")).unwrap();
    fs::write(home.path().join("config/settings.toml"), text).unwrap();
    home
}

fn has_written(game: &Pty, text: &str) -> bool {
    String::from_utf8_lossy(&game.output).contains(text)
}

#[test]
fn a_late_answer_sets_the_theme_and_costs_no_key() {
    for (background, is_light) in [
        ("rgb:ffff/ffff/dddd\x1b\\", true),
        ("rgba:ee/ee/ee/ff\x07", true),
        ("rgb:1e1e/1a1a/2d2d\x1b\\", false),
    ] {
        let (mut game, _home) = started("LC_ALL=C.UTF-8");
        game.press("←↓→").shows("Moves 3");
        game.press(&format!("u{NARROW}\x1b]11;{background}u")).shows("Moves 1");
        game.press("↓↓").shows("Moves 3");
        assert_eq!(has_written(&game, LIGHT_TILE), is_light, "{background:?}");
        assert!(game.screen().contains('▄'));
    }
}

#[test]
fn a_named_theme_is_kept_on_any_background() {
    let settings = Settings { theme: ThemeName::Dark, ..Settings::default() };
    let mut game = Driver::with("867254301".parse().unwrap(), settings, ColourDepth::True);
    let before = game.buffer();
    assert_eq!(game.send(Event::Terminal(TerminalTrait::LightBackground)).buffer(), before);
}

#[test]
fn a_terminal_with_wide_blocks_is_redrawn_in_ascii() {
    for answers in [WIDE.to_owned(), format!("{WIDE}\x1b]11;rgb:00/00/00\x07")] {
        let (mut game, _home) = started("LC_ALL=C.UTF-8");
        game.press(&answers).shows("+-").press("←").shows("Moves 1");
        assert!(game.screen().is_ascii(), "{}", game.screen());
    }
}

#[test]
fn wide_blocks_are_heard_of_after_a_key() {
    let (mut game, _home) = started("LC_ALL=C.UTF-8");
    game.press("←").shows("Moves 1").press(WIDE).shows("+-");
}

#[test]
fn a_locale_without_utf8_is_sent_only_ascii() {
    let (mut game, _home) = started("LC_ALL=C");
    game.press("h").shows("moves left").quit();
    assert!(game.output.is_ascii());
}

#[test]
fn in_ascii_a_click_on_a_number_slides_its_tile() {
    for depth in [ColourDepth::True, ColourDepth::None] {
        for height in 8..40 {
            let mut game = Driver::with("123456708".parse().unwrap(), Settings::default(), depth);
            let screen =
                game.resize(80, height).send(Event::Terminal(TerminalTrait::NeedsAscii)).screen();
            assert!(screen.is_ascii(), "{screen}");
            let mut lines = screen.lines().enumerate();
            let (x, y) = lines.find_map(|(y, line)| Some((line.find(" 5 ")? + 1, y))).unwrap();
            assert_eq!(game.click(x as u16, y as u16).board(), "1 2 3/4 0 6/7 5 8", "{screen}");
        }
    }
}

#[test]
fn windows_terminal_gets_true_colour() {
    let home = tempdir().unwrap();
    let arguments = ["NO_COLOR=", "COLORTERM=", "WT_SESSION=1", env!("CARGO_BIN_EXE_ninefold")];
    assert!(has_written(Pty::spawn("env", &arguments, home.path()).shows("Moves"), "48;2;"));
}

/// Elsewhere it would overwrite the real clipboard.
#[cfg(target_os = "linux")]
#[test]
fn with_no_clipboard_a_copy_can_be_selected_during_the_game_and_after_it() {
    let (mut game, _home) = started("LC_ALL=C.UTF-8");
    game.press("y\r").shows("select it").shows("8 6 7/2 5 4/3 0 1");
    assert!(!game.reports_mouse());
    assert!(game.press("\x1b").shows("Par 31").reports_mouse());
    game.quit();
    assert!(game.shows("8 6 7/2 5 4/3 0 1").is_given_back());
}

#[test]
fn ctrl_l_draws_the_screen_afresh_and_every_frame_is_synchronized() {
    let (mut game, _home) = started("LC_ALL=C.UTF-8");
    game.press("e").shows("Start").output.clear();
    game.press("\x0c").until("a whole frame", |game| {
        let output = String::from_utf8_lossy(&game.output);
        let (_, frame) = output.split_once("\x1b[?2026h\x1b[2J")?;
        (frame.contains("ninefold") && frame.ends_with("\x1b[?2026l")).then_some(())
    });
}

#[test]
fn with_the_pointer_off_the_mouse_is_never_taken() {
    let home = home_with_settings("pointer = \"off\"");
    let mut game = Pty::ninefold(home.path(), "play 867254301");
    game.shows("Par 31").press("←").shows("Moves 1").quit();
    assert!(!has_written(&game, "\x1b[?1000h"));
}

#[test]
fn a_named_theme_wins_over_no_color() {
    for (theme, has_colour) in [("auto", false), ("dark", true)] {
        let home = home_with_settings(&format!("theme = \"{theme}\""));
        let arguments = ["NO_COLOR=1", env!("CARGO_BIN_EXE_ninefold")];
        let mut game = Pty::spawn("env", &arguments, home.path());
        assert_eq!(has_written(game.shows("quit"), "48;"), has_colour);
    }
}
