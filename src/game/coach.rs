//! Decides which position is most worth searching, and gives advice from what has been found.

use rustc_hash::FxHashSet;

use super::{Attempt, KnownDistances, Timeline};
use crate::{
    deal::Difficulty,
    puzzle::{Board, Direction},
    search::{Solution, Tier},
};

/// What the screen has a use for, beyond par.
#[derive(Clone, Copy)]
pub struct Needs {
    pub hint: bool,
    pub history: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub next: Direction,
    pub moves_left: usize,
    pub is_proven: bool,
}

#[derive(Clone)]
pub struct Coach {
    pub known: KnownDistances,
    /// Boards whose search has ended, with a proof or without.
    pub searched: FxHashSet<Board>,
}

impl Coach {
    pub fn new(goal: &Board) -> Self {
        Self { known: KnownDistances::new(goal), searched: FxHashSet::default() }
    }

    /// Where a proof is instant, no guess is shown in the meantime.
    pub fn advice(&self, board: &Board) -> Option<Advice> {
        let bounds = self.known.bounds(board);
        let is_proven = bounds.exact().is_some();
        let advice =
            Advice { next: self.known.route(board).next()?, moves_left: bounds.upper?, is_proven };
        (is_proven || Tier::of(board.size()) > Tier::Instant).then_some(advice)
    }

    /// The position for a hint, else the start for par, else one of the history.
    pub fn most_wanted(&self, timeline: &Timeline, needs: Needs) -> Option<Board> {
        let is_unproven = |board: &Board| self.known.bounds(board).exact().is_none();
        let is_open = |board: &Board| is_unproven(board) && !self.searched.contains(board);
        // Backwards, since nearer boards are easier, and no further than the first that is too hard.
        let in_history = || timeline.positions().filter(is_unproven).last().filter(is_open);
        (needs.hint.then_some(*timeline.board()).filter(is_open))
            .or(Some(*timeline.puzzle().start()).filter(is_open))
            .or_else(|| needs.history.then(in_history)?)
    }

    /// Takes in a route from `board`, and passes what it shows along the game's moves.
    pub fn learn(&mut self, board: &Board, solution: &Solution, timeline: &Timeline) {
        let start = timeline.puzzle().start();
        self.known.trim([start, timeline.board()]);
        self.known.learn(board, solution.moves(), solution.lower_bound());
        self.known.link_all(start, timeline.moves());
    }

    /// The shortest length from the start, if it is proven.
    pub fn par(&self, attempt: &Attempt) -> Option<usize> {
        match attempt.deal().map(|deal| deal.difficulty) {
            Some(Difficulty::Moves(moves)) => Some(moves),
            _ => self.known.bounds(attempt.puzzle().start()).exact(),
        }
    }
}
