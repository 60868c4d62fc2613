//! A whole game, judged against its own stages and against perfect play.

use std::ops::Range;

use crate::game::{KnownDistances, Moment, StagePar, Timeline, judge, losses, review};

/// A game this near par was not played stage by stage.
const NEAR_PAR: usize = 4;

/// What moves are measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    Stages,
    PerfectPlay,
}

impl Yardstick {
    pub fn other(self) -> Self {
        match self {
            Self::Stages => Self::PerfectPlay,
            Self::PerfectPlay => Self::Stages,
        }
    }
}

pub struct Report {
    whole: Vec<Moment>,
    by_stage: Vec<Moment>,
    /// `None` until they are measured.
    stages: Option<Vec<StagePar>>,
}

/// The one thing to say of a game.
#[derive(Clone, Copy, Debug)]
pub enum Summary<'a> {
    Awaited,
    Perfect,
    Costliest {
        stage: &'a StagePar,
        lost: usize,
    },
    /// No stage lost a move. The game may still be over par.
    NothingLost {
        /// The stages' own moves over par, which all paid later.
        repaid: usize,
        over_par: Option<usize>,
    },
    NoStageFinished,
}

impl Report {
    pub fn new(timeline: &Timeline, known: &KnownDistances) -> Self {
        let whole = review(timeline, known);
        Self { by_stage: whole.iter().map(Moment::unjudged).collect(), whole, stages: None }
    }

    pub fn take_stages(&mut self, stages: Vec<StagePar>) {
        if let Some(last) = stages.last() {
            self.by_stage[last.split.moves.end].bounds.upper = Some(0);
        }
        self.stages = Some(stages);
        self.judge_by_stage(0..self.whole.len());
    }

    /// Takes in what has been proven of some of the moves.
    pub fn judge_again(
        &mut self,
        timeline: &Timeline,
        moves: Range<usize>,
        known: &KnownDistances,
    ) {
        judge(&mut self.whole[moves.start..=moves.end], &timeline.moves()[moves.clone()], known);
        self.judge_by_stage(moves);
    }

    fn judge_by_stage(&mut self, moves: Range<usize>) {
        for stage in self.stages.iter().flatten() {
            let own = &stage.split.moves;
            for at in own.start.max(moves.start)..own.end.min(moves.end) {
                self.by_stage[at] = stage.moment(at, &self.whole[at]);
            }
        }
    }

    pub fn moments(&self, yardstick: Yardstick) -> &[Moment] {
        match yardstick {
            Yardstick::Stages => &self.by_stage,
            Yardstick::PerfectPlay => &self.whole,
        }
    }

    pub fn stages(&self) -> &[StagePar] {
        self.stages.as_deref().unwrap_or_default()
    }

    /// The stage that move `at` belongs to. At the very end, it is the last that had a move.
    pub fn stage_at(&self, at: usize) -> Option<&StagePar> {
        let at = at.min(self.whole.len().checked_sub(2)?);
        self.stages().iter().find(|stage| stage.split.moves.contains(&at))
    }

    pub fn losses(&self, par: Option<usize>) -> Vec<usize> {
        losses(self.stages(), &self.whole, par)
    }

    pub fn summary(&self, par: Option<usize>) -> Summary<'_> {
        let over_par = self.over_par(par);
        // Of equals, the earliest.
        let costliest =
            self.stages().iter().zip(self.losses(par)).rev().max_by_key(|&(_, lost)| lost);
        match costliest {
            _ if over_par == Some(0) => Summary::Perfect,
            _ if self.stages.is_none() => Summary::Awaited,
            _ if self.has_no_stage() => Summary::NoStageFinished,
            Some((stage, lost @ 1..)) => Summary::Costliest { stage, lost },
            _ => {
                let repaid = self.stages().iter().map(StagePar::over_par).sum();
                Summary::NothingLost { repaid, over_par }
            }
        }
    }

    /// The yardstick that has most to teach about this game.
    pub fn first_yardstick(&self, par: Option<usize>) -> Yardstick {
        let is_near_par = self.over_par(par).is_some_and(|over| over <= NEAR_PAR);
        if is_near_par || self.has_no_stage() { Yardstick::PerfectPlay } else { Yardstick::Stages }
    }

    fn has_no_stage(&self) -> bool {
        let is_empty = |stage: &StagePar| stage.split.moves.is_empty();
        self.stages.as_ref().is_some_and(|stages| stages.iter().all(is_empty))
    }

    /// For a game that reached the goal.
    fn over_par(&self, par: Option<usize>) -> Option<usize> {
        let (end, moves) = self.whole.split_last()?;
        let is_solved = end.bounds.exact() == Some(0);
        is_solved.then_some(moves.len().saturating_sub(par?))
    }
}
