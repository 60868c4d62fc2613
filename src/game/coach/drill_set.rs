//! Training comes in sets, each of which ends with how it went.

use crate::game::{Drill, Outcome, Part};

#[derive(Default)]
pub struct DrillSet {
    pub done: Vec<DoneDrill>,
}

pub struct DoneDrill {
    pub part: Option<Part>,
    pub par: usize,
    pub outcome: Outcome,
    pub gain: Option<Gain>,
}

/// A way in which a drill that was met shows progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// It had been missed before.
    Mended,
    /// It is a position that cost moves in a game.
    BeatsOwnGame,
    /// It raised the par of its stage's next drill.
    StepUp,
}

impl DrillSet {
    pub const DRILLS: usize = 5;

    pub fn note(&mut self, drill: &Drill, outcome: Outcome, gain: Option<Gain>) {
        self.done.push(DoneDrill { part: drill.part(), par: drill.par.moves(), outcome, gain });
    }

    pub fn met(&self) -> usize {
        self.done.iter().filter(|drill| drill.outcome == Outcome::Met).count()
    }

    pub fn is_complete(&self) -> bool {
        self.done.len() >= Self::DRILLS
    }
}
