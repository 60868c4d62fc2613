//! The fields that the saved game and a record share.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::versions;
use crate::{
    game::{Attempt, Deal, JourneyBoard, Marks, Timeline},
    puzzle::{Board, Direction, Puzzle},
    reading::boards::read_plain_board,
};

/// The format of both.
pub const VERSION: u64 = 5;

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
    /// From version 4: the start and the goal of each board after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<[String; 2]>,
    /// From version 5.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    journey: Option<JourneyBoard>,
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
            start: attempt.first_puzzle().start().to_string(),
            goal: attempt.first_puzzle().goal().to_string(),
            deal: attempt.deal(),
            millis: attempt.clock().banked().as_millis() as u64,
            assisted,
            used_undo,
            first_try,
            began_ranked: Some(began_ranked),
            journey: attempt.journey_board(),
            later: attempt
                .later_puzzles()
                .iter()
                .map(|puzzle| [puzzle.start(), puzzle.goal()].map(Board::to_string))
                .collect(),
        }
    }

    /// Replays the letters for as long as they are legal moves, and undoes all after `played`.
    pub fn replay(&self, letters: &str, times: &[Option<u64>], played: usize) -> Option<Attempt> {
        let Self { version, deal, millis, assisted, used_undo, first_try, .. } = *self;
        let first = puzzle(&self.start, &self.goal).filter(|_| (1..=VERSION).contains(&version))?;
        let later: Option<Vec<Puzzle>> =
            self.later.iter().map(|[start, goal]| puzzle(start, goal)).collect();
        // Earlier versions had no DNF for a game with help.
        let began_ranked = self.began_ranked.unwrap_or(deal.is_some() && first_try && !assisted);
        let marks = Marks { assisted, used_undo, first_try, began_ranked };
        let time = Duration::from_millis(millis);
        let journey_board = self.journey.filter(|board| board.puzzle() == first);
        let mut attempt = Attempt::restored(Timeline::new(first), deal, time, marks)
            .followed_by(&later?)
            .on_journey(journey_board);

        let mut times =
            times.iter().map(|time| time.map(|time| Duration::from_millis(time.min(millis))));
        let play = |letter| attempt.replay(Direction::from_letter(letter)?, times.next().flatten());
        let undone = letters.chars().map_while(play).count().saturating_sub(played);
        Some(if undone > 0 { attempt.with_undone(undone) } else { attempt })
    }
}

fn puzzle(start: &str, goal: &str) -> Option<Puzzle> {
    let puzzle = Puzzle::new(read_plain_board(start, None)?, read_plain_board(goal, None)?);
    puzzle.ok().filter(Puzzle::is_solvable)
}
