//! What the screens look like.

use jiff::{civil::date, tz::TimeZone};
use ninefold::internals::{
    game::{GameId, Past, SavedGame},
    settings::Settings,
    store::Reply,
    tui::{ColourDepth, Event},
};
use ratatui::style::Color;

use crate::{
    support::{
        all_sizes, driver::Driver, record, rng, statistics_of, statistics_reply, walked_puzzle,
    },
    training,
};

/// The keys that open each screen from a game of `123405786`.
pub const SCREENS: [(&str, &str); 26] = [
    ("game", ""),
    ("hint", "→↓H"),
    ("guide", "→↓mh"),
    ("lessons", "l↓"),
    ("lesson", "l↓↓\n"),
    ("parity", "l9\n↓"),
    ("drill_lesson", "l↑↑↑\n"),
    ("paused", "→ "),
    ("auto", "a "),
    ("solved", "→←←↑"),
    ("unfinished", "b↓⌫"),
    ("journey", "j\n←j"),
    ("calendar", "D←"),
    ("menu", "\t↓"),
    ("goal", "g"),
    ("editor", "e123456870"),
    ("chooser", "N→"),
    ("modes", "M←"),
    ("fewest", "M←\n"),
    ("settings", "o↓"),
    ("reset", "o↑\n"),
    ("copy", "→y"),
    ("pasted", "⎘"),
    ("review", "←→→←←↑v↓"),
    ("retry", "←→←→←→←↑vr→"),
    ("training", "t→"),
];

fn opened(keys: &str, depth: ColourDepth) -> Driver {
    let mut game = Driver::dealt("123405786", depth);
    for key in keys.chars() {
        game.work().press(&key.to_string());
        if key == 't' {
            training::load(&mut game);
        }
        if key == 'b' {
            game.send(some_unfinished_games());
        }
    }
    game.work();
    game
}

#[test]
fn screens_look_as_they_did() {
    for (name, keys) in SCREENS {
        let mut game = opened(keys, ColourDepth::None);
        let usual = game.wait(3000).screen();
        insta::assert_snapshot!(name, format!("{usual}\n\n{}", game.resize(40, 15).screen()));
    }
}

/// Each cell is a letter for its colours, which the legend names.
#[test]
fn colours_look_as_they_did() {
    let buffer = opened("→↓H", ColourDepth::True).wait(3000).buffer();
    let (mut legend, mut picture) = (Vec::new(), String::new());
    for position in buffer.area.positions() {
        let colours = format!("{} on {}", buffer[position].fg, buffer[position].bg);
        if !legend.contains(&colours) {
            legend.push(colours.clone());
        }
        picture.extend((position.x == 0).then_some('\n'));
        picture.extend(('a'..).nth(legend.iter().position(|known| *known == colours).unwrap()));
    }
    let legend =
        String::from_iter(('a'..).zip(legend).map(|(key, colours)| format!("{key} {colours}\n")));
    insta::assert_snapshot!(legend + &picture.replace('a', "."));
}

fn some_unfinished_games() -> Event {
    let saved = |(number, mut game): (u64, Driver)| SavedGame {
        id: GameId(number),
        attempt: game.press("←").wait(61_000).press(" ").app.attempt().clone(),
        saved_at: TimeZone::system().to_timestamp(date(2026, 12, 25).at(12, 0, 0, 0)).unwrap(),
        picture: None,
    };
    let games = [Driver::new("123405786"), Driver::in_mode("marathon:2", &["123405786"; 2])];
    let games = (10..).zip(games).map(saved).collect();
    Event::Store(Reply::Past(Past { games, ..Past::default() }))
}

fn some_statistics() -> Event {
    let records: Vec<_> = (0..14).map(|seed| record(seed, 30 - seed, seed as usize % 3)).collect();
    let value = statistics_of(&records);
    statistics_reply(value)
}

#[test]
fn statistics_look_as_they_did() {
    insta::assert_snapshot!(opened("s", ColourDepth::None).send(some_statistics()).work().screen());
}

fn screen_sizes() -> impl Iterator<Item = (u16, u16)> {
    let small = (0..=84).flat_map(|width| (0..=26).map(move |height| (width, height)));
    small.chain([(160, 48), (110, 30), (400, 120), (500, 3), (3, 200), (30, 90), (300, 17)])
}

#[test]
fn every_screen_draws_at_every_size() {
    let mut statistics = opened("s", ColourDepth::True);
    statistics.send(some_statistics()).work();
    let mut noticed = opened("v", ColourDepth::True);
    noticed.app.notify(&"a long notice ".repeat(30));
    let others = [("s", statistics), ("a notice", noticed), ("c", opened("c", ColourDepth::True))];
    for (keys, mut game) in
        SCREENS.map(|(_, keys)| (keys, opened(keys, ColourDepth::True))).into_iter().chain(others)
    {
        game.wait(40);
        for (width, height) in screen_sizes() {
            let screen = game.resize(width, height).screen();
            assert!(
                width < 10 || height == 0 || !screen.trim().is_empty(),
                "{keys:?} at {width}×{height}"
            );
        }
    }
}

