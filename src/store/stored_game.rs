//! The fields that the saved game and a record share.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Clock, Deal, Game},
    puzzle::{Direction, Puzzle},
};

/// The format of both.
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    version: u64,
    start: String,
    goal: String,
    deal: Option<Deal>,
    millis: u64,
    assisted: bool,
    used_undo: bool,
    first_try: bool,
}

/// Whether a line is JSON with a version that this release does not know.
pub fn is_newer(line: &str) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    serde_json::from_str(line).is_ok_and(|Versioned { version }| version > VERSION)
}

impl StoredGame {
    /// The game's clock must be stopped.
    pub fn of(game: &Game) -> Self {
        Self {
            version: VERSION,
            start: game.puzzle().start().to_string(),
            goal: game.puzzle().goal().to_string(),
            deal: game.deal,
            millis: game.clock.banked().as_millis() as u64,
            assisted: game.assisted,
            used_undo: game.used_undo,
            first_try: game.first_try,
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let puzzle = Puzzle::new(self.start.parse().ok()?, self.goal.parse().ok()?).ok()?;
        (self.version == VERSION && puzzle.is_solvable()).then_some(puzzle)
    }

    /// Replays the letters for as long as they are legal moves, and undoes all after `played`.
    pub fn replay(&self, letters: &str, played: usize) -> Option<Game> {
        let mut game = Game::new(self.puzzle()?, self.deal);
        letters
            .chars()
            .map_while(|letter| game.play(Direction::from_letter(letter)?))
            .for_each(drop);
        game.rewind(played);
        game.clock = Clock::stopped_at(Duration::from_millis(self.millis));
        (game.assisted, game.used_undo, game.first_try) =
            (self.assisted, self.used_undo, self.first_try);
        Some(game)
    }
}
