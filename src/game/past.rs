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

/// In the order in which games are resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// Its window has closed, and it was the last to be saved.
    Saved,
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
    pub fn game_to_resume(&self) -> Option<&SavedGame> {
        self.games.iter().min_by_key(|game| game.place)
    }

    /// That window's game is played on here, which displaces the others.
    pub(super) fn take_over(&mut self, window: WindowId) {
        self.games.retain(|game| game.window != window);
        for game in &mut self.games {
            game.place = game.place.max(Place::Displaced);
        }
    }
}
