//! Storing boards by the million, and what that costs.

use std::hash::Hash;

use crate::puzzle::{Board, Size};

/// A board as it is stored by the million.
pub trait Key: Copy + Ord + Hash {
    fn pack(board: &Board) -> Self;
    fn unpack(self, size: Size) -> Board;
}

/// Four bits a cell. It is unaligned, so that a table's entries need no padding.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed)]
pub struct Packed(pub(super) u64);

impl Packed {
    pub const MAX_CELLS: usize = 16;
}

impl Key for Packed {
    #[inline]
    fn pack(board: &Board) -> Self {
        Self(board.tiles().iter().rev().fold(0, |key, &tile| key << 4 | u64::from(tile)))
    }

    #[inline]
    fn unpack(self, size: Size) -> Board {
        Board::from_fn(size, |cell| (self.0 >> (4 * cell) & 0xF) as u8)
    }
}

impl Key for Board {
    #[inline]
    fn pack(board: &Board) -> Self {
        *board
    }

    #[inline]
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
pub fn table_footprint<T>(len: usize, capacity: usize) -> usize {
    (footprint::<T>(len, capacity) + footprint::<u8>(len, capacity)) / 7 * 8
}
