//! Reading moves: `u d l r` name the way the blank goes, `U D L R` the way the tile goes, and a
//! number repeats the letter before it.

use super::{MAX_INPUT_BYTES, tokens::folded};
use crate::puzzle::{Direction, Fault, InputError};

/// Reads moves in either notation: that of [`blank_letters`](crate::blank_letters), or that of
/// [`tile_letters`](crate::tile_letters).
///
/// Any letter may have a count from 1 to 9. Spaces and commas are passed over. It fails on what is
/// not a move, naming it, and on more than 1 MiB of text.
///
/// ```
/// use ninefold::{Direction::{Down, Left, Right}, read_moves};
///
/// assert_eq!(read_moves("rrdl")?, [Right, Right, Down, Left]);
/// assert_eq!(read_moves("L2 U R")?, [Right, Right, Down, Left]);
/// assert!(read_moves("rrx").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_moves(text: &str) -> Result<Vec<Direction>, InputError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooLong.into());
    }
    let text = folded(text);
    let mut moves = Vec::new();
    let mut rest = &*text;
    while let Some(at) = rest.find(|c: char| !c.is_whitespace() && !",;\"'[]".contains(c)) {
        rest = &rest[at..];
        let not_a_move = || Fault::NotAMove { number: moves.len() + 1, text: rest.into() };
        let letter = rest.chars().next().unwrap_or_default();
        let way = Direction::from_letter(letter.to_ascii_lowercase()).ok_or_else(not_a_move)?;
        let count = match rest.as_bytes()[1..] {
            [b'1'..=b'9', b'0'..=b'9', ..] | [b'0', ..] => return Err(not_a_move().into()),
            [digit @ b'1'..=b'9', ..] => Some(usize::from(digit - b'0')),
            _ => None,
        };
        let way = if letter.is_ascii_uppercase() { way.opposite() } else { way };
        moves.extend(std::iter::repeat_n(way, count.unwrap_or(1)));
        rest = &rest[1 + usize::from(count.is_some())..];
    }
    Ok(moves)
}
