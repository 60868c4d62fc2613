//! Cells, rows of them, and the board that some cells make.

use std::{fmt, ops::Range};

use super::{
    labels::Label,
    tokens::{Kind, Token},
};
use crate::puzzle::{BLANK, Board, Excerpt, Fault, InputError, Size, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(u8),
    Blank,
    /// An empty field, a gap or a dash. It is the blank only where nothing else is.
    Empty,
    /// It is a hexadecimal tile, or the blank where nothing else is.
    Letter(Box<str>),
    /// Three characters or more: a row or a board with no spaces, or else a long number.
    Joined(Box<str>),
    NoTile(Box<str>),
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub value: Value,
    pub columns: Range<u32>,
}

/// How far a row is from the one before it. Brackets part rows more strongly than lines do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    pub brackets: u32,
    pub lines: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Cell>,
    pub gap: Gap,
    pub label: Label,
    /// A few numbers among words, which are tiles only if a grid needs them.
    pub is_doubtful: bool,
    /// The column at which the spaces after it end.
    pub room: u32,
}

impl Cell {
    /// A token that is no cell stands for the empty field that it ends.
    pub fn of(token: &Token) -> Self {
        let is_plain = token.text.bytes().all(|byte| byte.is_ascii_digit());
        let value = match token.kind {
            Kind::Number(_) if is_plain && token.text.len() > 2 => Value::Joined(token.text.into()),
            Kind::Number(u32::MAX) => Value::NoTile(token.text.into()),
            Kind::Number(number @ ..=100) => Value::Number(number as u8),
            Kind::Number(number) => Value::Joined(number.to_string().into()),
            Kind::Joined if token.text.len() == 18 => {
                Value::Joined(token.text.trim_start_matches("0x").into())
            }
            Kind::Joined => Value::Joined(token.text.into()),
            Kind::NoTile => Value::NoTile(token.text.into()),
            Kind::Blank => Value::Blank,
            Kind::Letter => Value::Letter(token.text.into()),
            _ => Value::Empty,
        };
        Self { value, columns: token.column..token.column + token.text.chars().count() as u32 }
    }

    pub fn number(&self) -> Option<usize> {
        match &self.value {
            &Value::Number(number) => Some(number.into()),
            Value::Joined(digits) => digits.parse().ok(),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.value == Value::Empty
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.value, Value::Blank | Value::Number(0))
    }

    pub fn is_joined(&self) -> bool {
        matches!(self.value, Value::Joined(_))
    }

    pub fn is_of_letters(&self) -> bool {
        matches!(&self.value, Value::Letter(text) | Value::Joined(text) if text.chars().all(char::is_alphabetic))
    }

    pub fn joined_length(&self) -> Option<usize> {
        let Value::Joined(text) = &self.value else { return None };
        Some(text.chars().count())
    }

    /// Whether it is a joined board of nine cells or more, but for a slip or two.
    pub fn is_like_board(&self) -> bool {
        self.joined_length() >= Some(7) && self.repeats() <= 1
    }

    /// Whether it is a joined row, but for a slip.
    pub fn is_like_row(&self) -> bool {
        matches!(self.joined_length(), Some(3 | 4)) && self.repeats() <= 1
    }

    /// How many of its first characters repeat an earlier one, if it is joined.
    fn repeats(&self) -> usize {
        let Value::Joined(text) = &self.value else { return 0 };
        text.char_indices().take(32).filter(|&(at, c)| text[..at].contains(c)).count()
    }

    pub fn digits(&self) -> Vec<usize> {
        self.value.to_string().chars().filter_map(|c| Some(c.to_digit(10)? as usize)).collect()
    }

