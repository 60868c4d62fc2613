//! The menu, which reaches everything.

use ninefold::internals::{store::Binding, tui::ColourDepth};

use crate::support::driver::Driver;

/// Each command's words, and what shows that it was obeyed.
const COMMANDS: [(&str, &str); 17] = [
    ("pause", "Paused"),
    ("the journey", "One slide"),
    ("calendar", "January 1970"),
    ("restart this board", "Moves 0"),
    ("new deal", "Moves 0"),
    ("today's daily", "daily 19"),
    ("choose size", "Level"),
    ("type or paste", "Write 0 or x"),
    ("unfinished games", "There are no others"),
    ("a hint", "moves left"),
    ("guide me", "Guide"),
    ("lessons", "Learn to solve"),
    ("review this game", "this counts as help"),
    ("train your", "Choosing a drill"),
    ("statistics", "Reading the records"),
    ("compare search", "this counts as help"),
    ("settings", "Theme"),
];

fn menu() -> Driver {
    let mut game = Driver::dealt("123405786", ColourDepth::None);
    game.shows("Tab menu").press("→\t");
    game
}

/// The cell where the words begin, and the key that is written before them.
fn find(game: &Driver, words: &str) -> (u16, u16, String) {
    let screen = game.screen();
    let (y, before) = (0..)
        .zip(screen.lines())
        .find_map(|(y, line)| Some((y, line.split_once(words)?.0)))
        .unwrap();
    let key =
        before.rsplit('│').next().unwrap().split_whitespace().next().unwrap().replace("Space", " ");
    (before.chars().count() as u16, y, key)
}

#[test]
fn every_command_is_reached_by_a_click_and_by_the_key_beside_it() {
    for (words, outcome) in COMMANDS {
        let (x, y, key) = find(&menu(), words);
        for game in [menu().click(x, y), menu().press(&key)] {
            game.work();
            game.shows(outcome).hides("When you are stuck");
        }
    }
}

#[test]
fn arrows_reach_both_columns_and_a_small_window_scrolls() {
    menu().press("→↓↓↓\n").shows("Reading the records");
    menu().press("→←↓↓↓↓\n").shows("Moves 0");
    menu()
        .resize(40, 10)
        .hides("settings")
        .press(&"↓".repeat(19))
        .shows("settings")
        .press("\n")
        .shows("Theme");
}

#[test]
fn it_opens_over_any_screen_and_ends_a_pause() {
    let mut game = Driver::new("123405786");
    game.press("l\t").shows("Get better").press("\t").shows("Learn to solve");
    game.press("?").shows("begin").press("↓\n").shows("lesson 1");
    game.press("\t ").shows("Moves 0").press(" ").shows("Paused");
    game.press("\th").work().shows("2 moves left");
}

#[test]
fn over_a_result_it_offers_the_way_on_and_no_pause() {
    let mut game = Driver::new("123456708");
    game.press("←?").hides("pause").press("\n").shows("Moves 0");
}

#[test]
fn tab_yields_to_a_player_who_has_bound_it() {
    let mut game = Driver::new("123405786");
    game.app.bind_keys(Ok(vec![Binding {
        line: 1,
        action: "hint".into(),
        keys: vec!["Tab".into()],
    }]));
    game.hides("menu").press("\t").work().shows("2 moves left");
}
