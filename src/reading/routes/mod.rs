//! Reading routes as people and their programs write them. docs/routes.md gives the rules.
//!
//! `text` gives each line's tokens their meaning as `terms`, by the `vocabulary`. `passages` of
//! directions, `boards` and lists of `tiles` are each a reading, ranked by how it is written and not
//! by where it leads, and this file settles on one. `standalone` finds the puzzle of a text that has none,
//! and `every` hands over all the readings instead.

mod boards;
mod error;
mod every;
mod outcome;
mod passages;
mod spelled;
mod standalone;
mod terms;
mod text;
mod tiles;
mod vocabulary;

pub use error::RouteError;
pub use every::{Candidate, Kind, candidates};
pub use outcome::{Attempted, Illegal, Route, Sense, Senses, Source};
pub use standalone::{has_directions, read_shared, read_solution};
pub use text::cleaned;
pub use vocabulary::is_move_word;

use crate::{puzzle::Puzzle, reading::boards::read_moves};
use outcome::Reading;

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
    if has_too_many_letters(text) {
        return Err(RouteError::TooManyMoves);
    }
    let text = text::cleaned(text)?;
    let mut best: Option<Reading> = None;
    text::readings(&text, puzzle, style, &mut |reading| {
        best = Some(match best.take() {
            Some(best) if best.rank > reading.rank => best,
            Some(best) if best.rank == reading.rank => agreed(best, reading),
            _ => reading,
        });
    })?;
    let Some(Reading { routes, .. }) = best else {
        let is_empty = text.contains("[]") || read_moves(&text).is_ok_and(|moves| moves.is_empty());
        return if is_empty {
            Ok(Route::new(puzzle, Source::Nothing))
        } else {
            Err(RouteError::NoRoute)
        };
    };
    if let Some(line) = text::second_puzzle(&text) {
        return Err(RouteError::Several { line });
    }
    // Of two senses, it takes the one that reaches the goal.
    let mut routes = routes?;
    let chosen = routes.iter().position(|route| route.solves(puzzle)).unwrap_or(0);
    Ok(routes.swap_remove(chosen))
}

/// A text of nothing but moves is refused without reading it.
fn has_too_many_letters(text: &str) -> bool {
    let mut letters = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    text.len() <= MAX_BYTES
        && letters.clone().count() > MAX_MOVES
        && letters.all(|byte| b"udlrUDLR".contains(&byte))
}

/// The routes that both readings allow.
fn agreed(first: Reading, other: Reading) -> Reading {
    let lines = [first.line, other.line];
    let routes = first.routes.and_then(|mut routes| {
        let others = other.routes?;
        routes.retain(|route| others.iter().any(|other| route.agrees_with(other)));
        if routes.is_empty() { Err(RouteError::Disagree { lines }) } else { Ok(routes) }
    });
    Reading { routes, ..first }
}
