use std::fmt;

use super::{Size, Tile};

/// Why some text or numbers are not a size, a board, a puzzle or a name.
///
/// The message names the place and the cause, and is safe to print. Its wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Fault>);

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        Self(Box::new(fault))
    }
}

impl InputError {
    pub(crate) fn within(self, place: Place) -> Self {
        Fault::Within(place, self).into()
    }

    pub(crate) fn fault(&self) -> &Fault {
        &self.0
    }

    /// The fault without its places.
    pub(crate) fn cause(&self) -> &Fault {
        match self.fault() {
            Fault::Within(_, error) => error.cause(),
            fault => fault,
        }
    }
}

/// Which of several boards, lines or rows is at fault. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Row(usize),
    Line(u64),
    Start,
    Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Within(Place, InputError),
    NotASize(Excerpt),
    NotAnOrder(Excerpt),
    NotAWeight(Excerpt),
    NotAMethod(Excerpt),
    NotAName {
        text: Excerpt,
        names: Vec<&'static str>,
    },
    Sides {
        rows: usize,
        cols: usize,
    },
    TileCount {
        size: Size,
        found: usize,
    },
    NoSuchTile {
        tile: Excerpt,
        size: Size,
    },
    Twice {
        tile: Tile,
        missing: Tile,
    },
    NotATile(Excerpt),
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    /// This many tiles, with no rows, are no square.
    NoShape(usize),
    OtherSize {
        found: Size,
        given: Size,
    },
    /// A board without rows has as many tiles as this size, which the text names.
    AmbiguousSize(Size),
    GoalSize {
        goal: Size,
        start: Size,
    },
    /// Numbers that are neither a board, nor its header or ending.
    Stray(Excerpt),
    /// Rows with no gap, which do not part into boards of this height.
    PartGrids {
        rows: usize,
        height: usize,
    },
    UnknownLabel(Excerpt),
    OtherBlank,
    OpenComment,
    TooManyNumbers(usize),
    TooManyBoards(usize),
    NotOneBoard(usize),
    Labels,
    /// This line speaks of a goal, and no board is one.
    GoalNotRead {
        line: u64,
    },
    NotAMove {
        number: usize,
        text: Excerpt,
    },
    GoalAlone,
    StartAlone,
    Positions,
    ByColumns,
    LineTooLong,
    OtherColumns,
    NoBoardOnLine,
    LikeHeader,
    ColumnsOutOfOrder,
    Miscount {
        stated: usize,
        found: usize,
    },
    CountIsHalf {
        stated: usize,
        found: usize,
    },
    TwoGoals,
    NotAGoal(Excerpt),
    Empty,
    TooLong,
}

impl Fault {
    /// In the row of this cell.
    pub(crate) fn at(self, size: Size, cell: usize) -> InputError {
        InputError::from(self).within(Place::Row(size.row_col(cell).0 + 1))
    }
}

/// The one of `values` that has this name, whatever its case.
pub(crate) fn by_name<T: Copy>(
    text: &str,
    values: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, InputError> {
    let found = values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(text.trim()));
    let names = || values.iter().copied().map(&name).collect();
    found.ok_or_else(|| Fault::NotAName { text: text.into(), names: names() }.into())
}

/// A short piece of the user's text, with anything a terminal would act on escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut chars = text.chars();
        let mut excerpt: String = chars.by_ref().take(24).flat_map(char::escape_debug).collect();
        if chars.next().is_some() {
            excerpt.push('…');
        }
        Self(excerpt)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
