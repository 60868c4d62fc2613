//! Ways to remember the boards met, so that none is searched twice.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Fate, node::Node};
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
    fn insert(&mut self, board: &Board, came_by: Option<Direction>) -> bool;
    /// `None` for the root.
    fn came_by(&self, board: &Board) -> Option<Direction>;
    fn bytes(&self) -> usize;

    /// The route from the root to a board that has been met.
    fn route_to(&self, board: &Board) -> Route {
        let (mut board, mut route) = (*board, Route::new());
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
    fn insert(&mut self, board: &Board, came_by: Option<Direction>) -> bool {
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
    fn insert(&mut self, board: &Board, came_by: Option<Direction>) -> bool {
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
    fn insert(&mut self, board: &Board, came_by: Option<Direction>) -> bool {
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

/// The shortest route found to each board met.
pub struct BestRoutes<K> {
    /// Its length, and whether the board is on the frontier.
    known: FxHashMap<K, (u32, bool)>,
    /// The boards on the frontier. One that is queued twice counts once.
    pub waiting: usize,
}

impl<K: Key> BestRoutes<K> {
    pub fn new<S>(root: &Node<S>) -> Self {
        Self { known: FxHashMap::from_iter([(K::pack(&root.board), (0, true))]), waiting: 1 }
    }

    /// Keeps the node's route if it is the first to its board, or shorter than the last.
    pub fn offer<S>(&mut self, node: &Node<S>) -> Fate {
        let (g, is_waiting) = self.known.entry(K::pack(&node.board)).or_insert((u32::MAX, false));
        if node.g >= *g {
            return Fate::Repeated;
        }
        self.waiting += usize::from(!std::mem::replace(is_waiting, true));
        if std::mem::replace(g, node.g) == u32::MAX { Fate::Queued } else { Fate::Requeued }
    }

    /// Takes the node's board off the frontier, unless a shorter route has overtaken the node.
    pub fn claim<S>(&mut self, node: &Node<S>) -> bool {
        let best = self.known.get_mut(&K::pack(&node.board)).filter(|(g, _)| *g == node.g);
        let is_claimed = best.is_some_and(|(_, is_waiting)| std::mem::take(is_waiting));
        self.waiting -= usize::from(is_claimed);
        is_claimed
    }

    pub fn bytes(&self) -> usize {
        table_footprint::<(K, (u32, bool))>(self.known.len(), self.known.capacity())
    }
}
