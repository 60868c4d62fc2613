use std::time::Duration;

use jiff::Timestamp;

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
