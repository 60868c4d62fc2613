use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{Cell, Direction, Fault, InputError};

/// A board's rows and columns, each from 2 to 10.
///
/// It parses from `4` (a square) or `3x4` (rows first), and displays as `3×4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    pub(crate) const SIDES: RangeInclusive<usize> = 2..=10;
    pub(crate) const MAX_CELLS: usize = 100;
    pub(crate) const CLASSIC: Self = Self { rows: 3, cols: 3 };
    pub(crate) const FIFTEEN: Self = Self { rows: 4, cols: 4 };

    /// Fails if a side is not from 2 to 10.
    #[inline]
    pub fn new(rows: usize, cols: usize) -> Result<Self, InputError> {
        if Self::SIDES.contains(&rows) && Self::SIDES.contains(&cols) {
            Ok(Self { rows: rows as u8, cols: cols as u8 })
        } else {
            Err(Fault::Sides { rows, cols }.into())
        }
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of tiles plus the blank.
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    pub(crate) fn is_square(self) -> bool {
        self.rows == self.cols
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    #[inline]
    pub(crate) fn row_col(self, cell: Cell) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    pub(crate) fn cell(self, row: usize, col: usize) -> Cell {
        row * self.cols() + col
    }

    /// Steps between two cells along rows and columns.
    pub(crate) fn distance(self, a: Cell, b: Cell) -> usize {
        let a = self.row_col(a);
        let b = self.row_col(b);
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    #[inline]
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (row, col) = self.row_col(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.cols()),
            Direction::Down => (row + 1 < self.rows()).then(|| cell + self.cols()),
            Direction::Left => (col > 0).then(|| cell - 1),
            Direction::Right => (col + 1 < self.cols()).then(|| cell + 1),
        }
    }

    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.neighbour(cell, way)?)))
    }

    /// Each cell's neighbours, worked out once for loops too hot to divide in.
    pub(crate) fn exits(self) -> Vec<Vec<(Direction, Cell)>> {
        (0..self.cells()).map(|cell| self.neighbours(cell).collect()).collect()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), cols.trim().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(Fault::NotASize(text.into()).into()),
        }
    }
}
