//! Numbers the tracks of one size, and turns from one onto another.

use super::ranking::{Colours, Ranking};
use crate::puzzle::{Cell, Size};

pub const MAX_CELLS: usize = 16;

/// Which way a line runs, and so in which order its track reads the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn line_through(self, size: Size, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let (row, col) = size.row_col(cell);
        match self {
            Self::Row => (size.cell(row, 0)..size.cell(row + 1, 0)).step_by(1),
            Self::Column => (col..size.cells()).step_by(size.cols()),
        }
    }

    /// The cells of each line, in turn.
    pub fn lines(self, size: Size) -> impl Iterator<Item = Vec<Cell>> {
        self.other()
            .line_through(size, 0)
            .map(move |first| self.line_through(size, first).collect())
    }
}

pub struct Tracks {
    pub size: Size,
    pub ranking: Ranking,
    /// The ranks, rounded up to whole 64-bit words.
    pub entries_a_line: usize,
    /// By axis, then the blank's cell.
    stops: [[Stop; MAX_CELLS]; 2],
    /// By axis, then each byte of a board read along it: those cells, as the other axis reads them.
    transposed: [[[Colours; 256]; 4]; 2],
}

/// A cell, as one axis sees it.
#[derive(Clone, Copy, Default)]
struct Stop {
    /// The bits of the tiles that are read before it.
    before: Colours,
    /// The entry of its line's first track.
    first_entry: u32,
}

impl Tracks {
    /// For tiles with as many of each colour as `example` has.
    pub fn new(size: Size, example: Colours) -> Self {
        let ranking = Ranking::new(example, size.cells() - 1);
        let entries_a_line = ranking.count.next_multiple_of(64);
        let mut stops = [[Stop::default(); MAX_CELLS]; 2];
        let mut places = [[0; MAX_CELLS]; 2];
        let mut first_entry = 0;
        for axis in Axis::BOTH {
            let mut place = 0;
            for line in axis.lines(size) {
                for cell in line {
                    stops[axis as usize][cell] =
                        Stop { before: (1 << (2 * place)) - 1, first_entry };
                    places[axis as usize][cell] = place;
                    place += 1;
                }
                first_entry += entries_a_line as u32;
            }
        }
        let mut transposed = [[[0; 256]; 4]; 2];
        for axis in Axis::BOTH {
            let moves = places[axis as usize].into_iter().zip(places[axis.other() as usize]);
            for (from, to) in moves.take(size.cells()) {
                for (byte, bits) in (0..).zip(&mut transposed[axis as usize][from / 4]) {
                    *bits |= (byte >> (2 * (from % 4)) & 3) << (2 * to);
                }
            }
        }
        Self { size, ranking, entries_a_line, stops, transposed }
    }

    /// The rows' tracks come first.
    pub fn count(&self) -> usize {
        (self.size.rows() + self.size.cols()) * self.entries_a_line
    }

    /// The entry of the first track of the line through this cell.
    #[inline(always)]
    pub fn first_entry(&self, axis: Axis, blank: Cell) -> usize {
        self.stop(axis, blank).first_entry as usize
    }

    #[inline(always)]
    pub fn entry(&self, axis: Axis, blank: Cell, colours: Colours) -> usize {
        self.first_entry(axis, blank) + self.ranking.rank(colours) as usize
    }

    /// The order along the other axis, once the blank has come to this cell along `axis`.
    #[inline(always)]
    pub fn turned(&self, axis: Axis, blank: Cell, colours: Colours) -> Colours {
        let before = self.stop(axis, blank).before;
        let with_gap = colours & before | (colours & !before) << 2;
        let bytes = with_gap.to_le_bytes();
        let mut with_gap = 0;
        for (at, cells) in self.transposed[axis as usize].iter().enumerate() {
            with_gap |= cells[usize::from(bytes[at])];
        }
        let before = self.stop(axis.other(), blank).before;
        with_gap & before | with_gap >> 2 & !before
    }

    #[inline(always)]
    fn stop(&self, axis: Axis, cell: Cell) -> Stop {
        self.stops[axis as usize][cell % MAX_CELLS]
    }
}
