use std::time::Duration;

use jiff::Timestamp;
use rustc_hash::FxHashSet;

use super::Attempt;

/// A finished game.
#[derive(Clone, Debug)]
pub struct Record {
    pub attempt: Attempt,
    pub finished: Timestamp,
    /// The shortest length, if it was proven.
    pub par: Option<usize>,
}

impl Record {
    pub fn time(&self) -> Duration {
        self.attempt.clock().banked()
    }

    pub fn length(&self) -> usize {
        self.attempt.moves().len()
    }
}

/// For each record, whether an earlier one is of the same deal.
pub fn repeats(records: &[Record]) -> impl Iterator<Item = bool> {
    let mut played = FxHashSet::default();
    records.iter().map(move |record| record.attempt.deal_id().is_some_and(|id| !played.insert(id)))
}
