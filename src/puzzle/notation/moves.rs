//! Reading moves: `u d l r` name the way the blank goes, `U D L R` the way the tile goes, and a
//! number repeats the letter before it.

use super::{MAX_INPUT_BYTES, folded};
use crate::puzzle::{Board, Direction, Fault, InputError};

/// Moves as they were written.
#[derive(Clone, Debug)]
pub struct Moves(Vec<(char, Direction)>);

impl std::str::FromStr for Moves {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Fault::TooLong.into());
        }
        let (text, mut moves) = (folded(text), Vec::new());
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
            moves.extend(std::iter::repeat_n((letter, way), count.unwrap_or(1)));
            rest = &rest[1 + usize::from(count.is_some())..];
        }
        Ok(Self(moves))
    }
}

impl Moves {
    /// Fails at the first that would take the blank off the board.
    pub fn made_on(&self, start: &Board) -> Result<Vec<Direction>, InputError> {
        let moves = Vec::from_iter(self.0.iter().map(|&(_, way)| way));
        let number = start.along(&moves).count();
        self.0
            .get(number - 1)
            .map_or(Ok(moves), |&(letter, _)| Err(Fault::ImpossibleMove { number, letter }.into()))
    }

    /// How many of the four ways it goes.
    pub fn ways(&self) -> usize {
        Direction::ALL.iter().filter(|&way| self.0.iter().any(|(_, made)| made == way)).count()
    }
}
