//! A*: always expand the board whose moves so far plus estimated moves left are fewest.
//!
//! The estimate is never too high, so when the goal comes off the queue nothing left on it can lead
//! to a shorter route. A board is not settled when it is first queued: a shorter path to it may
//! turn up later, and then it is queued again.

use std::{cmp::Ordering, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use crate::puzzle::{Direction, Puzzle};
use crate::search::{
    Limit, Route,
    budget::Budget,
    heuristic::{Estimator, Slide},
    key::{Key, footprint, map_footprint, retrace},
};

/// The puzzle must be solvable.
pub fn astar<K: Key, E: Estimator>(
    puzzle: &Puzzle,
    estimator: &E,
    budget: &mut Budget,
) -> Result<Route, Limit> {
    let (start, goal) = (K::pack(puzzle.start()), K::pack(puzzle.goal()));
    let mut best: FxHashMap<K, (u16, Direction)> =
        FxHashMap::from_iter([(start, (0, Direction::Up))]);
    let mut queue =
        BinaryHeap::from([Open::<K, E>::new(start, 0, estimator.assess(puzzle.start()))]);
    while let Some(Open { key, moves, estimate, .. }) = queue.pop().filter(|open| open.key != goal)
    {
        if best[&key].0 < moves {
            continue;
        }
        budget.expand()?;
        budget
            .hold(map_footprint(&best) + footprint::<Open<K, E>>(queue.len(), queue.capacity()))?;
        let board = key.unpack(puzzle.size());
        for (direction, next) in board.successors() {
            let known = best.entry(K::pack(&next)).or_insert((u16::MAX, direction));
            if moves + 1 < known.0 {
                *known = (moves + 1, direction);
                let slide = Slide::on(&board, direction, next.blank());
                queue.push(Open::new(
                    K::pack(&next),
                    moves + 1,
                    estimator.after(&estimate, &board, slide),
                ));
            }
        }
    }
    Ok(retrace(puzzle.start(), puzzle.goal(), |board| best[&K::pack(board)].1))
}

/// A board on the queue.
struct Open<K, E: Estimator> {
    key: K,
    moves: u16,
    total: u16,
    estimate: E::State,
}

impl<K, E: Estimator> Open<K, E> {
    fn new(key: K, moves: u16, estimate: E::State) -> Self {
        Self { key, moves, total: moves + E::moves(&estimate) as u16, estimate }
    }
}

/// The greatest comes off first: the lowest total and, among those, the one farthest along.
impl<K, E: Estimator> Ord for Open<K, E> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.total.cmp(&self.total).then(self.moves.cmp(&other.moves))
    }
}

impl<K, E: Estimator> PartialOrd for Open<K, E> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K, E: Estimator> PartialEq for Open<K, E> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<K, E: Estimator> Eq for Open<K, E> {}
