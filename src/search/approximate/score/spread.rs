//! How scattered the work left is.
//!
//! The blank must visit every tile that is away, and each finished line that it crosses on the way
//! has to be mended again. No window sees that. Without it, a beam strands a pair of tiles in a far
//! corner, and then stalls rather than go back.

use super::features::Targets;
use crate::puzzle::{Cell, Size};

/// The lowest bit of each count.
const ONES: u64 = u64::MAX / 15;
const MOST_LINES: usize = 16;
/// Rows, columns, and diagonals of either slant.
const KINDS: usize = 4;

/// How many of some cells are on each row, each column and each diagonal of either slant, in four
/// bits a line.
#[derive(Clone, Copy, Default)]
pub struct Spread([u64; KINDS]);

impl Spread {
    pub fn of_cell(size: Size, cell: Cell) -> Self {
        let (row, col) = size.row_col(cell);
        // The largest boards have too many diagonals, so the short ones in a corner count as one.
        let spare = (size.rows() + size.cols() - 1).saturating_sub(MOST_LINES) / 2;
        let diagonal = |col: usize| (row + col).saturating_sub(spare).min(MOST_LINES - 1);
        let lines = [row, col, diagonal(col), diagonal(size.cols() - 1 - col)];
        Self(lines.map(|line| 1 << (4 * line)))
    }

    /// Of the blank and the tiles that are away.
    pub fn of_work(size: Size, homes: &Targets) -> Self {
        let mut spread = Self::default();
        for cell in (0..size.cells()).filter(|&cell| Cell::from(homes[cell]) != cell) {
            spread.add(&Self::of_cell(size, cell), 1);
        }
        spread
    }

    #[inline(always)]
    pub fn add(&mut self, cell: &Self, times: i64) {
        for kind in 0..KINDS {
            self.0[kind] = self.0[kind].wrapping_add_signed(times * cell.0[kind] as i64);
        }
    }

    /// Given a weight for each of the [`Spread::measures`].
    #[inline(always)]
    pub fn cost(&self, weights: &[i32; 3]) -> i32 {
        let [straight, slanted, spanned] = self.measures();
        straight as i32 * weights[0] + slanted as i32 * weights[1] + spanned as i32 * weights[2]
    }

    /// The empty rows and columns between the cells, the empty diagonals, and all the lines that
    /// they span. There must be a cell.
    #[inline(always)]
    pub fn measures(&self) -> [u32; 3] {
        let mut spanned = [0; KINDS];
        let mut empty = [0; KINDS];
        for kind in 0..KINDS {
            let counts = self.0[kind];
            let used = (counts | counts >> 1 | counts >> 2 | counts >> 3) & ONES;
            spanned[kind] = (u64::BITS + 3 - used.leading_zeros() - used.trailing_zeros()) / 4;
            empty[kind] = spanned[kind] - used.count_ones();
        }
        [
            empty[0] + empty[1],
            empty[2] + empty[3],
            spanned[0] + spanned[1] + spanned[2] + spanned[3],
        ]
    }
}
