//! Reading boards as people write them. docs/boards.md gives the rules.
//!
//! A text goes through these files in turn: `comments` takes out what is not data, `tokens` cuts the
//! rest up, `ending` drops an answer after the boards, `runs` tells tiles from titles and labels,
//! `boards` finds one board or two, and `grid` finds each one's shape and blank. `stream` cuts a
//! batch into such texts.

mod boards;
mod comments;
mod ending;
mod grid;
mod labels;
mod marks;
mod moves;
mod plain;
mod role;
mod runs;
mod stream;
mod tokens;
mod writing;

use std::{borrow::Cow, str::FromStr};

pub use moves::{Moves, read_moves};
pub use stream::{Entry, Miscount, Stream};
use unicode_normalization::UnicodeNormalization;
pub use writing::{blank_letters, grid_lines, tile_letters};

use super::{Board, Fault, Goal, InputError, Puzzle, Size};
use comments::Comments;
use labels::InComments;
use role::Role;
use tokens::Token;

pub const MAX_INPUT_BYTES: usize = 1 << 20;

type Labelled = (Option<Role>, Board);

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
pub fn read_puzzle(text: &str, context: &Context) -> Result<Puzzle, InputError> {
    context.puzzle(&read_boards(text, context.size)?)
}

/// Reads exactly one board.
pub fn read_board(text: &str, size: Option<Size>) -> Result<Board, InputError> {
    match &read_boards(text, size)?[..] {
        [(_, board)] => Ok(*board),
        boards => Err(Fault::NotOneBoard(boards.len()).into()),
    }
}

fn read_boards(text: &str, size: Option<Size>) -> Result<Vec<Labelled>, InputError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooLong.into());
    }
    if let Some(board) = plain::board(text, size) {
        return Ok(vec![(None, board)]);
    }
    let text = folded(text).replace("\r\n", "\n");
    let read = |labels| {
        let mut comments = Comments::new(labels);
        boards_in(
            &tokens::split(&Vec::from_iter(
                text.split(['\n', '\r']).map(|line| comments.strip(line)),
            )),
            size,
        )
    };
    let boards = read(InComments::BareLabels)?;
    // Looser comments count only where they name both boards, and nothing else does.
    let loosely =
        matches!(boards[..], [(None, _), (None, _)]).then(|| read(InComments::Phrases).ok());
    Ok(loosely
        .flatten()
        .filter(|boards| matches!(boards[..], [(Some(Role::Goal), _), (Some(Role::Start), _)]))
        .unwrap_or(boards))
}

fn boards_in(tokens: &[Token], size: Option<Size>) -> Result<Vec<Labelled>, InputError> {
    ending::read_without(tokens, |tokens| boards::find(&runs::sift(tokens, size)?))
}

/// Turns full-width digits, no-break spaces and their like into the plain ones.
fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfkc().collect() }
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
