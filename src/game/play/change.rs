//! What a session asks to have stored.

use jiff::Timestamp;

use crate::{
    game::{Attempt, DealId, GameId, Record, SavedGame},
    puzzle::Puzzle,
};

#[derive(Clone, Debug)]
pub enum Change {
    Save(SavedGame),
    /// The game stays saved, and any window may take it up.
    PutAway(GameId),
    Finish(GameId, Record),
    /// With its DNF, if it is one.
    GiveUp(GameId, Option<Record>),
    MarkHelped(DealId),
    /// Help on a board is help on every saved game that has it.
    MarkBoardHelped(Puzzle),
}

/// What the store knows of a game from other windows, and its own window did not.
#[derive(Clone, Copy, Debug)]
pub enum News {
    Helped(DealId),
    /// At its first move, its deal was under way in another game.
    SecondTry(GameId),
}

impl Change {
    /// The attempt's clock must be stopped.
    pub fn giving_up(id: GameId, attempt: Attempt, time: Timestamp) -> Self {
        Self::GiveUp(id, attempt.counts_as_dnf().then(|| Record::of(attempt, time)))
    }
}
