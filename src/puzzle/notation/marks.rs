//! Turns tokens into single tiles.

use super::{
    role::Role,
    tokens::{Gap, Token, is_blank_mark, is_blank_word, width},
};
use crate::puzzle::{BLANK, Tile};

/// One tile as it was written.
#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub token: Token<'a>,
    /// The number, or `NOT_A_TILE` or `TOO_LARGE`.
    pub value: Tile,
}

pub const NOT_A_TILE: Tile = 127;
const TOO_LARGE: Tile = 126;

impl Mark<'_> {
    pub fn role(&self) -> Option<Role> {
        self.token.role
    }

    /// The columns that it covers, counted in fields and in characters.
    pub fn spans(&self) -> [(u32, u32); 2] {
        let Token { field, column, text, .. } = self.token;
        [(field, field + 1), (column, column + width(text))]
    }
}

/// The values among the marks, as a set of bits.
pub fn values(marks: &[Mark]) -> u128 {
    marks.iter().fold(0, |set, mark| set | 1 << mark.value)
}

/// Each token is one tile, except on a line of packed ones such as `701 852 463`.
pub fn marks<'a>(tokens: &[Token<'a>]) -> Vec<Mark<'a>> {
    // `12 30` is a packed 2×2, but `01 02 03 00` has too many zeros to be anything but padded.
    let packed_pairs = tokens.iter().all(|token| token.text.len() == 2)
        && tokens.iter().filter(|token| token.text.starts_with('0')).count() <= 2;
    unpacked(tokens, packed_pairs)
}

/// The same for one row of a grid, where `10 12 13` is three tiles.
pub fn row_marks<'a>(tokens: &[Token<'a>]) -> Vec<Mark<'a>> {
    unpacked(tokens, false)
}

fn unpacked<'a>(tokens: &[Token<'a>], packed_pairs: bool) -> Vec<Mark<'a>> {
    let mut marks = Vec::with_capacity(tokens.len().max(16));
    for line in tokens.chunk_by(|a, b| a.line == b.line && b.role.is_none()) {
        let is_long =
            |token: &Token| token.text.chars().nth(2).is_some() && !is_blank_word(token.text);
        // Nor has a packed line more blanks than boards: `10. 11. 12.` is decimals.
        let has_few_marks =
            || line.iter().flat_map(|token| token.text.matches(is_blank_mark)).count() <= 2;
        let is_packed = (packed_pairs || line.iter().all(is_long)) && has_few_marks();
        for &token in line {
            if !is_packed {
                marks.push(Mark { token, value: value(token.text) });
                continue;
            }
            let digits =
                token.text.strip_prefix("0x").filter(|hex| hex.len() > 9).unwrap_or(token.text);
            let mut token = token;
            for text in digits.split_inclusive(|_| true) {
                marks.push(Mark { token: Token { text, ..token }, value: value(text) });
                token = Token { gap: Gap::NONE, role: None, column: token.column + 1, ..token };
            }
        }
    }
    marks
}

fn value(text: &str) -> Tile {
    if let [digit] = text.as_bytes()
        && let Some(value) = char::from(*digit).to_digit(16)
    {
        value as Tile
    } else if let Some(digits) = Some(text.trim_end_matches('.')).filter(|digits| is_number(digits))
    {
        digits.parse().unwrap_or(TOO_LARGE).min(TOO_LARGE)
    } else if text.chars().all(is_blank_mark) || is_blank_word(text) {
        BLANK
    } else {
        NOT_A_TILE
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
