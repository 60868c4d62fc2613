//! The rules: sizes, boards, moves, goals, parity, and how they are written.

mod board;
mod direction;
mod error;
mod goal;
mod message;
mod parity;
mod size;
mod writing;

use std::fmt;

pub use board::{Board, IllegalMove};
pub use direction::{Direction, runs};
pub use error::{Excerpt, InputError, Place};
pub use goal::Goal;
pub use parity::{Unsolvable, inversions};
pub use size::Size;
pub use writing::{blank_letters, grid_lines, puzzle_line, tile_letters};

pub(crate) use error::{Fault, by_name};

/// The number on a tile, or [`BLANK`].
pub type Tile = u8;
/// A place on the board, counted from 0 in reading order.
pub type Cell = usize;

pub const BLANK: Tile = 0;

/// A start and a goal of one size. It may or may not have a solution.
///
/// It displays as `1 2/0 3 -> 1 2/3 0`, and parses from that and the other forms people write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

impl Puzzle {
    /// Pairs two boards, unless their sizes differ.
    #[inline]
    pub fn new(start: Board, goal: Board) -> Result<Self, InputError> {
        if start.size() != goal.size() {
            return Err(Fault::GoalSize { goal: goal.size(), start: start.size() }.into());
        }
        Ok(Self { start, goal })
    }

    /// The board to begin from.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The size of both boards.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    pub(crate) fn solved(goal: Board) -> Self {
        Self { start: goal, goal }
    }

    /// The same goal from a board that was reached on the way to it.
    pub(crate) fn starting_at(&self, start: Board) -> Self {
        assert_eq!(start.size(), self.size());
        Self { start, goal: self.goal }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} -> {}", self.start, self.goal)
    }
}
