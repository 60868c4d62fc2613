//! What is known of the distance from each board seen so far to one goal.
//!
//! Searches and moves only ever add facts about particular boards, so a late answer is never a
//! wrong hint: it is simply about another board. Each board's next move leads to one with a smaller
//! upper bound, so while hints are followed the count only falls, and they cannot lead in a circle.

use rustc_hash::FxHashMap;

use crate::{
    puzzle::{Board, Direction},
    search::{DistanceTable, Estimator, LinearConflict},
};

/// The fewest moves a board can need, and the length of the best route known from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: usize,
    pub upper: Option<usize>,
}

impl Bounds {
    /// The distance, if it is proven.
    pub fn exact(self) -> Option<usize> {
        self.upper.filter(|&upper| upper == self.lower)
    }
}

#[derive(Clone, Copy)]
struct Knowledge {
    bounds: Bounds,
    next: Option<Direction>,
}

#[derive(Clone)]
pub struct KnownDistances {
    goal: Board,
    estimator: LinearConflict,
    entries: FxHashMap<Board, Knowledge>,
    /// Whether the table of every board answers, in place of the entries.
    has_table: bool,
}

impl KnownDistances {
    /// Long games on the largest boards gather routes without end; this many boards is 30 MB.
    const CAPACITY: usize = 200_000;

    pub fn new(goal: &Board) -> Self {
        let mut known = Self {
            goal: *goal,
            estimator: LinearConflict::new(goal),
            entries: FxHashMap::default(),
            has_table: false,
        };
        known.entry(goal).bounds.upper = Some(0);
        known
    }

    /// Knows every distance from now on. The size must have a [`DistanceTable`].
    pub fn use_table(&mut self) {
        self.has_table = true;
    }

    pub fn bounds(&self, board: &Board) -> Bounds {
        if self.has_table {
            let distance = DistanceTable::toward(&self.goal).distance(board);
            return Bounds { lower: distance, upper: Some(distance) };
        }
        let unseen = || Bounds { lower: self.estimator.assess(board), upper: None };
        self.entries.get(board).map_or_else(unseen, |entry| entry.bounds)
    }

    /// Whether the move from one board to the next led away from the goal, if that is proven.
    pub fn leads_away(&self, from: &Board, to: &Board) -> Option<bool> {
        Some(self.bounds(to).exact()? > self.bounds(from).exact()?)
    }

    /// The best route known from `board`, which is empty if none is.
    pub fn route(&self, board: &Board) -> impl Iterator<Item = Direction> {
        let mut board = *board;
        std::iter::from_fn(move || {
            let next = if self.has_table {
                *DistanceTable::toward(&self.goal).route(&board).first()?
            } else {
                self.entries.get(&board)?.next?
            };
            board = board.moved(next)?;
            Some(next)
        })
    }

    /// Takes in a route from `start` to the goal, and a proven bound on how short one can be.
    pub fn learn(&mut self, start: &Board, route: &[Direction], lower_bound: usize) {
        let known = &mut self.entry(start).bounds;
        known.lower = known.lower.max(lower_bound);
        if known.upper.is_none_or(|upper| route.len() <= upper) {
            self.link_all(start, route);
        }
    }

    /// Shares what is known among all the boards on a line of moves.
    pub fn link_all(&mut self, start: &Board, moves: &[Direction]) {
        let steps: Vec<_> = start.along(moves).zip(moves.iter().copied()).collect();
        for (board, direction) in steps.iter().rev().chain(&steps) {
            self.link(board, *direction);
        }
    }

    /// Shares what is known between a board and the one a move away: their distances differ by one.
    pub fn link(&mut self, board: &Board, direction: Direction) {
        let Some(other) = board.moved(direction) else { return };
        for (here, there, way) in
            [(board, &other, direction), (&other, board, direction.opposite())]
        {
            let known = self.entry(there).bounds;
            let Knowledge { bounds, next } = self.entry(here);
            bounds.lower = bounds.lower.max(known.lower.saturating_sub(1));
            if let Some(rest) = known.upper
                && bounds.upper.is_none_or(|upper| rest + 1 < upper)
            {
                bounds.upper = Some(rest + 1);
                *next = Some(way);
            }
        }
    }

    /// When full, forgets all but the routes from two boards, and the proofs about those `played`.
    pub fn trim(&mut self, keep: [&Board; 2], played: impl Iterator<Item = Board>) {
        if self.entries.len() > Self::CAPACITY {
            let old = std::mem::replace(self, Self::new(&self.goal));
            let proofs = played.filter_map(|board| Some((board, *old.entries.get(&board)?)));
            self.entries.extend(
                proofs.filter(|(_, entry)| entry.bounds.exact().is_some()).take(Self::CAPACITY / 2),
            );
            for board in keep {
                self.learn(board, &old.route(board).collect::<Vec<_>>(), old.bounds(board).lower);
            }
        }
    }

    fn entry(&mut self, board: &Board) -> &mut Knowledge {
        let unseen = || Knowledge {
            bounds: Bounds { lower: self.estimator.assess(board), upper: None },
            next: None,
        };
        self.entries.entry(*board).or_insert_with(unseen)
    }
}
