//! What a speed-solver sets up: the board's scale and the panel of recent solves.

use ninefold::{
    Puzzle,
    store::{Scale, Settings},
    tui::ColourDepth,
};
use ratatui::{layout::Rect, style::Color};

use crate::support::{all_sizes, driver::Driver, rng, size, walked_puzzle};

/// The smallest rectangle that holds every tile.
fn board_area(game: &Driver) -> Rect {
    let buffer = game.buffer();
    let painted = buffer.area.positions().filter(|&position| buffer[position].bg != Color::Reset);
    painted.map(|position| Rect::new(position.x, position.y, 1, 1)).reduce(Rect::union).unwrap()
}

fn at_scale(puzzle: Puzzle, scale: Scale) -> Driver {
    Driver::with(puzzle, Settings { scale, ..Settings::default() }, ColourDepth::True)
}

#[test]
fn a_scale_limits_every_board_and_loses_none() {
    let mut rng = rng(3);
    for size in all_sizes() {
        for (scale, rows) in [(Scale::Small, 12), (Scale::Medium, 17), (Scale::Large, 26)] {
            let mut game = at_scale(walked_puzzle(size, 5, &mut rng), scale);
            for (width, height) in [(40, 16), (80, 24), (160, 48)] {
                let area = board_area(game.resize(width, height).shows("Moves 0"));
                assert!(area.height <= rows && area.width <= 3 * rows, "{size} {scale:?} {area}");
            }
        }
    }
}

#[test]
fn clicks_find_the_tiles_of_a_small_board() {
    let mut game = at_scale("123456078".parse().unwrap(), Scale::Small);
    let area = board_area(game.resize(160, 48));
    game.click(area.right() - 1, area.bottom() - 1).shows("Solved");
}
