//! Ways to remember the boards met, so that none is searched twice.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::{
    puzzle::{Board, Direction, Size},
    search::{
        Budget, Limit, Route,
        key::{Key, table_footprint},
        rank::{factorial, rank},
    },
};

/// The boards met so far, each with the move that first reached it.
pub trait Seen {
    /// Returns whether the board is new. An old one keeps the move that it has.
    fn meet(&mut self, board: &Board, came_by: Option<Direction>) -> bool;
    /// `None` for the root.
    fn came_by(&self, board: &Board) -> Option<Direction>;
    fn bytes(&self) -> usize;

    /// The route from the root to a board that has been met.
    fn route_to(&self, board: &Board) -> Route {
        let mut board = *board;
        let mut route = Route::new();
        while let Some(direction) = self.came_by(&board) {
            board = board.moved(direction.opposite()).expect("a move that was made can be undone");
            route.push(direction);
        }
        route.reverse();
        route
    }
}

/// An ordered set: a look-up compares the board with about log₂ n others.
pub type Ordered<K> = BTreeMap<K, Option<Direction>>;

impl<K: Key> Seen for Ordered<K> {
    #[inline]
    fn meet(&mut self, board: &Board, came_by: Option<Direction>) -> bool {
        let before = self.len();
        self.entry(K::pack(board)).or_insert(came_by);
        self.len() > before
    }

    fn came_by(&self, board: &Board) -> Option<Direction> {
        self[&K::pack(board)]
    }

    /// An estimate: the tree's nodes are about two thirds full, and have links of their own.
    fn bytes(&self) -> usize {
        self.len() * ((size_of::<K>() + 1) * 3 / 2 + 6)
    }
}

/// A hash table: a look-up takes constant time on average.
pub type Hashed<K> = FxHashMap<K, Option<Direction>>;

impl<K: Key> Seen for Hashed<K> {
    #[inline]
    fn meet(&mut self, board: &Board, came_by: Option<Direction>) -> bool {
        let before = self.len();
        self.entry(K::pack(board)).or_insert(came_by);
        self.len() > before
    }

    fn came_by(&self, board: &Board) -> Option<Direction> {
        self[&K::pack(board)]
    }

    fn bytes(&self) -> usize {
        table_footprint::<(K, Direction)>(self.len(), self.capacity())
    }
}

/// An array with a place for every permutation: no collisions and no stored boards, but n! bytes.
///
/// A place holds 0 until its board is met, then one more than the direction, or 255 for the root.
pub struct ByRank(Vec<u8>);

impl ByRank {
    /// 12! bytes is 457 MiB, and the next board up would take 81 GiB.
    pub const MAX_CELLS: usize = 12;

    pub fn new(size: Size, budget: &mut Budget) -> Result<Self, Limit> {
        budget.hold(factorial(size.cells()))?;
        Ok(Self(vec![0; factorial(size.cells())]))
    }
}

impl Seen for ByRank {
    #[inline]
    fn meet(&mut self, board: &Board, came_by: Option<Direction>) -> bool {
        let place = &mut self.0[rank(board.tiles())];
        let is_new = *place == 0;
        if is_new {
            *place = came_by.map_or(u8::MAX, |direction| direction as u8 + 1);
        }
        is_new
    }

    fn came_by(&self, board: &Board) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0[rank(board.tiles())] - 1)).copied()
    }

    fn bytes(&self) -> usize {
        self.0.len()
    }
}
