use super::{JourneyBoard, JourneyProgress};
use crate::game::{Attempt, Statistics};

/// The one thing to do after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOn {
    NewDeal,
    Map,
    Board(JourneyBoard),
}

impl WayOn {
    /// `statistics` have this game in them. A player's first win leads to the journey.
    pub fn after(
        game: &Attempt,
        journey: &JourneyProgress,
        statistics: Option<&Statistics>,
    ) -> Self {
        if let Some(board) = game.journey_board() {
            return journey.next_after(board).map_or(Self::Map, Self::Board);
        }
        let is_first_win = game.is_solved() && statistics.is_some_and(|all| all.games == 1);
        if is_first_win && game.mode().is_none() { Self::Map } else { Self::NewDeal }
    }
}
