//! Reading boards as people write them. docs/boards.md gives the rules.
//!
//! `comments` and `tokens` cut a text up once, and `strips` finds its runs of numbers and its `labels`.
//! `readings` lists every way to make one board or two of those strips, in each of their `views`, with
//! the strict parser in `grid`. A reading stands only if `leftovers` can explain all that it leaves
//! out. Then `order` tells the start from the goal, or `diagnosis` says why no reading stands.
//! `stream` cuts a batch into such texts.

mod cells;
mod comments;
mod diagnosis;
mod folding;
mod grid;
mod labels;
mod leftovers;
mod moves;
mod order;
mod plain;
mod readings;
mod stream;
mod strips;
mod tokens;
mod views;
mod writing;

use std::str::FromStr;

pub use moves::read_moves;
pub use plain::read_plain_board;
pub use stream::{Doubt, Entry, Miscount, Stream};
pub use writing::{blank_letters, grid_lines, puzzle_line, tile_letters};

use super::{Board, Excerpt, Fault, Goal, InputError, Puzzle, Size};
use comments::Comments;
use folding::folded;
use labels::Role;
use order::Labelled;
use readings::Boards;

pub const MAX_INPUT_BYTES: usize = 1 << 20;

/// What is known of a puzzle apart from its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub size: Option<Size>,
    pub goal: Option<Goal>,
}

/// A puzzle, and what its text had besides that could be part of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read {
    pub puzzle: Puzzle,
    pub left_out: Vec<Excerpt>,
}

impl Context {
    /// A start with a goal of its own, which must not contradict one given here.
    pub fn pair(&self, start: Board, goal: Board) -> Result<Puzzle, InputError> {
        if self.goal.is_some_and(|given| given.board(goal.size()) != goal) {
            return Err(Fault::TwoGoals.into());
        }
        Puzzle::new(start, goal)
    }

    /// The start comes first, unless either label says otherwise.
    fn puzzle(&self, boards: &[Labelled]) -> Result<Puzzle, InputError> {
        use Role::{Goal as End, Start};
        match boards {
            [(None | Some(Start), start)] => {
                Puzzle::new(*start, self.goal.as_ref().unwrap_or(&Goal::Last).board(start.size()))
            }
            [(None | Some(Start), start), (None | Some(End), goal)] => self.pair(*start, *goal),
            [(None | Some(End), goal), (None | Some(Start), start)] => self.pair(*start, *goal),
            [_] => Err(Fault::GoalAlone.into()),
            [_, _] => Err(Fault::Labels.into()),
            boards => Err(Fault::TooManyBoards(boards.len()).into()),
        }
    }
}

/// Reads a start, or a start and a goal.
pub fn read_puzzle(text: &str, context: &Context) -> Result<Read, InputError> {
    let Boards { labelled, left_out, .. } = read_boards(text, context.size)?;
    Ok(Read { puzzle: context.puzzle(&labelled)?, left_out })
}

/// Reads exactly one board.
pub fn read_board(text: &str, size: Option<Size>) -> Result<Board, InputError> {
    match &read_boards(text, size)?.labelled[..] {
        [(_, board)] => Ok(*board),
        boards => Err(Fault::NotOneBoard(boards.len()).into()),
    }
}

fn read_boards(text: &str, size: Option<Size>) -> Result<Boards, InputError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooLong.into());
    }
    if let Some(board) = read_plain_board(text, size) {
        return Ok(Boards::of(board));
    }
    let text = folded(text).replace("\r\n", "\n");
    let mut comments = Comments::default();
    let lines = Vec::from_iter(text.split(['\n', '\r']).map(|line| comments.split(line)));
    readings::read(&tokens::split(&lines), size)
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
        read_puzzle(text, &Context::default()).map(|read| read.puzzle)
    }
}
