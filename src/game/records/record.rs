use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    time::Duration,
};

use jiff::Timestamp;
use rustc_hash::FxHashSet;

use crate::game::{Attempt, GameMode, Score};

/// A game that was finished, or one that began ranked and was given up.
#[derive(Clone, Debug)]
pub struct Record {
    pub attempt: Attempt,
    pub finished: Timestamp,
    /// The shortest length of all its boards together, if it was proven.
    pub par: Option<usize>,
}

impl Record {
    /// With no par yet. The attempt's clock must be stopped.
    pub fn of(attempt: Attempt, finished: Timestamp) -> Self {
        Self { attempt, finished, par: None }
    }

    /// Whether it counts toward bests and averages. `is_repeat` if an earlier record is of its deal.
    pub fn is_ranked(&self, is_repeat: bool) -> bool {
        match self.score() {
            Score::Time(_) | Score::Moves { .. } => self.attempt.is_ranked(is_repeat),
            Score::Dnf => self.attempt.counts_as_dnf() && !is_repeat,
        }
    }

    /// For a win whose par is proven.
    pub fn over_par(&self) -> Option<usize> {
        Some(self.length().saturating_sub(self.par?)).filter(|_| self.attempt.is_solved())
    }

    pub fn time(&self) -> Duration {
        self.attempt.clock().banked()
    }

    pub fn score(&self) -> Score {
        match self.attempt.mode() {
            _ if !self.attempt.is_solved() => Score::Dnf,
            Some(GameMode::Fewest) => Score::Moves { thousandths: 1000 * self.length() as u64 },
            _ => Score::Time(self.time()),
        }
    }

    pub fn length(&self) -> usize {
        self.attempt.length()
    }
}

/// The deals of the records seen so far. Each is kept as a hash, to fit millions.
#[derive(Default)]
pub struct PlayedDeals(FxHashSet<u64>);

impl PlayedDeals {
    /// Whether an earlier record is of the same deal.
    pub fn is_repeat(&mut self, record: &Record) -> bool {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        record.attempt.deal_id().is_some_and(|id| !self.0.insert(hasher.hash_one(id)))
    }
}