#[test]
fn every_board_draws_at_any_size_and_fits_80_by_24() {
    let mut rng = rng(3);
    for (at, size) in all_sizes().enumerate() {
        let mut game =
            Driver::with(walked_puzzle(size, 5, &mut rng), Settings::default(), ColourDepth::None);
        game.shows("Goal").press("H").work().shows("Moves 0").shows("Slide");
        // Every other board is shown in review.
        game.press(["", "←↑→v"][at % 2]);
        for (width, height) in screen_sizes().skip(at % 23).step_by(23) {
            game.resize(width, height).buffer();
        }
    }
}

/// Two games differ only in where the tiles are. A screen that tells them apart shows the board.
#[test]
fn no_screen_shows_a_ranked_board_with_the_clock_stopped() {
    for keys in SCREENS.map(|(_, keys)| keys).into_iter().chain(["c", "s", " y", "y?"]) {
        let [mut one, other] = ["867204351", "768204531"].map(|board| {
            let mut game = Driver::dealt(board, ColourDepth::None);
            game.press("↓↑").press(keys).wait(3000);
            game
        });
        let game = one.app.attempt().clone();
        if game.is_ranked(false) && !game.clock().is_running() {
            assert_eq!(one.resize(80, 24).screen(), other.screen(), "{keys:?}");
        }
    }
}

#[test]
fn copying_another_game_leaves_the_clock_stopped() {
    let mut game = opened("→s", ColourDepth::None);
    game.send(some_statistics()).press("\ny").shows("The moves,");
    assert!(!game.app.attempt().clock().is_running());
}

#[test]
fn the_header_and_the_footer_stay_in_place_from_screen_to_screen() {
    for (width, height) in [(40, 15), (80, 24), (200, 55)] {
        let ends = |game: &mut Driver| {
            let screen = game.wait(3000).resize(width, height).screen();
            let rows: Vec<_> =
                screen.lines().enumerate().filter(|(_, line)| !line.is_empty()).collect();
            [rows[0], rows[rows.len() - 1]]
                .map(|(row, line)| (row, line.len() - line.trim_start().len()))
        };
        let of_the_game = ends(&mut opened("", ColourDepth::None));
        for (name, keys) in SCREENS {
            assert_eq!(
                ends(&mut opened(keys, ColourDepth::None)),
                of_the_game,
                "{name} at {width}"
            );
        }
    }
}

/// Each word of a small window is also a word of a large one, or of some sentence.
#[test]
fn no_word_is_cut_at_40_by_15() {
    let words = |screen: String| -> Vec<String> {
        screen.split(|c: char| !c.is_ascii_alphabetic()).map(String::from).collect()
    };
    let sentences = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text")).unwrap();
    let known: std::collections::HashSet<_> = sentences
        .flat_map(|file| {
            words(std::fs::read_to_string(file.unwrap().path()).unwrap().replace("\\n", " "))
        })
        .collect();
    for (name, keys) in SCREENS {
        let mut game = opened(keys, ColourDepth::None);
        let large = words(game.wait(3000).resize(120, 46).screen());
        for word in words(game.resize(40, 15).screen()) {
            assert!(known.contains(&word) || large.contains(&word), "{name}: {word}");
        }
    }
}

#[test]
fn each_fringe_of_a_10x10_has_a_colour_of_its_own() {
    let board = ninefold::Goal::Last.board(crate::support::size(10, 10));
    let puzzle =
        ninefold::Puzzle::new(board.moved(ninefold::Direction::Up).unwrap(), board).unwrap();
    let buffer = Driver::with(puzzle, Settings::default(), ColourDepth::True).buffer();
    let colours: std::collections::HashSet<_> = buffer
        .content
        .iter()
        .filter(|cell| cell.symbol().starts_with(char::is_numeric))
        .map(|cell| cell.bg)
        .collect();
    assert_eq!(colours.iter().filter(|&&colour| colour != Color::Reset).count(), 9);
}

#[test]
fn a_tiny_terminal_gets_a_polite_note() {
    Driver::new("123405786").resize(20, 6).shows("Please make");
}

#[test]
fn colours_stay_within_what_the_terminal_has() {
    for (_, keys) in SCREENS {
        let colours = |depth| -> Vec<Color> {
            opened(keys, depth)
                .wait(900)
                .buffer()
                .content
                .iter()
                .flat_map(|cell| [cell.fg, cell.bg])
                .collect()
        };
        assert!(colours(ColourDepth::None).iter().all(|&colour| colour == Color::Reset));
        assert!(
            colours(ColourDepth::Indexed)
                .iter()
                .all(|colour| matches!(colour, Color::Reset | Color::Indexed(_)))
        );
    }
}

#[test]
fn a_tile_is_seen_on_its_way() {
    let mut game = opened("", ColourDepth::None);
    let tiles =
        |game: &Driver| game.screen().lines().nth(12).unwrap().chars().take(44).collect::<String>();
    let (before, during, after) =
        (tiles(&game), tiles(game.press("→").wait(30)), tiles(game.wait(200)));
    assert!(before != during && during != after);
}
