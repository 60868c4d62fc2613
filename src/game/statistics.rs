//! Bests, averages and the daily streak, from the records in the order they were made.

use std::{collections::BTreeMap, time::Duration};

use jiff::civil::Date;
use rustc_hash::FxHashSet;

use super::{Attempt, Record, repeats};
use crate::{deal::Difficulty, puzzle::Size};

/// A size and a level. Boards that the player brought have no level.
pub type GroupKey = (Size, Option<Difficulty>);

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub groups: BTreeMap<GroupKey, Group>,
    /// Days in a row with the daily deal finished, up to today or yesterday.
    pub streak: usize,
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
    pub times: Vec<Duration>,
    pub best_time: Option<Duration>,
    /// Among the games without undo.
    pub fewest_moves: Option<usize>,
    moves: usize,
    /// The sums of moves and of par, over the games that have a par.
    against_par: (usize, usize),
}

impl Statistics {
    pub fn group_of(attempt: &Attempt) -> GroupKey {
        (attempt.puzzle().size(), attempt.deal().map(|deal| deal.difficulty))
    }

    pub fn of(records: &[Record], today: Date) -> Self {
        let mut statistics = Self::default();
        let mut days = FxHashSet::default();
        for (record, is_repeat) in records.iter().zip(repeats(records)) {
            let attempt = &record.attempt;
            let group = statistics.groups.entry(Self::group_of(attempt)).or_default();
            group.games += 1;
            days.extend(attempt.deal().and_then(|deal| deal.daily));
            statistics.latest =
                if attempt.is_ranked(is_repeat) { group.count(record) } else { Bests::default() };
        }
        let last_day = if days.contains(&today) { Some(today) } else { today.yesterday().ok() };
        statistics.streak = std::iter::successors(last_day, |day| day.yesterday().ok())
            .take_while(|day| days.contains(day))
            .count();
        statistics
    }
}

impl Group {
    fn count(&mut self, record: &Record) -> Bests {
        self.times.push(record.time());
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
        let seconds: f64 = self.times.iter().map(Duration::as_secs_f64).sum();
        (seconds > 0.0).then(|| self.moves as f64 / seconds)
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
