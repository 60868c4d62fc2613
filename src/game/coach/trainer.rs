//! Chooses each drill. The same games, training and seed give the same drills on any machine.

use std::collections::BTreeMap;

use crate::{
    deal::StableRng,
    game::{Drill, Gain, Outcome, PastGame, Report, Stage, Statistics, Training, past_boards},
    puzzle::{Goal, Size},
    search::{
        Options,
        placing::{Placer, Placing},
    },
};

/// Of each five drills, those that are of the stage whose moments save the most.
const IS_WORST_STAGE: [bool; 5] = [true, false, true, false, true];
/// The least par of a fresh drill, for a player with no games and for one with some.
const FIRST_PAR: usize = 4;
const FIRST_PAR_AFTER_GAMES: usize = 8;

pub struct Trainer {
    size: Size,
    training: Training,
    has_games: bool,
    /// The moments of the recent games, each with what it saves.
    moments: Vec<(Drill, usize)>,
    /// The lottery tickets that every stage has, so that none is left out.
    free_tickets: usize,
    /// Each stage to drill, with all that its moments save.
    savings: BTreeMap<Stage, usize>,
    /// Missed drills return by turns with new ones, however many are due.
    was_a_return: bool,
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
        limits: &Options,
        seed: u64,
    ) -> Self {
        let games = statistics.recent(size);
        let mut savings = BTreeMap::<Stage, usize>::new();
        let mut moments = Vec::new();
        let mut stages_played = 0;
        for mut board in past_boards(&games, limits) {
            let report = Report::of(board.timeline, &mut board.distances, &placer);
            for split in report.stages.into_iter().map(|stage| stage.split) {
                let own = report
                    .moments
                    .iter()
                    .filter(|moment| split.moves.contains(&moment.moves.start));
                *savings.entry(split.stage).or_default() +=
                    own.map(|moment| moment.saves).sum::<usize>();
                stages_played += 1;
            }
            let game = Some(statistics.games - board.earlier);
            moments.extend(
                report
                    .moments
                    .into_iter()
                    .map(|moment| (Drill { game, ..moment.drill }, moment.saves)),
            );
        }
        if savings.is_empty() {
            savings
                .extend(Stage::usual(&Goal::Last.board(size)).into_iter().map(|stage| (stage, 0)));
        }
        let free_tickets = 1 + stages_played / savings.len();
        let has_games = games.iter().any(PastGame::is_own_win);
        let rng = StableRng::new(seed);
        Self {
            size,
            training,
            has_games,
            moments,
            free_tickets,
            savings,
            was_a_return: false,
            placer,
            rng,
        }
    }

    /// Takes the last drill dealt, and returns the progress that it shows.
    pub fn note(&mut self, drill: &Drill, outcome: Outcome) -> Option<Gain> {
        let before = self.training.par_for(&drill.placing);
        self.training.note(drill, outcome);
        match outcome {
            Outcome::Missed => None,
            Outcome::Met if self.was_a_return => Some(Gain::Mended),
            Outcome::Met if drill.game.is_some() => Some(Gain::BeatsOwnGame),
            Outcome::Met => {
                (self.training.par_for(&drill.placing) > before).then_some(Gain::StepUp)
            }
        }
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
        let least = if self.has_games { FIRST_PAR_AFTER_GAMES } else { FIRST_PAR };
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
        let saved_in = |part| -> usize {
            let own = self.savings.iter().filter(|(stage, _)| stage.part == part);
            own.map(|(_, saved)| saved).sum()
        };
        let wasteful = self.savings.iter().filter(|&(_, &saved)| saved > 0);
        let (worst, _) = wasteful.max_by_key(|&(stage, &saved)| (saved_in(stage.part), saved))?;
        Some(worst)
    }

    /// Each has a ticket for every move that its moments save.
    fn stage_by_lot(&mut self) -> Stage {
        let mut tickets = Vec::new();
        for (stage, saved) in &self.savings {
            tickets.extend(std::iter::repeat_n(stage, self.free_tickets + saved));
        }
        tickets[self.rng.below(tickets.len())].clone()
    }

    fn costliest_position(&self, placing: &Placing) -> Option<Drill> {
        let is_open = |(drill, _): &&(Drill, usize)| {
            drill.placing == *placing
                && drill.par.moves() > 0
                && !self.training.has_had(&drill.start, placing)
        };
        self.moments
            .iter()
            .filter(is_open)
            .max_by_key(|(_, saves)| saves)
            .map(|(drill, _)| drill.clone())
    }

    /// A game's number changes as more are played, so it is not stored.
    fn game_of(&self, drill: &Drill) -> Option<usize> {
        let is_its = |past: &&Drill| past.start == drill.start && past.placing == drill.placing;
        self.moments.iter().map(|(past, _)| past).rfind(is_its)?.game
    }
}
