//! What the modes add to an attempt: more boards than one, a best try, and handing in.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::Attempt;
use crate::{
    game::{GameMode, Timeline},
    puzzle::{Board, Direction, Puzzle, runs},
};

/// The boards around the one in play. An attempt is copied at every move, so they are shared.
#[derive(Clone, Debug, Default)]
pub(super) struct Series {
    /// All but the first board.
    pub later: Arc<[Puzzle]>,
    /// Each has its times from when it came on show.
    pub done: Arc<Vec<Timeline>>,
    /// The time that those took together.
    pub time_done: Duration,
}

impl Attempt {
    /// The same game, with these boards after its first.
    pub fn followed_by(mut self, later: &[Puzzle]) -> Self {
        self.series.later = later.into();
        self
    }

    pub fn mode(&self) -> Option<GameMode> {
        self.deal?.mode
    }

    pub fn first_puzzle(&self) -> &Puzzle {
        self.series.done.first().unwrap_or(&self.timeline).puzzle()
    }

    pub fn later_puzzles(&self) -> &[Puzzle] {
        &self.series.later
    }

    pub fn has_puzzle(&self, puzzle: &Puzzle) -> bool {
        self.first_puzzle() == puzzle || self.series.later.contains(puzzle)
    }

    /// The place of the board in play, from 0.
    pub fn board_number(&self) -> usize {
        self.series.done.len()
    }

    /// What any move changes. The next board may look just as the last one did.
    pub fn position(&self) -> (usize, Board) {
        (self.board_number(), *self.board())
    }

    pub fn board_count(&self) -> usize {
        1 + self.series.later.len()
    }

    /// The boards that are done, and then the one in play.
    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        self.series.done.iter().chain([&self.timeline])
    }

    /// The moves on all its boards.
    pub fn length(&self) -> usize {
        self.timelines().map(|timeline| timeline.moves().len()).sum()
    }

    /// The same in multi-tile moves.
    pub fn runs(&self) -> usize {
        self.timelines().map(|timeline| runs(timeline.moves())).sum()
    }

    pub fn all_moves(&self) -> Vec<Direction> {
        self.timelines().flat_map(Timeline::moves).copied().collect()
    }

    /// For each of those, the time on the game's one clock.
    pub fn all_times(&self) -> Vec<Option<Duration>> {
        let mut times = Vec::new();
        let mut began = Duration::ZERO;
        for timeline in self.timelines() {
            times.extend(timeline.times().iter().map(|&time| Some(began + time?)));
            began += timeline.duration();
        }
        times
    }

    /// The same in milliseconds, if every move has its time.
    pub fn millis(&self) -> Option<Vec<u64>> {
        self.all_times().into_iter().map(|time| Some(time?.as_millis() as u64)).collect()
    }

    /// One board as a game of its own, for a review. A mode's deal is not that of any one board.
    pub fn board_game(&self, number: usize) -> Self {
        match self.timelines().nth(number) {
            Some(timeline) if self.mode().is_some() => {
                Self::restored(timeline.clone(), None, timeline.duration(), self.marks)
            }
            _ => self.clone(),
        }
    }

    /// The shortest try that has reached the goal, in a game for fewest moves.
    pub fn best_try(&self) -> Option<&Timeline> {
        self.best_try.as_deref()
    }

    /// Whether the tiles must not be told apart, on any screen.
    pub fn hides_tiles(&self) -> bool {
        self.mode() == Some(GameMode::Blind) && self.has_begun() && !self.is_over()
    }

    /// Whether par and distances must not be given away, on any screen.
    pub fn hides_par(&self) -> bool {
        self.mode() == Some(GameMode::Fewest) && !self.is_over()
    }

    /// Whether this new try at the same deal would show what an unfinished one hides.
    pub(in crate::game::play) fn gives_away(&self, unfinished: &Self) -> bool {
        unfinished.hides_tiles() || unfinished.hides_par() && !self.hides_par()
    }

    /// Whether seeing its deal in this mode, even with no move, gives study off its clock or its par.
    pub(in crate::game::play) fn is_spoiled_by_look_in(&self, mode: Option<GameMode>) -> bool {
        self.mode() == Some(GameMode::Blind) || self.hides_par() && mode != Some(GameMode::Fewest)
    }

    pub fn can_be_handed_in(&self) -> bool {
        self.hides_tiles() || self.hides_par() && self.best_try.is_some()
    }

    /// Makes a move at this time on the clock, if it is legal. A board that it solves gives way to the next.
    pub fn replay(&mut self, direction: Direction, time: Option<Duration>) -> Option<Direction> {
        let began = self.series.time_done;
        self.timeline.play(direction, time.map(|time| time.saturating_sub(began)))?;
        if self.timeline.is_solved()
            && let Some(&next) = self.series.later.get(self.board_number())
        {
            let solved = std::mem::replace(&mut self.timeline, Timeline::new(next));
            self.series.time_done += solved.duration();
            Arc::make_mut(&mut self.series.done).push(solved);
        }
        Some(direction)
    }

    /// For one that was stored: takes back so many moves, and leaves them to redo.
    pub fn with_undone(mut self, moves: usize) -> Self {
        self.timeline.rewind(self.moves().len().saturating_sub(moves));
        self
    }

    /// Keeps a try that reaches the goal, unless an earlier one is as short.
    pub fn note_try(&mut self, timeline: &Timeline) {
        let is_best =
            self.best_try.as_ref().is_none_or(|best| timeline.moves().len() < best.moves().len());
        if self.hides_par() && timeline.is_solved() && is_best {
            self.best_try = Some(Arc::new(timeline.clone()));
        }
    }

    /// For one that was stored as won.
    pub fn handed_in(self) -> Self {
        Self { is_handed_in: self.mode().is_some_and(GameMode::is_handed_in), ..self }
    }

    /// Ends the game: a blind one as its board stands, and one for fewest moves with its best try.
    pub(in crate::game::play) fn hand_in(&mut self, now: Instant) {
        if let Some(best) = self.best_try.take() {
            self.timeline = Arc::unwrap_or_clone(best);
        }
        self.is_handed_in = true;
        self.set_presence(self.presence, now);
    }
}
