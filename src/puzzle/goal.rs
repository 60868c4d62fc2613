use std::fmt;

use super::{BLANK, Board, Direction, Size, Tile};

/// A goal by name, which fits any size, or one particular board.
///
/// It displays as, and parses from, `last`, `first`, `snail` or the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The tiles in order, then the blank: `1 2 3/4 5 6/7 8 0`.
    #[default]
    Last,
    /// The blank, then the tiles in order: `0 1 2/3 4 5/6 7 8`.
    First,
    /// A clockwise spiral that ends at the blank: `1 2 3/8 0 4/7 6 5`.
    Snail,
    /// Any board.
    Custom(Board),
}

impl Goal {
    pub(crate) const NAMED: [Self; 3] = [Self::Last, Self::First, Self::Snail];

    /// The goal that `board` is, by name if it has one.
    pub(crate) fn of(board: &Board) -> Self {
        let is_it = |goal: &Self| goal.board(board.size()) == *board;
        Self::NAMED.into_iter().find(is_it).unwrap_or(Self::Custom(*board))
    }

    /// The size that a custom goal is bound to.
    pub(crate) fn size(&self) -> Option<Size> {
        match self {
            Self::Custom(board) => Some(board.size()),
            _ => None,
        }
    }

    /// A named goal laid out at `size`. A custom goal keeps its own size.
    pub fn board(&self, size: Size) -> Board {
        match self {
            Self::Last => Board::from_fn(size, |cell| {
                if cell + 1 == size.cells() { BLANK } else { cell as Tile + 1 }
            }),
            Self::First => Board::from_fn(size, |cell| cell as Tile),
            Self::Snail => snail(size),
            Self::Custom(board) => *board,
        }
    }
}

fn snail(size: Size) -> Board {
    use Direction::{Down, Left, Right, Up};
    let mut tiles = [BLANK; Size::MAX_CELLS];
    let mut cell = 0;
    let mut tile = 1;
    for heading in [Right, Down, Left, Up].into_iter().cycle() {
        while let Some(next) = size.neighbour(cell, heading).filter(|&next| tiles[next] == BLANK) {
            tiles[cell] = tile;
            cell = next;
            tile += 1;
        }
        if usize::from(tile) == size.cells() {
            break;
        }
    }
    Board::from_fn(size, |cell| tiles[cell])
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Last => f.write_str("last"),
            Self::First => f.write_str("first"),
            Self::Snail => f.write_str("snail"),
            Self::Custom(board) => board.fmt(f),
        }
    }
}
