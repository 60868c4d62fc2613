//! The hint: the next move of a shortest route, and how many moves are left.
//!
//! A key only records that a hint is wanted. At the next update, `tui/analysis.rs` sees that and starts
//! a search on a worker thread: for a 3×3, the IDA* of `search/optimal/idastar.rs`. Its route goes to the
//! `Coach`, which `advice` asks at each frame. `hint_box.rs` puts the answer in words.

use super::{Game, Mode};
use crate::{
    game::{Advice, Guidance},
    puzzle::Direction,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hints {
    Off,
    /// Until the next move.
    Once,
    Always,
}

impl Game {
    pub(super) fn ask_for(&mut self, hints: Hints) {
        self.analysis.forgive();
        self.hints = self.hints.max(hints);
    }

    /// For a move, or another game.
    pub(super) fn spend_hint(&mut self) {
        if self.hints == Hints::Once {
            self.hints = Hints::Off;
        }
    }

    pub(super) fn wants_hint(&self) -> bool {
        (self.hints != Hints::Off || self.mode.is_auto())
            && self.mode != Mode::Paused
            && !self.attempt().is_over()
            && !self.attempt().timeline().is_solved()
    }

    /// The shortest route's hint, if it is to be shown now.
    pub(super) fn advice(&self) -> Option<Advice> {
        (self.wants_hint() && self.guide.is_none())
            .then(|| self.analysis.coach.advice(self.attempt().board()))?
    }

    pub(super) fn guidance(&self) -> Option<Guidance<'_>> {
        Guidance::of(
            self.guide.as_ref().filter(|_| self.mode != Mode::Paused)?,
            self.attempt().timeline(),
        )
    }

    /// The move to point out now.
    pub(super) fn next_move(&self) -> Option<Direction> {
        let guided = self.guidance().filter(|_| self.wants_hint());
        guided.map(|guidance| guidance.step.direction()).or_else(|| Some(self.advice()?.next))
    }

    /// Whether each move is judged against the shortest route as it is made.
    pub(super) fn shows_mistakes(&self) -> bool {
        self.hints == Hints::Always && self.guide.is_none() && !self.attempt().hides_par()
    }
}
