//! Dragging, hovering, clicking the footer, and the presets of keys.

use ninefold::internals::{
    puzzle::blank_letters,
    settings::{Pointing, Settings},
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
        game.input(Input::Point {
            position: at(cell),
            is_pressed: press.is_some(),
            has_ctrl: false,
        });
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

fn hover<'a>(game: &'a mut Driver, path: &[Position]) -> &'a mut Driver {
    for &position in path {
        game.input(Input::Point { position, is_pressed: false, has_ctrl: false });
    }
    game
}

fn hovering_over(board: &str) -> Driver {
    let settings = Settings { pointer: Pointing::Hover, ..Settings::default() };
    Driver::with(board.parse().unwrap(), settings, ColourDepth::True)
}

#[test]
fn reaching_for_the_gap_slides_nothing_and_starts_no_clock() {
    let mut game = hovering_over("867254301");
    hover(&mut game, &[at(0), at(1), at(2), at(8), at(5), at(4), at(7)]).shows("Moves 0");
    assert!(!game.app.attempt().clock().is_running());
    hover(&mut game, &[at(4)]).shows("Moves 1");
}

#[test]
fn the_gap_waits_to_be_met_again_after_a_key_a_pause_or_a_restart() {
    let mut game = hovering_over("867254301");
    hover(&mut game, &[at(7), at(4)]).press("↓").shows("Moves 2");
    hover(&mut game, &[at(7), at(4), at(1)]).shows("Moves 2").press(" ");
    hover(&mut game, &[at(7)]).press(" ");
    hover(&mut game, &[at(7), at(4), at(1)]).shows("Moves 2");
    hover(&mut game, &[at(7), Position::new(22, 23)]).shows("Moves 4").press("r");
    hover(&mut game, &[Position::new(8, 23), at(6), at(7)]).shows("Moves 0");
}

#[test]
fn a_sweep_over_the_edge_goes_on_if_it_comes_back_in_line_with_the_gap() {
    let under = |cell| Position::new(at(cell).x, 23);
    let mut game = hovering_over("867254301");
    hover(&mut game, &[at(7), under(7), under(8), at(8)]).shows("Moves 1");
    let around = [Position::new(70, 19), Position::new(70, 0), Position::new(8, 0)];
    hover(hover(&mut game, &around), &[at(0), at(2), at(5)]).shows("Moves 1");
}

#[test]
fn a_result_outlasts_stray_moves_and_one_key_deals_during_the_confetti() {
    let mut game = hovering_over("123456708");
    hover(&mut game, &[at(7), at(8), at(2), at(0)]).shows("Solved").shows("Moves 1");
    game.press("←↑→↓uU").click(at(5).x, at(5).y).click(60, 5).shows("Solved").shows("Moves 1");
    let first_frame = game.press(" ").work().shows("Moves 0").hides("Solved").buffer();
    assert_eq!(game.wait(3000).buffer(), first_frame);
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
    game.press("o↑↑↑↑→").shows("WASD").press("⎋sd").shows("Moves 2").shows("X watch it solve");
    game.press("qexc").shows("Moves 2").hides("assisted").shows("Q quit");
    game.press("o↑↑↑↑→⎋k←").shows("Moves 4").shows("i hint");
}

#[test]
fn in_the_speed_view_ctrl_or_a_held_button_keeps_hover_from_sliding() {
    for (is_pressed, has_ctrl, slides) in
        [(false, false, true), (true, false, false), (false, true, false)]
    {
        let settings = Settings {
            view: Some(ninefold::internals::settings::Panels::Speed),
            pointer: Pointing::Hover,
            ..Settings::default()
        };
        let mut game = Driver::with("867254301".parse().unwrap(), settings, ColourDepth::None);
        for y in [19, 12] {
            game.input(Input::Point { position: Position::new(22, y), is_pressed, has_ctrl });
        }
        assert_eq!(game.app.attempt().has_begun(), slides);
    }
}
