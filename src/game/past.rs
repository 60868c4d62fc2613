//! What a window finds in the store when it opens.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Attempt, DealId};

/// One run of the program. Each has a saved game of its own, so that none overwrites another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowId(pub u32);

/// An unfinished game, and the window that saved it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub window: WindowId,
    pub place: Place,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Its window has closed, and it was the last to be saved.
    Latest,
    /// Its window has closed, and another has saved since.
    Displaced,
    /// Its window is still open.
    Open,
}

#[derive(Debug, Default)]
pub struct Past {
    /// The latest first.
    pub games: Vec<SavedGame>,
    pub helped: FxHashSet<DealId>,
}

impl Past {
    /// What a plain launch opens. An open window's game is its own.
    pub fn game_to_resume(&self) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.place != Place::Open)
    }
}

/// The saved game of a deal that matters most: one that can go on here, and then one at stake.
pub(super) fn saved_try_at(deal: DealId, games: &[SavedGame]) -> Option<&SavedGame> {
    let tries = games.iter().filter(|game| game.attempt.deal_id() == Some(deal));
    tries.min_by_key(|game| (game.place == Place::Open, !game.attempt.is_at_stake()))
}
