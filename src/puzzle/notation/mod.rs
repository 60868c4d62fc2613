//! Reading boards as people write them, and writing moves.
//!
//! Reading has three steps: `tokens` cuts the text up, `runs` tells tiles from titles and labels,
//! and `grid` finds the boards and their shapes among the tiles.

mod grid;
mod runs;
mod tokens;

use std::{borrow::Cow, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{Board, Direction, Fault, Goal, InputError, Puzzle, Size};
use runs::Role;
use tokens::Kind;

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
}

/// Reads a start, or a start and a goal.
pub fn read_puzzle(text: &str, context: &Context) -> Result<Puzzle, InputError> {
    use Role::{Goal as End, Start};
    match &read_boards(text, context.size)?[..] {
        [(None | Some(Start), start)] => {
            Puzzle::new(*start, context.goal.as_ref().unwrap_or(&Goal::Last).board(start.size()))
        }
        [(None | Some(Start), start), (None | Some(End), goal)]
        | [(Some(End), goal), (Some(Start), start)] => context.pair(*start, *goal),
        [_] | [_, _] => Err(Fault::Labels.into()),
        boards => Err(Fault::TooManyBoards(boards.len()).into()),
    }
}

/// Reads exactly one board.
pub fn read_board(text: &str, size: Option<Size>) -> Result<Board, InputError> {
    match &read_boards(text, size)?[..] {
        [(_, board)] => Ok(*board),
        boards => Err(Fault::NotOneBoard(boards.len()).into()),
    }
}

fn read_boards(text: &str, size: Option<Size>) -> Result<Vec<grid::Labelled>, InputError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooLong.into());
    }
    let text = folded(text);
    let mut tokens = tokens::split(&text);
    let size = runs::keep_tiles(&mut tokens, size)?;
    grid::boards(&tokens, size)
}

/// Whether a line holds nothing but separators and a comment.
pub fn is_empty(line: &str) -> bool {
    if line.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let text = folded(line);
    let tokens = tokens::split(&text);
    // `# goal` gives a word, and is a comment all the same.
    let is_comment = line.trim_start().starts_with('#');
    tokens.iter().all(|token| is_comment && token.kind != Kind::Tiles)
}

/// Whether a line is a lone number and no board, as the count that opens a judge's input is.
pub fn is_count(line: &str) -> bool {
    // Seven digits or more are likelier a mistyped 3×3 than a count.
    let is_number = |text: &str| text.len() < 7 && text.parse::<u32>().is_ok();
    matches!(tokens::split(&folded(line))[..], [token] if is_number(token.text))
        && read_board(line, None).is_err()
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

/// Lower-case letters that name the way the blank goes, as in textbooks: `rrdl`.
pub fn blank_letters(moves: &[Direction]) -> String {
    let letters = moves.iter().map(|direction| direction.letter() as u8).collect();
    String::from_utf8(letters).expect("the letters are ASCII")
}

/// Upper-case letters that name the way the tile goes, as speed-solvers write: `L2UR`.
pub fn tile_letters(moves: &[Direction]) -> String {
    let mut letters = String::new();
    for run in moves.chunk_by(PartialEq::eq) {
        letters.push(run[0].opposite().letter().to_ascii_uppercase());
        if run.len() > 1 {
            letters += &run.len().to_string();
        }
    }
    letters
}

/// A board as aligned rows, with a dot for the blank.
pub fn grid_lines(board: &Board) -> Vec<String> {
    let width = (board.size().cells() - 1).to_string().len();
    let cell = |&tile: &u8| match tile {
        super::BLANK => format!("{:>width$}", "·"),
        _ => format!("{tile:>width$}"),
    };
    board.rows().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ")).collect()
}
