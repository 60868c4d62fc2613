//! What the methods that remember boards share.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Route;
use crate::puzzle::{Board, Direction, Size};

/// A board as it is stored by the million.
pub trait Key: Copy + Ord + Hash {
    fn pack(board: &Board) -> Self;
    fn unpack(self, size: Size) -> Board;
}

/// The most cells that a `u64` holds.
pub const SMALL_KEY_CELLS: usize = 16;

/// Four bits a cell.
impl Key for u64 {
    fn pack(board: &Board) -> Self {
        board.tiles().iter().rev().fold(0, |key, &tile| key << 4 | Self::from(tile))
    }

    fn unpack(self, size: Size) -> Board {
        Board::from_fn(size, |cell| (self >> (4 * cell) & 0xF) as u8)
    }
}

impl Key for Board {
    fn pack(board: &Board) -> Self {
        *board
    }

    fn unpack(self, _: Size) -> Board {
        self
    }
}

/// The bytes that a growing container needs to take one more board's successors. One that is full
/// holds its old buffer and one of twice the size for a moment.
pub fn footprint<T>(len: usize, capacity: usize) -> usize {
    capacity * size_of::<T>() * if len + 4 > capacity { 3 } else { 1 }
}

/// A hash table also has a control byte a bucket, and keeps an eighth of its buckets empty.
pub fn map_footprint<K, V>(map: &FxHashMap<K, V>) -> usize {
    let (len, capacity) = (map.len(), map.capacity());
    (footprint::<(K, V)>(len, capacity) + footprint::<u8>(len, capacity)) / 7 * 8
}

/// The route from `origin` to `end`, given the move by which each board was first reached.
pub fn retrace(origin: &Board, end: &Board, came_by: impl Fn(&Board) -> Direction) -> Route {
    let (mut board, mut route) = (*end, Route::new());
    while board != *origin {
        let direction = came_by(&board);
        board = board.moved(direction.opposite()).expect("a move that was made can be undone");
        route.push(direction);
    }
    route.reverse();
    route
}
