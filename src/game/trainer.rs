//! Chooses each drill. The same games, training and seed give the same drills on any machine.

use std::collections::BTreeMap;

use super::{Drill, Outcome, PastStage, Stage, Statistics, Training, past_stages};
use crate::{
    deal::StableRng,
    puzzle::{Goal, Size},
    search::{
        Budget,
        placing::{Placer, Placing},
    },
};

/// Of each five drills, those that are of the stage that has lost the most.
const IS_WORST_STAGE: [bool; 5] = [true, false, true, false, true];
/// The least par of a fresh drill, for a player with no games and for one with some.
const FIRST_PAR: usize = 4;
const FIRST_PAR_AFTER_GAMES: usize = 8;

pub struct Trainer {
    size: Size,
    training: Training,
    /// How many games were finished, at any size.
    games: usize,
    past: Vec<PastStage>,
    /// The stages to drill, each with all the moves lost in it.
    stages: Vec<(Placing, usize)>,
    placer: Placer,
    rng: StableRng,
}

impl Trainer {
    /// It measures the recent games, which takes a moment.
    pub fn new(
        size: Size,
        statistics: &Statistics,
        training: Training,
        placer: Placer,
        seed: u64,
    ) -> Self {
        let past = past_stages(&statistics.recent(size), &placer, &mut Budget::unlimited());
        let mut losses = BTreeMap::<Placing, usize>::new();
        for stage in &past {
            *losses.entry(stage.measured.split.stage.placing.clone()).or_default() += stage.lost;
        }
        let mut stages = Vec::from_iter(losses);
        if stages.is_empty() {
            let usual = Stage::usual(&Goal::Last.board(size));
            stages.extend(usual.into_iter().map(|stage| (stage.placing, 0)));
        }
        let rng = StableRng::new(seed);
        Self { size, training, games: statistics.games, past, stages, placer, rng }
    }

    pub fn note(&mut self, drill: &Drill, outcome: Outcome) {
        self.training.note(drill, outcome);
    }

    /// Whether the next drill is one that was missed.
    pub fn has_one_due(&self) -> bool {
        self.training.due(self.size).is_some()
    }

    pub fn deal(&mut self) -> Drill {
        if let Some(drill) = self.training.due(self.size) {
            return Drill { game: self.game_of(drill), ..drill.clone() };
        }
        let placing = self.choose_stage();
        let from_a_game = self.costliest_position(&placing);
        if let Some(drill) = from_a_game.filter(|_| self.training.done.is_multiple_of(2)) {
            return drill;
        }
        let least = if self.past.is_empty() { FIRST_PAR } else { FIRST_PAR_AFTER_GAMES };
        let par = self.training.par_for(&placing).unwrap_or(0).max(least);
        Drill::fresh(&placing, par, &self.placer, &mut self.rng)
    }

    /// The worst stage on its turns. On the others, each has a chance in step with its losses.
    fn choose_stage(&mut self) -> Placing {
        let worst = self.stages.iter().max_by_key(|(_, lost)| lost).filter(|(_, lost)| *lost > 0);
        if let Some((placing, _)) = worst
            && IS_WORST_STAGE[self.training.done % IS_WORST_STAGE.len()]
        {
            return placing.clone();
        }
        // One that has lost nothing keeps a chance, as if it had lost a move a game.
        let base = 1 + self.past.len() / self.stages.len();
        let mut lot = self.rng.below(self.stages.iter().map(|(_, lost)| base + lost).sum());
        let mut at = 0;
        while let Some(rest) = lot.checked_sub(base + self.stages[at].1) {
            lot = rest;
            at += 1;
        }
        self.stages[at].0.clone()
    }

    fn costliest_position(&self, placing: &Placing) -> Option<Drill> {
        let is_open = |past: &&PastStage| {
            let split = &past.measured.split;
            split.stage.placing == *placing
                && past.lost > 0
                && past.measured.par.moves() > 0
                && past.measured.par.is_proven()
                && !self.training.has_had(&split.start, placing)
        };
        let past = self.past.iter().filter(is_open).max_by_key(|past| past.lost)?;
        Some(Drill { game: Some(self.games - past.earlier), ..Drill::of(&past.measured) })
    }

    /// A game's number changes as more are played, so it is not stored.
    fn game_of(&self, drill: &Drill) -> Option<usize> {
        let is_its = |past: &&PastStage| {
            let split = &past.measured.split;
            split.start == drill.start && split.stage.placing == drill.placing
        };
        self.past.iter().rfind(is_its).map(|past| self.games - past.earlier)
    }
}
