//! A whole game, judged: what each stage lost, and the moments that explain it.

use std::cmp::Reverse;

use super::{GoalDistances, Moment, StageLoss, moments, stage_losses};
use crate::{game::Timeline, search::placing::Placer};

/// More would not be remembered.
const MOMENTS_SHOWN: usize = 3;

pub struct Report {
    pub par: Option<usize>,
    /// For a game that reached the goal, if its par is proven.
    pub over_par: Option<usize>,
    pub stages: Vec<StageLoss>,
    /// The costliest first. No two share a move, so what they save adds up.
    pub moments: Vec<Moment>,
}

impl Report {
    pub fn of(timeline: &Timeline, distances: &mut GoalDistances, placer: &Placer) -> Self {
        let stages = stage_losses(timeline, distances);
        let mut moments = moments::find(timeline, &stages, distances, placer);
        moments.sort_by_key(|moment| (Reverse(moment.saves), moment.moves.start));
        let is_in_reach = stages.iter().all(|stage| stage.lost.is_some());
        let par = if is_in_reach { distances.of(timeline.puzzle().start()) } else { None };
        let over_par = par
            .filter(|_| timeline.is_solved())
            .map(|par| timeline.moves().len().saturating_sub(par));
        Self { par, over_par, stages, moments }
    }

    pub fn shown_moments(&self) -> &[Moment] {
        &self.moments[..self.moments.len().min(MOMENTS_SHOWN)]
    }

    /// What the moments that are not shown save together.
    pub fn saved_by_smaller_moments(&self) -> usize {
        self.moments.iter().skip(MOMENTS_SHOWN).map(|moment| moment.saves).sum()
    }

    /// The moves over par that no moment explains. Only planning across stages saves them.
    pub fn unexplained(&self) -> usize {
        let saved = self.moments.iter().map(|moment| moment.saves).sum();
        self.over_par.unwrap_or(0).saturating_sub(saved)
    }
}
