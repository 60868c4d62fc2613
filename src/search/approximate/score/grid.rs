//! A board as a network sees it.

use std::hint::select_unpredictable;

use super::features::{self, BLANK_SYMBOL, Symbol, WALL_SYMBOL};
use crate::puzzle::{Board, Cell, Direction, Size};

/// Its symbols, in a square of `AREA` cells with a wall all round it.
#[derive(Clone, Copy)]
pub struct Grid<const AREA: usize>([Symbol; AREA]);

/// Where a cell is in a [`Grid`], in reading order.
pub type Place = u8;

/// The symbols on the eight cells around one.
#[derive(Clone, Copy)]
pub struct Around {
    /// In the order of [`Direction`].
    pub sides: [Symbol; 4],
    /// In reading order.
    pub corners: [Symbol; 4],
}

impl<const AREA: usize> Grid<AREA> {
    const ROW: usize = AREA.isqrt();

    /// Each tile of `board` shows the way to its cell on `other`.
    pub fn new(board: &Board, other: &Board) -> Self {
        let size = board.size();
        let targets = features::targets(board, other);
        let mut grid = Self([WALL_SYMBOL; AREA]);
        for (cell, &target) in targets[..size.cells()].iter().enumerate() {
            grid.set(Self::place(size, cell), features::symbol(size, cell, target));
        }
        grid
    }

    pub fn place(size: Size, cell: Cell) -> Place {
        let (row, col) = size.row_col(cell);
        ((row + 1) * Self::ROW + col + 1) as Place
    }

    #[inline(always)]
    fn at(&self, place: Place) -> Symbol {
        self.0[usize::from(place)]
    }

    #[inline(always)]
    pub fn set(&mut self, place: Place, symbol: Symbol) {
        self.0[usize::from(place)] = symbol;
    }

    #[inline(always)]
    pub fn around(&self, place: Place) -> Around {
        let row = Self::ROW;
        let patch = &self.0[usize::from(place) - row - 1..][..2 * row + 3];
        Around {
            sides: [patch[1], patch[2 * row + 1], patch[row], patch[row + 2]],
            corners: [patch[0], patch[2], patch[2 * row], patch[2 * row + 2]],
        }
    }

    /// What turns it into `other`, a cell at a time.
    pub fn edits_to(mut self, other: &Self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for place in 0..AREA as Place {
            if self.at(place) != other.at(place) {
                edits.push(Edit {
                    around: self.around(place),
                    old: self.at(place),
                    new: other.at(place),
                });
                self.set(place, other.at(place));
            }
        }
        edits
    }
}

impl Around {
    /// The same, once the tile that way has been lifted.
    #[inline(always)]
    pub fn vacated(mut self, direction: Direction) -> Self {
        for side in 0..4 {
            let is_lifted = side == direction as usize;
            self.sides[side] = select_unpredictable(is_lifted, BLANK_SYMBOL, self.sides[side]);
        }
        self
    }
}

/// The symbol on one cell changes.
#[derive(Clone, Copy)]
pub struct Edit {
    pub around: Around,
    pub old: Symbol,
    pub new: Symbol,
}
