//! Reading boards as people write them. docs/boards.md gives the rules.
//!
//! Whatever could be tiles is used, or the text is refused. Each `line` loses its `comments`, is cut
//! into `tokens`, and has its runs of `cells` told from its words. The `scanner` gathers the `rows`
//! between words, `grids` and `shapes` make boards of them, and `labels` and `hints` say what those are. Then `single` or `batch`
//! makes the puzzles, and accounts for any numbers that are left.

mod batch;
mod cells;
mod comments;
mod finder;
mod grids;
mod hints;
mod labels;
mod line;
mod moves;
mod plain;
mod rows;
mod scanner;
mod shapes;
mod single;
pub(crate) mod tokens;

use std::str::FromStr;

pub use batch::{Batch, Entry};
pub(crate) use finder::BoardFinder;
pub(crate) use line::bullet;
pub use moves::read_moves;
pub use plain::read_plain_board;
pub use single::{read_board, read_puzzle};

use crate::puzzle::{Board, Fault, Goal, InputError, Puzzle, Size};

pub const MAX_INPUT_BYTES: usize = 1 << 20;

/// What is known of a puzzle apart from its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub size: Option<Size>,
    pub goal: Option<Goal>,
}

impl Context {
    /// A start with a goal of its own, which must not contradict one given here.
    pub fn pair(&self, start: Board, goal: Board) -> Result<Puzzle, InputError> {
        if self.goal.is_some_and(|given| given.board(goal.size()) != goal) {
            return Err(Fault::TwoGoals.into());
        }
        Puzzle::new(start, goal)
    }

    fn toward_goal(&self, start: Board) -> Result<Puzzle, InputError> {
        Puzzle::new(start, self.goal.as_ref().unwrap_or(&Goal::Last).board(start.size()))
    }
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_board(text, None)
    }
}

/// Reads a start and a goal, or a start alone, whose goal is then 1 2 3 … with the blank last.
impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_puzzle(text, &Context::default())
    }
}
