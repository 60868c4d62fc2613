//! Chooses each drill. The same games, training and seed give the same drills on any machine.

use std::collections::BTreeMap;

use crate::{
    deal::StableRng,
    game::{Drill, Outcome, PastStage, Stage, Statistics, Training, past_stages},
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
    stages: Vec<StageLoss>,
    /// Missed drills return by turns with new ones, however many are due.
    was_a_return: bool,
    placer: Placer,
    rng: StableRng,
}

/// A stage to drill, with all the moves that were lost in it.
struct StageLoss {
    stage: Stage,
    lost: usize,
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
        let mut losses = BTreeMap::<Stage, usize>::new();
        for stage in &past {
            *losses.entry(stage.measured.split.stage.clone()).or_default() += stage.lost;
        }
        if losses.is_empty() {
            losses
                .extend(Stage::usual(&Goal::Last.board(size)).into_iter().map(|stage| (stage, 0)));
        }
        let stages = losses.into_iter().map(|(stage, lost)| StageLoss { stage, lost }).collect();
        let rng = StableRng::new(seed);
        Self {
            size,
            training,
            games: statistics.games,
            past,
            stages,
            was_a_return: false,
            placer,
            rng,
        }
    }

    pub fn note(&mut self, drill: &Drill, outcome: Outcome) {
        self.training.note(drill, outcome);
    }

    /// Whether the last drill dealt is one that was missed.
    pub fn was_a_return(&self) -> bool {
        self.was_a_return
    }

    pub fn deal(&mut self) -> Drill {
        let due = if self.was_a_return { None } else { self.training.due(self.size) };
        self.was_a_return = due.is_some();
        if let Some(drill) = due {
            return Drill { game: self.game_of(drill), ..drill.clone() };
        }
        let placing = self.choose_stage().placing;
        if self.training.done.is_multiple_of(2)
            && let Some(drill) = self.costliest_position(&placing)
        {
            return drill;
        }
        let least = if self.past.is_empty() { FIRST_PAR } else { FIRST_PAR_AFTER_GAMES };
        let par = self.training.par_for(&placing).unwrap_or(0).max(least);
        Drill::fresh(&placing, par, &self.placer, &mut self.rng)
    }

    fn choose_stage(&mut self) -> Stage {
        let is_its_turn = IS_WORST_STAGE[self.training.done % IS_WORST_STAGE.len()];
        match self.worst_stage() {
            Some(worst) if is_its_turn => worst.clone(),
            _ => self.stage_by_lot(),
        }
    }

    /// A player who varies their order comes to one part by several stages, which count together.
    fn worst_stage(&self) -> Option<&Stage> {
        let lost_in = |part| -> usize {
            self.stages.iter().filter(|loss| loss.stage.part == part).map(|loss| loss.lost).sum()
        };
        let losing = self.stages.iter().filter(|loss| loss.lost > 0);
        losing.max_by_key(|loss| (lost_in(loss.stage.part), loss.lost)).map(|loss| &loss.stage)
    }

    /// Each has a ticket for every move lost in it, and a few more so that none is left out.
    fn stage_by_lot(&mut self) -> Stage {
        let free_tickets = 1 + self.past.len() / self.stages.len();
        let mut tickets = Vec::new();
        for StageLoss { stage, lost } in &self.stages {
            tickets.extend(std::iter::repeat_n(stage, free_tickets + lost));
        }
        tickets[self.rng.below(tickets.len())].clone()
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
