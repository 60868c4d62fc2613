//! Estimates of the moves left. None is ever too high, and all but `Blind` are zero at the goal alone.

mod any;
mod euclidean;
mod linear_conflict;
mod manhattan;
mod misplaced;
pub mod pattern;
mod priced;
pub mod runs;
pub mod table_cache;
mod terms;

pub use any::AnyEstimator;
pub use euclidean::Euclidean;
pub use linear_conflict::LinearConflict;
pub use manhattan::Manhattan;
pub use misplaced::Misplaced;
pub use priced::Priced;
pub use terms::{Cause, Term, Terms};

use super::Metric;
use crate::puzzle::{Board, Cell, Direction, Puzzle, Tile};

/// A heuristic for one goal. A move changes little, so the estimate is carried along and updated.
pub trait Estimator: Sized {
    /// The estimate, with whatever makes the next one cheap.
    type State: Copy + Send + Sync;

    fn assess(&self, board: &Board) -> Self::State;

    /// The state once `slide` is made on `board`.
    fn after(&self, state: &Self::State, board: &Board, slide: Slide) -> Self::State;

    /// The estimate, rounded down to whole moves.
    fn moves(state: &Self::State) -> usize;

    /// The estimate with any fraction.
    fn value(state: &Self::State) -> f64 {
        Self::moves(state) as u32 as f64
    }

    /// Whether it is never too high. Only an estimate from outside may not be.
    fn is_admissible(&self) -> bool {
        true
    }
}

/// No estimate, for the methods that use none.
pub struct Blind;

impl Estimator for Blind {
    type State = ();

    fn assess(&self, _: &Board) {}

    fn after(&self, (): &(), _: &Board, _: Slide) {}

    fn moves((): &()) -> usize {
        0
    }
}

/// A move as the tile sees it.
#[derive(Clone, Copy)]
pub struct Slide {
    pub tile: Tile,
    pub from: Cell,
    pub to: Cell,
    pub is_vertical: bool,
}

impl Slide {
    /// The blank goes `direction`, to `cell`.
    pub fn on(board: &Board, direction: Direction, cell: Cell) -> Self {
        Self {
            tile: board.tile(cell),
            from: cell,
            to: board.blank(),
            is_vertical: direction.is_vertical(),
        }
    }
}

/// A length that no route is shorter than, found without searching.
pub fn lower_bound(puzzle: &Puzzle) -> usize {
    with_parity(LinearConflict::new(puzzle.goal()).assess(puzzle.start()), puzzle)
}

/// The same for a cost. In tiles it has the parity of every route's, since each tile makes an odd
/// number of moves or an even one, whatever the route.
pub fn lower_bound_in(metric: Metric, puzzle: &Puzzle) -> usize {
    match metric {
        Metric::Moves | Metric::Runs => {
            lower_bound(puzzle).div_ceil(metric.moves_for_one(puzzle.size()))
        }
        Metric::Tiles => {
            let moves = Box::new(LinearConflict::new(puzzle.goal()));
            Priced { moves, metric }.sum(puzzle.start()) as usize
        }
    }
}

/// Rounds an estimate up to a length that a route can have. The blank changes colour on a
/// chessboard with every move, so all routes are even or all are odd.
pub fn with_parity(estimate: usize, puzzle: &Puzzle) -> usize {
    estimate
        + (estimate + puzzle.size().distance(puzzle.start().blank(), puzzle.goal().blank())) % 2
}
