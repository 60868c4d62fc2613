//! Which help the game is showing: a hint, the guide, or neither.

use super::Game;
use crate::{
    game::{Advice, Guidance},
    puzzle::Direction,
    tui::hint::Asked,
};

impl Game {
    pub(super) fn wants_hint(&self) -> bool {
        let is_asked = self.hints.asked != Asked::No || self.auto.is_on();
        is_asked
            && !self.is_paused
            && !self.attempt().is_over()
            && !self.attempt().timeline().is_solved()
    }

    /// The shortest route's hint, if it is to be shown now.
    pub(super) fn advice(&self) -> Option<Advice> {
        if !self.wants_hint() || self.guide.is_some() {
            return None;
        }
        self.hints.coach.advice(self.attempt().board())
    }

    pub(super) fn guidance(&self) -> Option<Guidance<'_>> {
        Guidance::of(self.guide.as_ref().filter(|_| !self.is_paused)?, self.attempt().timeline())
    }

    /// The move to point out now.
    pub(super) fn next_move(&self) -> Option<Direction> {
        let guided = self.guidance().filter(|_| self.wants_hint());
        guided.map(|guidance| guidance.step.direction()).or_else(|| Some(self.advice()?.next))
    }

    /// Whether the moves left are charted as the game goes.
    pub(super) fn shows_graph(&self) -> bool {
        self.hints.asked == Asked::Always && self.guide.is_none() && !self.attempt().hides_par()
    }
}
