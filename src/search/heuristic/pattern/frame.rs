//! Turning and renaming, which let one set of tables serve many goals.

use super::space::{Cells, LARGEST_GROUP, MAX_CELLS};
use crate::{
    puzzle::{Board, Cell, Size, Tile},
    search::heuristic::table_cache::Frame,
};

/// No frame has more than three groups. The fourth lets two bits index them unchecked.
pub const GROUPS: usize = 4;

/// One way to see a goal's boards in its frame.
pub struct View {
    cells: [u8; MAX_CELLS],
    /// By tile.
    homes: [u8; MAX_CELLS],
    groups: [u8; MAX_CELLS],
}

impl View {
    pub fn cell(&self, cell: Cell) -> Cell {
        usize::from(self.cells[cell % MAX_CELLS]) % MAX_CELLS
    }

    pub fn home(&self, tile: Tile) -> Cell {
        self.homes[usize::from(tile)].into()
    }

    pub fn group(&self, tile: Tile) -> usize {
        usize::from(self.groups[usize::from(tile) % MAX_CELLS]) % GROUPS
    }
}

impl Frame {
    /// Upright, with the blank toward the bottom right.
    pub fn of(goal: &Board) -> Self {
        let frames = turnings(goal.size())
            .map(|(size, cells)| Self { size, blank: cells[goal.blank()].into() });
        frames.max().expect("some turning is upright")
    }

    pub fn views(self, goal: &Board) -> impl Iterator<Item = View> {
        let groups = self.groups();
        let fitting = turnings(goal.size())
            .filter(move |(_, cells)| usize::from(cells[goal.blank()]) == self.blank);
        fitting.map(move |(_, cells)| {
            let places = goal.cells_by_tile();
            let homes: [u8; MAX_CELLS] =
                std::array::from_fn(|tile| cells[usize::from(places[tile])]);
            let group_of =
                |home| groups.iter().position(|group| group >> home & 1 == 1).unwrap_or(0) as u8;
            View { cells, homes, groups: homes.map(group_of) }
        })
    }

    /// Each group's home cells, one bit a cell: bands of rows, from the blank's end of the board.
    pub fn groups(self) -> Vec<Cells> {
        let mut homes: Vec<Cell> =
            (0..self.size.cells()).rev().filter(|&cell| cell != self.blank).collect();
        if homes.len() == 2 * LARGEST_GROUP + 1 {
            // One tile is left by itself. Of those tried on the 4×4, the top right loses least.
            homes.sort_by_cached_key(|&cell| cell == self.size.cols() - 1);
        }
        let largest = if self.is_tiny() { homes.len().div_ceil(2) } else { LARGEST_GROUP };
        homes
            .chunks(largest)
            .map(|group| group.iter().map(|cell| 1 << cell).sum::<Cells>())
            .collect()
    }
}

/// Where each cell goes, in each reflection or rotation that leaves the board no wider than high.
fn turnings(size: Size) -> impl Iterator<Item = (Size, [u8; MAX_CELLS])> {
    let turning = move |bits: u8| {
        let [transposes, flips_rows, flips_cols] = [1, 2, 4].map(|bit| bits & bit != 0);
        let turned = if transposes { size.transposed() } else { size };
        let mut cells = [0; MAX_CELLS];
        for (cell, to) in cells[..size.cells()].iter_mut().enumerate() {
            let (row, col) = size.row_col(cell);
            let row = if flips_rows { size.rows() - 1 - row } else { row };
            let col = if flips_cols { size.cols() - 1 - col } else { col };
            *to = if transposes { turned.cell(col, row) } else { turned.cell(row, col) } as u8;
        }
        (turned, cells)
    };
    (0..8).map(turning).filter(|(turned, _)| turned.cols() <= turned.rows())
}
