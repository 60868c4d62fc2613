//! Reading routes as people and their programs write them. docs/routes.md gives the rules.
//!
//! `tokens` cuts the text up, by the `vocabulary`. `grids` takes the boards out of it. `boards`,
//! `passages` and `tiles` each list their readings, ranked by how they are written and not by where
//! they lead, and this file settles on one. `standalone` finds the puzzle of a text that has none.

mod boards;
mod error;
mod grids;
mod outcome;
mod passages;
mod spelled;
mod standalone;
mod tiles;
mod tokens;
mod vocabulary;

pub use error::RouteError;
pub use outcome::{Attempted, Illegal, Route, Sense, Senses, Source};
pub use standalone::{has_directions, read_shared, read_solution};

use super::{Puzzle, notation::read_moves};
use outcome::{Rank, Reading};

pub const MAX_BYTES: usize = 4 << 20;
/// More than a depth-first search of a 3×3 can make.
pub const MAX_MOVES: usize = 200_000;

/// What is known of the way that a route is written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style<'a> {
    pub senses: Senses,
    /// A spelling of the blank besides the usual ones.
    pub blank: Option<&'a str>,
}

/// Finds the route in a text and plays it from the start, as far as it is legal.
pub fn read_route(text: &str, puzzle: &Puzzle, style: Style) -> Result<Route, RouteError> {
    let text = tokens::cleaned(text)?;
    let mut lines = tokens::split(&text, style.blank);
    let boards = grids::take(&mut lines, puzzle.size())?;

    let passages = passages::find(&lines);
    let mut readings = Vec::from_iter(passages.iter().map(|it| it.reading(puzzle, style.senses)));
    readings.extend(boards::readings(&boards, puzzle));
    readings.extend(tiles::readings(&lines, puzzle));

    let best = readings.iter().map(|reading| reading.rank).max().unwrap_or(Rank::Scrap);
    if best > Rank::Scrap {
        readings.retain(|reading| reading.rank == best);
        return agreed(&readings, puzzle);
    }
    if text.contains("[]") || read_moves(&text).is_ok_and(|moves| moves.is_empty()) {
        return Ok(Route::new(puzzle, Source::Nothing));
    }
    let mut scraps = readings.into_iter().flat_map(|reading| reading.routes).flatten();
    scraps.find(|route| route.solves(puzzle)).ok_or(RouteError::NoRoute)
}

/// The route that every reading allows. Of two senses, it takes the one that reaches the goal.
fn agreed(readings: &[Reading], puzzle: &Puzzle) -> Result<Route, RouteError> {
    let first = readings.first().ok_or(RouteError::NoRoute)?;
    let mut allowed = first.routes.clone()?;
    for other in &readings[1..] {
        let routes = other.routes.as_ref().map_err(RouteError::clone)?;
        allowed.retain(|route| routes.iter().any(|other| route.agrees_with(other)));
        if allowed.is_empty() {
            return Err(RouteError::Disagree { lines: [first.line, other.line] });
        }
    }
    let chosen = allowed.iter().position(|route| route.solves(puzzle)).unwrap_or(0);
    Ok(allowed.swap_remove(chosen))
}
