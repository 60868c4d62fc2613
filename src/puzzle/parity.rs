//! Which boards can reach which.
//!
//! An inversion is a pair of tiles out of order when the board is read row by row. A sideways move
//! changes none. A vertical move carries a tile past `cols - 1` others: an even change on an odd
//! width, and on an even width an odd change that goes with the blank changing row. So the parity
//! of [`invariant`] never changes, and all boards that share it can reach one another.

use super::{Board, Goal, Puzzle, Size};

/// By tile, and none for the blank. Looking one up is quicker than shifting 128 bits.
static BITS: [u128; Size::MAX_CELLS] = {
    let mut bits = [0; Size::MAX_CELLS];
    let mut tile = 1;
    while tile < Size::MAX_CELLS {
        bits[tile] = 1 << tile;
        tile += 1;
    }
    bits
};

/// A start and a goal that no moves join. It displays the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsolvable(Box<Puzzle>);

impl Puzzle {
    /// Whether any route leads from the start to the goal.
    pub fn is_solvable(&self) -> bool {
        self.start.is_odd() == self.goal.is_odd()
    }

    pub(crate) fn check_parity(&self) -> Result<(), Unsolvable> {
        if self.is_solvable() { Ok(()) } else { Err(Unsolvable(Box::new(*self))) }
    }
}

pub fn inversions(board: &Board) -> usize {
    greater_earlier(board).map(|tiles| tiles.count_ones() as usize).sum()
}

fn invariant(board: &Board) -> usize {
    inversions(board) + blank_rows(board)
}

impl Board {
    /// The parity of [`invariant`], with the sets folded together so that bits are counted only once.
    #[inline]
    pub(crate) fn is_odd(&self) -> bool {
        let folded = greater_earlier(self).fold(0, |folded, tiles| folded ^ tiles);
        (folded.count_ones() as usize + blank_rows(self)) % 2 == 1
    }
}

/// For each tile, one bit for each greater tile that is read before it.
fn greater_earlier(board: &Board) -> impl Iterator<Item = u128> {
    let mut seen = 0_u128;
    board.tiles().iter().map(move |&tile| {
        let bit = BITS[usize::from(tile)];
        let greater = seen & bit.wrapping_neg();
        seen |= bit;
        greater
    })
}

fn blank_rows(board: &Board) -> usize {
    let size = board.size();
    if size.cols().is_multiple_of(2) { size.rows() - 1 - size.row_col(board.blank()).0 } else { 0 }
}

impl Unsolvable {
    /// The [`invariant`] of the start and of the goal.
    pub(crate) fn invariants(&self) -> [usize; 2] {
        [&self.0.start, &self.0.goal].map(invariant)
    }

    /// Whether the blank's row is part of them.
    pub(crate) fn counts_rows(&self) -> bool {
        self.0.size().cols().is_multiple_of(2)
    }

    /// The names of the goals that the start can reach, each in quotes.
    pub(crate) fn reachable(&self) -> Vec<String> {
        let start = self.0.start;
        let is_reachable =
            |goal: &&Goal| Puzzle { start, goal: goal.board(start.size()) }.is_solvable();
        Goal::NAMED.iter().filter(is_reachable).map(|goal| format!("\"{goal}\"")).collect()
    }
}
