//! Turns tokens into single tiles.

use super::tokens::{BLANK_WORDS, Gap, Kind, Token, is_blank_mark, is_one_of, whole_number};
use crate::puzzle::{BLANK, Tile};

/// One tile as it was written.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub token: Token<'a>,
    /// The number, or `NOT_A_TILE` or `TOO_LARGE`.
    pub value: Tile,
}

pub const NOT_A_TILE: Tile = 127;
const TOO_LARGE: Tile = 126;

/// A set of tiles.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Values(u128);

impl Values {
    pub fn of(cells: &[Cell]) -> Self {
        Self(cells.iter().fold(0, |set, cell| set | 1 << cell.value))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// How many of them a board of so many cells has.
    pub fn count_below(self, cells: usize) -> usize {
        Self(self.0 & ((1 << cells.min(TOO_LARGE.into())) - 1)).count()
    }

    pub fn has_blank(self) -> bool {
        self.0 & 1 << BLANK != 0
    }

    /// Whether they are the tiles of a board of so many cells, without its blank.
    pub fn are_all_but_blank(self, cells: usize) -> bool {
        !self.has_blank() && self.count() + 1 == cells && self.count_below(cells) == self.count()
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// Each token is one tile, except on a line of packed ones such as `701 852 463`.
pub fn cells<'a>(tokens: &[Token<'a>]) -> Vec<Cell<'a>> {
    let mut cells = Vec::with_capacity(tokens.len().max(16));
    let mut follows_packed = false;
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let is_short_row = follows_packed && matches!(line, [only] if only.text.len() == 2);
        follows_packed = is_packed(line);
        if follows_packed || is_short_row {
            cells.extend(characters(line));
        } else {
            cells.extend(line.iter().map(|&token| Cell { token, value: value(token.text) }));
        }
    }
    cells
}

/// The same for a whole board, where `12 30` is a packed 2×2 but `01 02 03 00` is padded.
pub fn cells_of_board<'a>(tokens: &[Token<'a>]) -> Vec<Cell<'a>> {
    let blanks =
        tokens.iter().flat_map(|token| token.text.matches(|c| c == '0' || is_blank_mark(c)));
    if tokens.iter().all(|token| token.text.chars().count() == 2) && blanks.count() <= 1 {
        return characters(tokens);
    }
    cells(tokens)
}

/// Half its tokens or more are long. It has no more blanks than boards: `10. 11. 12.` is decimals.
pub fn is_packed(line: &[Token]) -> bool {
    2 * line.iter().filter(|token| token.kind == Kind::Packed).count() >= line.len()
        && line.len() <= 8
        && line.iter().flat_map(|token| token.text.matches(is_blank_mark)).count() <= 2
}

/// A tile for each character.
pub fn characters<'a>(tokens: &[Token<'a>]) -> Vec<Cell<'a>> {
    let mut cells = Vec::new();
    for mut token in tokens.iter().copied() {
        let digits = token.text.strip_prefix("0x").unwrap_or(token.text);
        for text in digits.split_inclusive(|_| true) {
            cells.push(Cell { token: Token { text, ..token }, value: value(text) });
            token.gap = Gap::NONE;
            token.column += 1;
        }
    }
    cells
}

pub fn value(text: &str) -> Tile {
    if let [digit] = text.as_bytes()
        && let Some(value) = char::from(*digit).to_digit(16)
    {
        value as Tile
    } else if let Some(number) = whole_number(text) {
        number.min(TOO_LARGE.into()) as Tile
    } else if text.chars().all(is_blank_mark) || is_one_of(text, BLANK_WORDS) {
        BLANK
    } else {
        NOT_A_TILE
    }
}
