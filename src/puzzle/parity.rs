//! Which boards can reach which.
//!
//! An inversion is a pair of tiles out of order when the board is read row by row. A sideways move
//! changes none. A vertical move carries a tile past `cols - 1` others: an even change on an odd
//! width, and on an even width an odd change that goes with the blank changing row. So the parity
//! of [`invariant`] never changes, and all boards that share it can reach one another.

use std::fmt;

use super::{BLANK, Board, Goal, Puzzle};

/// A start and a goal that no moves join. It displays the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsolvable(Box<Puzzle>);

impl Puzzle {
    /// Whether any route leads from the start to the goal.
    pub fn is_solvable(&self) -> bool {
        is_odd(&self.start) == is_odd(&self.goal)
    }

    pub(crate) fn check_parity(&self) -> Result<(), Unsolvable> {
        if self.is_solvable() { Ok(()) } else { Err(Unsolvable(Box::new(*self))) }
    }
}

fn invariant(board: &Board) -> usize {
    greater_earlier(board).map(|tiles| tiles.count_ones() as usize).sum::<usize>()
        + blank_rows(board)
}

/// The parity of [`invariant`], with the sets folded together so that bits are counted only once.
fn is_odd(board: &Board) -> bool {
    let folded = greater_earlier(board).fold(0, |folded, tiles| folded ^ tiles);
    (folded.count_ones() as usize + blank_rows(board)) % 2 == 1
}

/// For each tile, one bit for each greater tile that is read before it.
fn greater_earlier(board: &Board) -> impl Iterator<Item = u128> {
    let mut seen = 0_u128;
    board.tiles().iter().map(move |&tile| {
        let bit = u128::from(tile != BLANK) << tile;
        let greater = seen & bit.wrapping_neg();
        seen |= bit;
        greater
    })
}

fn blank_rows(board: &Board) -> usize {
    let size = board.size();
    if size.cols().is_multiple_of(2) { size.rows() - 1 - size.row_col(board.blank()).0 } else { 0 }
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { start, goal } = *self.0;
        let size = start.size();
        let blank_rows =
            if size.cols().is_multiple_of(2) { ", plus rows below the blank," } else { "" };
        let [of_start, of_goal] = [start, goal].map(|board| {
            let count = invariant(&board);
            format!("{count} ({})", ["even", "odd"][count % 2])
        });
        write!(
            f,
            "No solution: inversions (pairs of tiles out of order){blank_rows} come to {of_start} \
             in the start and {of_goal} in the goal, and no move changes that parity."
        )?;
        let reachable: Vec<String> = Goal::NAMED
            .iter()
            .filter(|named| Puzzle { start, goal: named.board(size) }.is_solvable())
            .map(|named| format!("\"{named}\""))
            .collect();
        if reachable.is_empty() {
            write!(f, " It reaches no named goal; swapping any two tiles would make it solvable.")
        } else {
            write!(f, " This start can reach the goal {}.", reachable.join(" or "))
        }
    }
}

impl std::error::Error for Unsolvable {}
