use std::{fmt, str::FromStr};

use super::{InputError, by_name};

/// A move, named by the way the **blank** goes. The tile goes the opposite way.
///
/// It displays as its [letter](Direction::letter), and parses from that or from `up` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// The blank goes up: the tile above it slides down.
    Up,
    /// The blank goes down: the tile below it slides up.
    Down,
    /// The blank goes left: the tile on its left slides right.
    Left,
    /// The blank goes right: the tile on its right slides left.
    Right,
}

impl Direction {
    /// Up, down, left and right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that takes this one back.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// `u`, `d`, `l` or `r`.
    pub fn letter(self) -> char {
        b"udlr"[self as usize].into()
    }

    pub(crate) fn arrow(self) -> char {
        ['↑', '↓', '←', '→'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A capital letter is refused: speed-solvers write those for the way that the tile goes.
impl FromStr for Direction {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let by_word =
            || by_name(text, &Self::ALL, |way| ["up", "down", "left", "right"][way as usize]);
        text.parse().ok().and_then(Self::from_letter).map_or_else(by_word, Ok)
    }
}

/// The number of multi-tile moves, in which a straight run of tiles counts once.
pub fn runs(moves: &[Direction]) -> usize {
    moves.chunk_by(PartialEq::eq).count()
}
