use std::time::Duration;

use jiff::Timestamp;
use rustc_hash::FxHashSet;

use super::Game;

/// A finished game.
#[derive(Clone, Debug)]
pub struct Record {
    pub game: Game,
    pub finished: Timestamp,
    /// The shortest length, if it was proven.
    pub par: Option<usize>,
}

impl Record {
    pub fn time(&self) -> Duration {
        self.game.clock.banked()
    }

    pub fn length(&self) -> usize {
        self.game.moves().len()
    }
}

/// Whether each was a first try. A deal that was finished before is none, which its game cannot know.
pub fn first_tries(records: &[Record]) -> impl Iterator<Item = bool> {
    let mut finished = FxHashSet::default();
    records.iter().map(move |Record { game, .. }| {
        game.deal.is_none_or(|deal| finished.insert((deal.seed, game.puzzle()))) && game.first_try
    })
}
