//! The fields that the saved game and a record share.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::versions;
use crate::{
    game::{Attempt, Deal, Marks, Timeline},
    puzzle::{Direction, Puzzle, notation::read_plain_board},
};

/// The format of both.
pub const VERSION: u64 = 3;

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
    /// From version 3.
    began_ranked: Option<bool>,
}

/// Whether a line is JSON with a version that this release does not know.
pub fn is_newer(line: &str) -> bool {
    versions::is_newer(line, VERSION)
}

impl StoredGame {
    /// Its clock must be stopped.
    pub fn of(attempt: &Attempt) -> Self {
        let Marks { assisted, used_undo, first_try, began_ranked } = attempt.marks();
        Self {
            version: VERSION,
            start: attempt.puzzle().start().to_string(),
            goal: attempt.puzzle().goal().to_string(),
            deal: attempt.deal(),
            millis: attempt.clock().banked().as_millis() as u64,
            assisted,
            used_undo,
            first_try,
            began_ranked: Some(began_ranked),
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let puzzle =
            Puzzle::new(read_plain_board(&self.start, None)?, read_plain_board(&self.goal, None)?)
                .ok()?;
        ((1..=VERSION).contains(&self.version) && puzzle.is_solvable()).then_some(puzzle)
    }

    /// Replays the letters for as long as they are legal moves, and undoes all after `played`.
    pub fn replay(&self, letters: &str, times: &[Option<u64>], played: usize) -> Option<Attempt> {
        let Self { deal, millis, assisted, used_undo, first_try, .. } = *self;
        let mut timeline = Timeline::new(self.puzzle()?);
        let mut times =
            times.iter().map(|time| time.map(|time| Duration::from_millis(time.min(millis))));
        let play = |letter| timeline.play(Direction::from_letter(letter)?, times.next().flatten());
        if letters.chars().map_while(play).count() > played {
            timeline.rewind(played);
        }
        // Earlier versions had no DNF for a game with help.
        let began_ranked = self.began_ranked.unwrap_or(deal.is_some() && first_try && !assisted);
        let marks = Marks { assisted, used_undo, first_try, began_ranked };
        Some(Attempt::restored(timeline, deal, Duration::from_millis(millis), marks))
    }
}
