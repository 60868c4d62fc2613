//! Dragging, hovering, clicking the footer, and the presets of keys.

use ninefold::{
    puzzle::notation::blank_letters,
    store::{Pointing, Settings},
    tui::{ColourDepth, Input},
};
use ratatui::layout::Position;

use crate::support::driver::Driver;

/// The middle of a cell of a 3×3 at 80×24.
fn at(cell: u16) -> Position {
    Position::new(8 + cell % 3 * 14, 5 + cell / 3 * 7)
}

/// The moves made from a board whose blank is in cell 7.
fn moves(pointer: Pointing, press: Option<u16>, cells: &[u16]) -> String {
    let settings = Settings { pointer, ..Settings::default() };
    let mut game = Driver::with("867254301".parse().unwrap(), settings, ColourDepth::True);
    if let Some(cell) = press {
        game.input(Input::Click(at(cell)));
    }
    for &cell in cells {
        game.input(Input::Point { position: at(cell), is_pressed: press.is_some() });
    }
    blank_letters(game.app.attempt().moves())
}

#[test]
fn a_drag_carries_a_tile_into_the_gap_or_leads_the_gap_on() {
    assert_eq!(moves(Pointing::Click, Some(4), &[4, 7, 7]), "u");
    assert_eq!(moves(Pointing::Click, Some(4), &[1, 2, 5]), "uurd");
    assert_eq!(moves(Pointing::Click, Some(7), &[1, 0]), "uul");
    assert_eq!(moves(Pointing::Click, None, &[7, 1, 0]), "");
}

#[test]
fn hovering_skips_no_tile_however_fast() {
    assert_eq!(moves(Pointing::Hover, None, &[7, 7, 1, 0, 6]), "uuldd");
    for (from, to) in (0..9).flat_map(|from| (0..9).map(move |to| (from, to))) {
        let steps = |a: u16, b: u16| usize::from((a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3));
        assert_eq!(
            moves(Pointing::Hover, None, &[7, from, to]).len(),
            steps(7, from) + steps(from, to)
        );
    }
}

#[test]
fn the_footers_entries_can_be_clicked() {
    let click = |game: &mut Driver, word: &str| {
        let screen = game.screen();
        let (y, line) =
            (0..).zip(screen.lines()).filter(|(_, line)| line.contains(word)).last().unwrap();
        game.click(line[..line.find(word).unwrap()].chars().count() as u16, y);
    };
    let mut game = Driver::new("867254301");
    click(&mut game, "↓");
    click(game.shows("Moves 1"), "undo");
    click(game.shows("Moves 0"), "slide");
    click(game.shows("Moves 0"), "help");
    click(game.shows("restart this board"), "close");
    click(game.press("e").shows("Ctrl-U"), "cancel");
    game.shows("Moves 0");
}

#[test]
fn the_settings_offer_wasd_and_vim() {
    let mut game = Driver::new("867254301");
    game.press("o↑↑↑↑→").shows("WASD").press("⎋sd").shows("Moves 2").shows("x watch it solve");
    game.press("o↑↑↑↑→⎋k←").shows("Moves 4").shows("i hint");
}