    /// One cell for each character, if it is joined.
    pub fn parted(&self) -> Vec<Self> {
        let Value::Joined(text) = &self.value else { return vec![self.clone()] };
        let cell = |(column, c): (u32, char)| {
            let value = match c.to_digit(10) {
                Some(digit) => Value::Number(digit as u8),
                None if c.is_alphabetic() && !"xX".contains(c) => {
                    Value::Letter(c.to_string().into())
                }
                None => Value::Blank,
            };
            Self { value, columns: column..column + 1 }
        };
        (self.columns.start..).zip(text.chars()).map(cell).collect()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Blank | Self::Empty => f.write_str("_"),
            Self::Letter(text) | Self::Joined(text) | Self::NoTile(text) => f.write_str(text),
        }
    }
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// `None` unless all its cells are numbers.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        self.cells.iter().map(Cell::number).collect()
    }

    /// `0`, `0 0` or `-1`, with which a judge's input ends.
    pub fn is_ending(&self) -> bool {
        self.width() <= 2 && self.cells.iter().all(Cell::is_blank)
    }

    /// Whether it is one number, and not joined digits that could be what is left of a board.
    pub fn is_no_tile(&self) -> bool {
        matches!(&self.cells[..], [cell] if !cell.is_joined() || cell.repeats() > 0 || cell.joined_length() == Some(3))
    }

    /// Whether it gives a square's side or its count of tiles, or any board's sides in either order.
    pub fn states(&self, size: Size) -> bool {
        match self.numbers().as_deref() {
            Some(&[number]) => {
                size.is_square() && [size.rows(), size.cells() - 1].contains(&number)
            }
            Some(&[a, b]) => [[a, b], [b, a]].contains(&[size.rows(), size.cols()]),
            _ => false,
        }
    }

    /// The error for numbers that have no place.
    pub fn stray(&self) -> InputError {
        let cells: Vec<String> =
            self.cells.iter().take(12).map(|cell| cell.value.to_string()).collect();
        Fault::Stray(Excerpt::from(&*cells.join(" "))).into()
    }
}

/// Whether cells count up by one, from 0, 1 or A, as the names of a table's rows and columns do.
pub fn count_up<'a>(cells: impl Iterator<Item = &'a Cell>) -> bool {
    let place = |cell: &Cell| match &cell.value {
        Value::Letter(letter) => {
            letter.chars().next()?.to_digit(36)?.checked_sub(10).map(|place| place as usize)
        }
        _ => cell.number(),
    };
    let places: Option<Vec<usize>> = cells.map(place).collect();
    places.is_some_and(|places| {
        places.len() > 1
            && places[0] <= 1
            && places.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    })
}

/// The board, and whether its blank is written as its highest number. Only a square's may be.
pub fn board_of(cells: &[Cell], size: Size) -> Result<(Board, bool), InputError> {
    let is_hex = size.cells() > 10 && cells.iter().all(|cell| cell.number() < Some(10));
    let value = |cell: &Cell| match &cell.value {
        Value::Letter(letter) if is_hex => usize::from_str_radix(letter, 16).ok(),
        _ => cell.number(),
    };
    let has_blank = cells.iter().any(|cell| cell.is_blank() || cell.is_empty());
    let has_letter =
        cells.iter().any(|cell| matches!(cell.value, Value::Letter(_)) && value(cell).is_none());
    let is_highest_blank = !has_blank && !has_letter && size.is_square();
    let tile = |(at, cell): (usize, &Cell)| {
        let text = || Excerpt::from(&*cell.value.to_string());
        let fault = match (value(cell), &cell.value) {
            (Some(number), _) if number < size.cells() => return Ok(number as Tile),
            (Some(number), _) if number == size.cells() && is_highest_blank => return Ok(BLANK),
            (_, Value::Blank | Value::Empty) => return Ok(BLANK),
            (None, Value::Letter(_)) if !has_blank => return Ok(BLANK),
            (None, Value::Letter(_) | Value::NoTile(_)) => Fault::NotATile(text()),
            _ => Fault::NoSuchTile { tile: text(), size },
        };
        Err(fault.at(size, at))
    };
    let tiles = cells.iter().enumerate().map(tile).collect::<Result<Vec<Tile>, _>>()?;
    Ok((Board::new(size, &tiles)?, is_highest_blank))
}
