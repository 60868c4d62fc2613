//! What the store keeps of unfinished games, and of help.

use std::{fmt, num::ParseIntError, str::FromStr};

use jiff::Timestamp;
use rustc_hash::FxHashSet;

use crate::{
    game::{Attempt, Deal, DealId, JourneyBoard},
    picture::Source,
    puzzle::Puzzle,
};

/// Names one game in its file and in its record, so that it cannot count twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

impl GameId {
    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// An unfinished game.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    /// With its clock stopped.
    pub attempt: Attempt,
    pub saved_at: Timestamp,
    /// The one that was on its tiles.
    pub picture: Option<Source>,
}

#[derive(Debug, Default)]
pub struct Past {
    /// The latest first.
    pub games: Vec<SavedGame>,
    /// Those of them that other windows are playing.
    pub open_elsewhere: FxHashSet<GameId>,
    pub helped: FxHashSet<DealId>,
}

/// A saved game to go on with.
#[derive(Clone, Debug)]
pub enum Wanted {
    LastPlayed,
    /// One of this deal, which begins with this board.
    Deal(Deal, Box<Puzzle>),
    Journey(JourneyBoard),
    /// The player has picked it from the list.
    Chosen(GameId),
}

impl Wanted {
    pub fn is_met_by(&self, game: &SavedGame, last_played: Option<GameId>) -> bool {
        match self {
            Self::LastPlayed => last_played == Some(game.id),
            Self::Deal(deal, puzzle) => game.attempt.is_of(*deal, puzzle),
            &Self::Journey(board) => game.attempt.journey_board() == Some(board),
            Self::Chosen(id) => game.id == *id,
        }
    }
}
