//! Bests, averages and the daily streak, from the records in the order they were made.

use std::{collections::BTreeMap, time::Duration};

use jiff::{ToSpan, civil::Date};
use rustc_hash::FxHashSet;

use super::{Attempt, PlayedDeals, Record};
use crate::{deal::Difficulty, puzzle::Size};

const RECENT: usize = 200;

/// A size and a level. Boards that the player brought have no level.
pub type GroupKey = (Size, Option<Difficulty>);

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub groups: BTreeMap<GroupKey, Group>,
    dailies: FxHashSet<Date>,
    /// What the last game beat.
    pub latest: Bests,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub time: bool,
    pub moves: bool,
}

/// All but `games` is of the games that count: unassisted first tries at dealt boards.
#[derive(Clone, Debug, Default)]
pub struct Group {
    pub games: usize,
    pub ranked: usize,
    /// At least the last [`RECENT`].
    pub times: Vec<Duration>,
    pub best_time: Option<Duration>,
    /// Among the games without undo.
    pub fewest_moves: Option<usize>,
    moves: usize,
    seconds: f64,
    /// The sums of moves and of par, over the games that have a par.
    against_par: (usize, usize),
}

impl Statistics {
    pub fn group_of(attempt: &Attempt) -> GroupKey {
        (attempt.puzzle().size(), attempt.deal().map(|deal| deal.difficulty))
    }

    pub fn of(records: &[Record]) -> Self {
        let (mut statistics, mut played) = (Self::default(), PlayedDeals::default());
        records.iter().for_each(|record| statistics.add(record, played.is_repeat(record)));
        statistics
    }

    pub fn add(&mut self, record: &Record, is_repeat: bool) {
        let attempt = &record.attempt;
        let group = self.groups.entry(Self::group_of(attempt)).or_default();
        group.games += 1;
        self.dailies.extend(attempt.deal().and_then(|deal| deal.daily));
        self.latest =
            if attempt.is_ranked(is_repeat) { group.count(record) } else { Bests::default() };
    }

    /// Days in a row with the daily deal finished, up to yesterday or later: after a flight west,
    /// the last may be a day or two ahead.
    pub fn streak(&self, today: Date) -> usize {
        let is_done = |day: &Date| self.dailies.contains(day);
        let last = (-1..=2)
            .rev()
            .filter_map(|days: i32| today.checked_add(days.days()).ok())
            .find(is_done);
        std::iter::successors(last, |day| day.yesterday().ok()).take_while(is_done).count()
    }
}

impl Group {
    fn count(&mut self, record: &Record) -> Bests {
        if self.times.len() == 2 * RECENT {
            self.times.drain(..RECENT);
        }
        self.times.push(record.time());
        self.ranked += 1;
        self.seconds += record.time().as_secs_f64();
        self.moves += record.length();
        if let Some(par) = record.par {
            self.against_par = (self.against_par.0 + record.length(), self.against_par.1 + par);
        }
        Bests {
            time: lowers(&mut self.best_time, record.time()),
            moves: !record.attempt.marks().used_undo
                && lowers(&mut self.fewest_moves, record.length()),
        }
    }

    /// Moves played for each move of par.
    pub fn moves_to_par(&self) -> Option<f64> {
        let (moves, par) = self.against_par;
        (par > 0).then(|| moves as f64 / par as f64)
    }

    pub fn tiles_a_second(&self) -> Option<f64> {
        (self.seconds > 0.0).then(|| self.moves as f64 / self.seconds)
    }

    /// The mean of the last `count` times without the best and the worst, as speed-solvers reckon.
    pub fn average_of(&self, count: usize) -> Option<Duration> {
        let mut times = self.times[self.times.len().checked_sub(count)?..].to_vec();
        times.sort_unstable();
        Some(times[1..count - 1].iter().sum::<Duration>() / (count as u32 - 2))
    }
}

/// Keeps the lower value, and returns whether an earlier one was beaten.
fn lowers<T: Ord + Copy>(best: &mut Option<T>, value: T) -> bool {
    let beats = best.is_some_and(|best| value < best);
    *best = Some(best.map_or(value, |best| best.min(value)));
    beats
}
