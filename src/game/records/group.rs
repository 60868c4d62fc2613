//! The statistics of one size, level and mode.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use crate::{
    game::{AVERAGES, GameMode, Part, Record, Score, Timeline, splits},
    puzzle::Puzzle,
};

/// At least this many games and scores are kept, and at most twice as many.
const RECENT: usize = 100;

/// What a game beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub time: bool,
    pub moves: bool,
    /// By [`AVERAGES`].
    pub averages: [bool; 3],
}

#[derive(Clone, Debug)]
pub struct PastGame {
    pub record: Arc<Record>,
    pub is_ranked: bool,
    /// How many games of any group were finished before it.
    pub earlier: usize,
}

impl PastGame {
    /// Its boards of the group's size. A relay's smaller ones have other stages.
    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        let attempt = &self.record.attempt;
        attempt
            .timelines()
            .filter(|timeline| timeline.puzzle().size() == attempt.first_puzzle().size())
    }

    /// Whether it was finished with no help, and so shows how the player plays.
    pub fn is_own_win(&self) -> bool {
        self.record.attempt.is_solved() && !self.record.attempt.marks().assisted
    }
}

/// All but `games` and `recent` is of the games that count: unassisted first tries at dealt boards.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// Those finished.
    pub games: usize,
    /// DNFs included.
    pub ranked: usize,
    pub dnfs: usize,
    pub recent: Vec<PastGame>,
    pub scores: Vec<Score>,
    pub best_time: Option<Duration>,
    /// Among the games without undo.
    pub fewest_moves: Option<usize>,
    /// By [`AVERAGES`].
    pub best_averages: [Option<Score>; 3],
    moves: usize,
    seconds: f64,
    /// The sums of moves and of par, over the games that have a par.
    moves_with_par: usize,
    pars: usize,
}

impl Group {
    pub(super) fn add(&mut self, game: PastGame) -> Bests {
        let is_finished = game.record.attempt.is_solved();
        let bests = if game.is_ranked { self.count(&game.record) } else { Bests::default() };
        self.games += usize::from(is_finished);
        if is_finished || game.is_ranked {
            keep(&mut self.recent, game);
        }
        bests
    }

    /// Among the recent games.
    pub(super) fn best_stars_on(&self, puzzle: &Puzzle) -> usize {
        let records = self.recent.iter().map(|game| &game.record);
        let same = records.filter(|record| record.attempt.first_puzzle() == puzzle);
        same.map(|record| record.attempt.stars(record.par)).max().unwrap_or(0)
    }

    fn count(&mut self, record: &Record) -> Bests {
        keep(&mut self.scores, record.score());
        self.ranked += 1;
        self.dnfs += usize::from(record.score() == Score::Dnf);
        let averages = std::array::from_fn(|at| {
            let average = self.average_of(AVERAGES[at]);
            average.is_some_and(|average| lowers(&mut self.best_averages[at], average))
        });
        if record.score() == Score::Dnf {
            return Bests::default();
        }
        let time = record.time();
        self.moves += record.length();
        self.seconds += time.as_secs_f64();
        if let Some(par) = record.par {
            self.moves_with_par += record.length();
            self.pars += par;
        }
        // Where moves are the score, undo is free and time is nothing.
        let is_timed = record.score().time().is_some();
        let moves_count = !is_timed || !record.attempt.marks().used_undo;
        let moves = moves_count && lowers(&mut self.fewest_moves, record.length());
        Bests { time: is_timed && lowers(&mut self.best_time, time), moves, averages }
    }

    /// Moves played for each move of par.
    pub fn moves_to_par(&self) -> Option<f64> {
        (self.pars > 0).then(|| self.moves_with_par as f64 / self.pars as f64)
    }

    pub fn tiles_a_second(&self) -> Option<f64> {
        (self.seconds > 0.0).then(|| self.moves as f64 / self.seconds)
    }

    pub fn average_of(&self, count: usize) -> Option<Score> {
        Score::average(&self.scores, count)
    }

    /// The part that took longest over the last twelve ranked wins, and its mean time.
    pub fn slowest_part(&self) -> Option<(Part, Duration)> {
        let wins = self
            .recent
            .iter()
            .rev()
            .filter(|game| game.is_ranked && game.record.attempt.is_solved())
            // Their first stage has the study, or the earlier tries, in its time.
            .filter(|game| !game.record.attempt.mode().is_some_and(GameMode::is_handed_in));
        let mut totals = BTreeMap::<Part, (Duration, u32)>::new();
        for split in wins.take(12).flat_map(|game| game.timelines().flat_map(splits)) {
            if let Some(time) = split.time {
                let (total, count) = totals.entry(split.stage.part).or_default();
                *total += time;
                *count += 1;
            }
        }
        let (part, (total, count)) = totals.into_iter().max_by_key(|&(_, (total, _))| total)?;
        Some((part, total / count))
    }
}

pub(super) fn keep<T>(recent: &mut Vec<T>, item: T) {
    if recent.len() == 2 * RECENT {
        recent.drain(..RECENT);
    }
    recent.push(item);
}

/// Keeps the lower value, and returns whether an earlier one was beaten.
fn lowers<T: Ord + Copy>(best: &mut Option<T>, value: T) -> bool {
    let beats = best.is_some_and(|best| value < best);
    *best = Some(best.map_or(value, |best| best.min(value)));
    beats
}
