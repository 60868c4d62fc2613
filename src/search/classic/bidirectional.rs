//! Breadth-first search from both ends at once.
//!
//! Two searches of half the depth meet far fewer boards than one of the whole. Each side grows by
//! whole layers, so while they are apart every route is longer than their two depths together, and
//! the first board that they share is on a shortest one.

use rustc_hash::FxHashMap;

use crate::puzzle::{Board, Direction, Puzzle};
use crate::search::{
    Limit, Route,
    budget::Budget,
    classic::bfs::Seen,
    key::{Key, footprint, retrace},
    route::reversed,
};

/// The puzzle must be solvable.
pub fn bidirectional<K: Key>(puzzle: &Puzzle, budget: &mut Budget) -> Result<Route, Limit> {
    let (mut forward, mut backward) =
        (Side::<K>::new(puzzle.start()), Side::<K>::new(puzzle.goal()));
    let mut meeting = (puzzle.start() == puzzle.goal()).then_some(*puzzle.start());
    loop {
        if let Some(board) = meeting {
            let mut route = forward.route_to(&board);
            route.extend(reversed(&backward.route_to(&board)));
            return Ok(route);
        }
        meeting = if forward.layer.len() <= backward.layer.len() {
            forward.grow(&backward, budget)?
        } else {
            backward.grow(&forward, budget)?
        };
    }
}

struct Side<K> {
    origin: Board,
    seen: FxHashMap<K, Direction>,
    /// The boards farthest from the origin so far.
    layer: Vec<K>,
}

impl<K: Key> Side<K> {
    fn new(origin: &Board) -> Self {
        let key = K::pack(origin);
        Self {
            origin: *origin,
            seen: FxHashMap::from_iter([(key, Direction::Up)]),
            layer: vec![key],
        }
    }

    /// Goes one move farther, and stops at a board that the other side has met.
    fn grow(&mut self, other: &Self, budget: &mut Budget) -> Result<Option<Board>, Limit> {
        let last_layer = std::mem::take(&mut self.layer);
        for key in &last_layer {
            budget.expand()?;
            budget.hold(self.bytes() + other.bytes() + size_of_val(&last_layer[..]))?;
            for (direction, next) in key.unpack(self.origin.size()).successors() {
                if Seen::insert(&mut self.seen, &next, direction) {
                    if other.seen.contains_key(&K::pack(&next)) {
                        return Ok(Some(next));
                    }
                    self.layer.push(K::pack(&next));
                }
            }
        }
        Ok(None)
    }

    fn route_to(&self, board: &Board) -> Route {
        retrace(&self.origin, board, |board| self.seen.came_by(board))
    }

    fn bytes(&self) -> usize {
        self.seen.bytes() + footprint::<K>(self.layer.len(), self.layer.capacity())
    }
}
