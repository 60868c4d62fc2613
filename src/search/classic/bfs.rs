//! Breadth-first search: all boards one move out, then all two moves out, and so on.
//!
//! The goal is first reached by a shortest route. Every board met must be remembered, and the three
//! ways to do that are what [`Seen`] stands for.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use crate::puzzle::{Board, Direction, Puzzle, Size};
use crate::search::{
    Limit, Route,
    budget::Budget,
    key::{Key, footprint, map_footprint, retrace},
    rank::{factorial, rank},
};

/// The puzzle must be solvable.
pub fn bfs<K: Key>(
    puzzle: &Puzzle,
    mut seen: impl Seen,
    budget: &mut Budget,
) -> Result<Route, Limit> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let mut queue = VecDeque::from([K::pack(start)]);
    seen.insert(start, Direction::Up);
    while let Some(board) =
        queue.pop_front().map(|key| key.unpack(puzzle.size())).filter(|board| board != goal)
    {
        budget.expand()?;
        budget.hold(seen.bytes() + footprint::<K>(queue.len(), queue.capacity()))?;
        for (direction, next) in board.successors() {
            if seen.insert(&next, direction) {
                queue.push_back(K::pack(&next));
            }
        }
    }
    Ok(retrace(start, goal, |board| seen.came_by(board)))
}

/// The boards met so far, each with the move that first reached it.
pub trait Seen {
    /// Returns whether the board is new. An old one keeps the move that it has.
    fn insert(&mut self, board: &Board, came_by: Direction) -> bool;
    fn came_by(&self, board: &Board) -> Direction;
    fn bytes(&self) -> usize;
}

/// An ordered set: a look-up compares the board with about log₂ n others.
impl<K: Key> Seen for BTreeMap<K, Direction> {
    fn insert(&mut self, board: &Board, came_by: Direction) -> bool {
        let before = self.len();
        self.entry(K::pack(board)).or_insert(came_by);
        self.len() > before
    }

    fn came_by(&self, board: &Board) -> Direction {
        self[&K::pack(board)]
    }

    /// An estimate: the tree's nodes are about two thirds full, and have links of their own.
    fn bytes(&self) -> usize {
        self.len() * ((size_of::<K>() + 1) * 3 / 2 + 6)
    }
}

/// A hash table: a look-up takes constant time on average.
impl<K: Key> Seen for FxHashMap<K, Direction> {
    fn insert(&mut self, board: &Board, came_by: Direction) -> bool {
        let before = self.len();
        self.entry(K::pack(board)).or_insert(came_by);
        self.len() > before
    }

    fn came_by(&self, board: &Board) -> Direction {
        self[&K::pack(board)]
    }

    fn bytes(&self) -> usize {
        map_footprint(self)
    }
}

/// An array with a place for every permutation: no collisions and no stored boards, but n! bytes.
///
/// A place holds 0 until its board is met, then one more than the direction.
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
    fn insert(&mut self, board: &Board, came_by: Direction) -> bool {
        let place = &mut self.0[rank(board.tiles())];
        let is_new = *place == 0;
        if is_new {
            *place = came_by as u8 + 1;
        }
        is_new
    }

    fn came_by(&self, board: &Board) -> Direction {
        Direction::ALL[usize::from(self.0[rank(board.tiles())] - 1)]
    }

    fn bytes(&self) -> usize {
        self.0.len()
    }
}
