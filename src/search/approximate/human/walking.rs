//! The two motions that every pattern is made of: bringing the gap to a cell, and walking a tile.

use crate::puzzle::{Board, Cell, Direction, Size};

/// A set of cells, one bit each.
pub type Cells = u128;

/// Moves that are as good as one another, one bit a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices(u8);

impl Choices {
    /// The moves that take the gap onto one of these cells.
    pub fn onto(board: &Board, cells: Cells) -> Self {
        let moves =
            board.size().neighbours(board.blank()).filter(|(_, cell)| cells >> cell & 1 == 1);
        Self(moves.map(|(direction, _)| 1 << direction as u8).sum())
    }

    pub fn first(self) -> Direction {
        Direction::ALL[self.0.trailing_zeros() as usize]
    }
}

/// Takes the gap, by a shortest way through `room`, to any of `cells`, and then onto `then`.
pub fn bring_gap(board: &Board, cells: Cells, then: Cell, room: Cells) -> Choices {
    // Rings spread from the cells until one holds the gap, which steps onto the ring before.
    let mut inside = 1 << then;
    let mut last_ring = 1 << then;
    let mut ring = cells;
    while ring >> board.blank() & 1 == 0 {
        assert!(ring != 0, "the patterns never wall the gap in");
        inside |= ring;
        last_ring = ring;
        ring = beside(board.size(), ring) & room & !inside;
    }
    Choices::onto(board, last_ring)
}

/// Brings the gap round to the front of the tile on `from`, and slides it one cell toward `to`.
pub fn walk(board: &Board, from: Cell, to: Cell, room: Cells) -> Choices {
    let size = board.size();
    let is_nearer = |&(_, cell): &_| size.distance(cell, to) < size.distance(from, to);
    let in_front: Cells = size.neighbours(from).filter(is_nearer).map(|(_, cell)| 1 << cell).sum();
    bring_gap(board, in_front & room, from, room)
}

fn beside(size: Size, cells: Cells) -> Cells {
    let first_column: Cells = (0..size.rows()).map(|row| 1 << size.cell(row, 0)).sum();
    cells << size.cols()
        | cells >> size.cols()
        | cells << 1 & !first_column
        | (cells & !first_column) >> 1
}
