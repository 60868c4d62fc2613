use std::fmt;

use super::{BLANK, Size, Tile};

/// Why some text or numbers are not a size, a board or a puzzle.
///
/// The message names the place and the cause, and is safe to print. Its wording may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(Box<Fault>);

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        Self(Box::new(fault))
    }
}

impl InputError {
    /// Says which of several boards or lines is at fault.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Fault::Within(place.to_string(), self).into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0}: {1}")]
    Within(String, InputError),
    #[error("\"{0}\" is not a size: write 4, or rows by columns as 3x4")]
    NotASize(Excerpt),
    #[error("{rows}×{cols} is out of range: each side must be 2 to 10")]
    Sides { rows: usize, cols: usize },
    #[error("a {size} board has {} tiles counting the blank, but there are {found}", size.cells())]
    TileCount { size: Size, found: usize },
    #[error("row {row}: there is no tile {tile} on a {size} board")]
    NoSuchTile { row: usize, tile: Excerpt, size: Size },
    #[error("row {row}: {} appears twice, and {} is missing", name(*tile), name(*missing))]
    Twice { row: usize, tile: Tile, missing: Tile },
    #[error("\"{0}\" is not a tile: write numbers, with 0 for the blank")]
    NotATile(Excerpt),
    #[error("row {row} has {found} where row 1 has {expected} tiles; write the blank as 0")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error(
        "{0} tiles do not make a square: check for a missing one, part the rows with /, or give --size"
    )]
    NoShape(usize),
    #[error("the rows make a {found} board, but the size given is {given}")]
    OtherSize { found: Size, given: Size },
    #[error("{0} may give the width or the height first: say which with --size ROWSxCOLUMNS")]
    AmbiguousSize(Excerpt),
    #[error("the goal is {goal}, but the start is {start}")]
    GoalSize { goal: Size, start: Size },
    #[error("{0} tiles do not divide into a start and a goal of one size")]
    Uneven(usize),
    #[error("found {0} boards: give a start and at most one goal, or use --batch")]
    TooManyBoards(usize),
    #[error("found {0} boards where one was expected")]
    NotOneBoard(usize),
    #[error("the labels must name one start and one goal, each before its board")]
    Labels,
    #[error("a goal is announced but no board follows; to name a goal, use --goal")]
    EmptyGoal,
    #[error("the boards are side by side: write the goal under the start")]
    SideBySide,
    #[error("the goal is given twice, and the two differ")]
    TwoGoals,
    #[error("\"{0}\" is not a goal: write last, first, snail or a board")]
    NotAGoal(Excerpt),
    #[error("no board found: write one like 1 2 3/4 5 6/7 0 8")]
    Empty,
    #[error("the input is longer than 1 MiB")]
    TooLong,
}

fn name(tile: Tile) -> String {
    if tile == BLANK { "the blank".to_owned() } else { tile.to_string() }
}

/// A short piece of the user's text, with anything a terminal would act on escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut chars = text.chars();
        let mut excerpt: String = chars.by_ref().take(24).flat_map(char::escape_debug).collect();
        excerpt.extend(chars.next().map(|_| '…'));
        Self(excerpt)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
