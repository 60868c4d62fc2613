//! Turns other spellings of digits and numbers into the plain ones.

use std::{borrow::Cow, ops::Range};

use unicode_normalization::UnicodeNormalization;

use super::tokens::whole_number;

/// The numbers with a digit for each cell of a 3×3.
const PACKED_BOARDS: Range<u64> = 100_000_000..1_000_000_000;

pub fn folded(text: &str) -> Cow<'_, str> {
    let text: Cow<str> = if text.is_ascii() { text.into() } else { text.nfkc().collect() };
    if !text.contains('.') {
        return text;
    }
    let is_in_number = |c: char| c.is_ascii_alphanumeric() || ".+-".contains(c);
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(|c| !is_in_number(c)) {
        let number = piece.trim_end_matches(|c| !is_in_number(c));
        plain += &packed_board(number).unwrap_or(number.into());
        plain += &piece[number.len()..];
    }
    plain.into()
}

/// A spreadsheet takes 413025786 for a number, and may save `413025786.0`, `4.13025786E+08` or `413.025.786`.
fn packed_board(number: &str) -> Option<String> {
    if number.split('.').map(str::len).eq([3, 3, 3]) {
        return Some(number.replace('.', "")).filter(|digits| whole_number(digits).is_some());
    }
    let has_fraction = number.contains('.') && !number.ends_with('.');
    let value =
        whole_number(number).filter(|value| has_fraction && PACKED_BOARDS.contains(value))?;
    Some(value.to_string())
}
