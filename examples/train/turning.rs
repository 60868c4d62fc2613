//! A board as the network sees it, turned or mirrored.

use ninefold::{
    Board,
    internals::search::approximate::score::features::{BLANK_SYMBOLS, OFFSETS, WALL},
};

use crate::network::Walled;

/// One of the eight ways to turn or mirror a sample, which changes no distance.
pub struct Turning {
    /// By cell: where it goes, and its place for the symbols.
    cells: Vec<(usize, isize)>,
    bases: [isize; 100],
    rows: usize,
    cols: usize,
}

impl Turning {
    pub fn new(goal: &Board, way: u8) -> Self {
        let size = goal.size();
        let [transposes, flips_rows, flips_cols] = [1, 2, 4].map(|bit| way & bit != 0);
        let turned = |row: usize, col: usize| {
            let row = if flips_rows { size.rows() - 1 - row } else { row };
            let col = if flips_cols { size.cols() - 1 - col } else { col };
            let (row, col) = if transposes { (col, row) } else { (row, col) };
            (12 * row + col + 13, (OFFSETS * row + col) as isize)
        };
        let cells = Vec::from_iter(
            (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| turned(row, col))),
        );
        let mut bases = [0; 100];
        for (&tile, (_, place)) in goal.tiles().iter().zip(&cells) {
            bases[usize::from(tile)] =
                place + (BLANK_SYMBOLS / 2 + BLANK_SYMBOLS * usize::from(tile == 0)) as isize;
        }
        let (rows, cols) =
            if transposes { (size.cols(), size.rows()) } else { (size.rows(), size.cols()) };
        Self { cells, bases, rows, cols }
    }

    pub fn walled(&self, board: &Board) -> Walled {
        let mut symbols = [WALL as u16; 144];
        for (&tile, &(at, place)) in board.tiles().iter().zip(&self.cells) {
            symbols[at] = (self.bases[usize::from(tile)] - place) as u16;
        }
        Walled { symbols, rows: self.rows, cols: self.cols }
    }
}
