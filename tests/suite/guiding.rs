//! The guide in a game.

use ninefold::internals::{settings::Settings, store::Binding, text::Language, tui::ColourDepth};
use ratatui::layout::{Position, Rect};

use crate::support::{driver::Driver, oracle, rng, size, walked_puzzle};

#[test]
fn it_keeps_a_finished_row_where_the_hint_breaks_it() {
    let mut game = Driver::new("123470568");
    game.press("h").work().shows("Slide 3 ↓").press("⎋m").shows("Place 4 and 7").hides("Slide 3");
    game.press("h").shows("Slide").hides("Slide 3").shows("assisted");
}

#[test]
fn it_says_when_a_finished_row_is_broken_and_then_moves_on() {
    let mut game = Driver::new("123470568");
    game.press("m↓").shows("came loose").shows("Place 2 and 3");
    game.press("↑").hides("came loose").shows("Place 4 and 7");
}

#[test]
fn its_moves_solve_any_board_and_its_words_always_fit() {
    let mut rng = rng(5);
    for (at, side) in [3, 3, 3, 3, 4, 4, 5, 5].into_iter().enumerate() {
        let say = [Language::En, Language::Zh][at % 2];
        let settings = Settings { language: Some(say), ..Settings::default() };
        let puzzle = walked_puzzle(size(side, side), 300, &mut rng);
        let method = ninefold::internals::search::HumanMethod::new(puzzle.goal());
        let mut game = Driver::with(puzzle, settings, ColourDepth::None);
        game.press("m");
        while let Some(step) = method.step(game.app.attempt().board()) {
            game.says(&say.instruction(step.pattern)).says(&say.reason(step.pattern));
            let arrow = game.press("h").suggested_arrow();
            game.press(&arrow.to_string());
        }
        assert!(oracle::reaches_goal(&puzzle, game.app.attempt().moves()));
    }
}

#[test]
fn it_demonstrates_the_method_and_not_the_shortest_route() {
    let mut game = Driver::new("867254301");
    game.press("ma");
    for _ in 0..400 {
        game.wait(250);
    }
    let route =
        ninefold::internals::search::human_route(game.shows("with help").app.attempt().puzzle());
    assert_eq!(game.app.attempt().moves(), route);
}

#[test]
fn a_new_default_key_yields_to_a_players_binding() {
    let mut game = Driver::new("123405786");
    let binding = Binding { line: 1, action: "left".into(), keys: vec!["m".into()] };
    game.app.bind_keys(Ok(vec![binding]));
    game.press("m")
        .shows("Moves 1")
        .hides("Place")
        .hides("clash")
        .press("?")
        .shows("│        guide me");
}

/// From here, taking 2 to the corner by the obvious way would only trap 3 again.
#[test]
fn a_tile_is_freed_all_the_way() {
    Driver::new("126834705").press("m").shows("Get 3 out of the way");
}

/// The cells of a 3×3 on which a sign is drawn, with no colour.
fn cells_signed(game: &Driver, sign: &str) -> Vec<usize> {
    let buffer = game.buffer();
    let size = game.app.attempt().board().size();
    assert_eq!(size.cells(), 9);
    let on_board = Rect::new(3, 2, 40, 20).positions();
    let signed = on_board.filter(|&position| buffer[position].symbol() == sign);
    signed.map(|Position { x, y }| usize::from((y - 2) / 7 * 3 + (x - 3) / 14)).collect()
}

fn guided(board: &str) -> Driver {
    let mut game = Driver::with(board.parse().unwrap(), Settings::default(), ColourDepth::None);
    game.press("m");
    game
}

#[test]
fn the_words_for_freeing_a_tile_fit_the_case_and_the_dead_end_is_marked() {
    for (board, words, dead_end) in [
        ("123475608", "4 is home, but must go to the corner. Going now would trap 7 at ×.", 3),
        ("132456870", "3 is stuck in 2's home (×) while 2 is in the corner.", 1),
        ("102436785", "With 2 in the corner, 3 can only slide to × and get stuck.", 1),
    ] {
        assert_eq!(cells_signed(guided(board).says(words), "×"), [dead_end]);
    }
}

#[test]
fn a_tile_that_waits_on_purpose_is_marked_and_said_to_be_right() {
    for (board, words, parked) in [
        ("142506783", "2 is parked (P), not home. That is right", &[2][..]),
        ("142503768", "Both are parked (P) just right", &[2, 5]),
        ("124506738", "3 is parked (P) out of the way. That is right", &[7]),
    ] {
        assert_eq!(cells_signed(guided(board).says(words), "P"), parked);
    }
    assert_eq!(cells_signed(&guided("867254301"), "P"), [0; 0]);
}

#[test]
fn a_hint_that_breaks_a_finished_line_says_why_and_how_to_keep_it() {
    let mut game = Driver::new("123470568");
    game.press("h").work().says(Language::En.short_cut_breaks_a_line()).shows("m keeps the line");
    game.resize(40, 16).shows("A short cut. m keeps the line").resize(80, 24);
    let binding = Binding { line: 1, action: "guide".into(), keys: vec!["z".into()] };
    game.app.bind_keys(Ok(vec![binding]));
    game.shows("z keeps the line");
    Driver::new("123405786").press("h").work().shows("Slide").hides("short cut");
}

/// The same board as above, mirrored: the guide begins with the top row, whatever else is done.
#[test]
fn the_guide_is_not_offered_for_a_line_that_it_would_not_keep() {
    let mut game = Driver::new("125438706");
    game.press("h").work().shows("Slide 7").shows("A short cut").hides("keeps the line");
}
