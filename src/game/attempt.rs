//! The rules of one game: what counts as help, what ranks, and when the clock runs.

use std::time::{Duration, Instant};

use super::{Clock, Deal, DealId, Timeline};
use crate::puzzle::{Board, Direction, Puzzle};

/// One try at a puzzle.
#[derive(Clone, Debug)]
pub struct Attempt {
    timeline: Timeline,
    /// `None` for a board that the player brought.
    deal: Option<Deal>,
    clock: Clock,
    marks: Marks,
    presence: Presence,
    /// The try that a restart put away, which undo brings back.
    before_restart: Option<Box<Self>>,
}

/// What an attempt remembers of how it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub assisted: bool,
    pub used_undo: bool,
    pub first_try: bool,
}

impl Marks {
    pub const CLEAN: Self = Self { assisted: false, used_undo: false, first_try: true };
}

/// Where the player is. Tiles move only in sight, so that an unassisted move is always timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The board is out of sight.
    Away,
    /// Stepping through a solution, off the clock. That is help.
    Studying,
    Playing,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, deal: Option<Deal>) -> Self {
        Self::restored(Timeline::new(puzzle), deal, Duration::ZERO, Marks::CLEAN)
    }

    /// One that was stored.
    pub fn restored(timeline: Timeline, deal: Option<Deal>, time: Duration, marks: Marks) -> Self {
        let (clock, presence) = (Clock::stopped_at(time), Presence::Away);
        Self { timeline, deal, clock, marks, presence, before_restart: None }
    }

    /// As it stands now, to be stored.
    pub fn stopped(&self, now: Instant) -> Self {
        Self::restored(self.timeline.clone(), self.deal, self.clock.elapsed(now), self.marks)
    }

    /// Another try at the same board. Help once taken is not forgotten.
    pub fn restarted(&self, now: Instant) -> Self {
        let first_try = self.marks.first_try && !self.timeline.has_begun();
        let before_restart = match self.is_under_way() {
            true => Some(Box::new(self.stopped(now))),
            false => self.before_restart.clone().filter(|_| !self.is_solved()),
        };
        let marks = Marks { assisted: self.marks.assisted, first_try, ..Marks::CLEAN };
        Self { marks, before_restart, ..Self::new(*self.puzzle(), self.deal) }
    }

    /// Once it counts as given up, it may still be finished but no longer ranks.
    pub(super) fn give_up(&mut self) {
        self.marks.first_try = false;
    }

    /// The same board under another name: a daily deal is also the deal of its seed.
    pub(super) fn relabelled(self, deal: Deal) -> Self {
        Self { deal: Some(deal), ..self }
    }

    /// The game as it stood after `moves` moves, to play on from there.
    pub fn branched(&self, moves: usize) -> Self {
        let first_try = self.marks.first_try && !self.is_solved();
        let marks = Marks { assisted: true, used_undo: true, first_try };
        let mut attempt = Self { marks, ..self.clone() };
        attempt.timeline.rewind(moves);
        attempt
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.timeline.puzzle()
    }

    pub fn board(&self) -> &Board {
        self.timeline.board()
    }

    pub fn moves(&self) -> &[Direction] {
        self.timeline.moves()
    }

    pub fn deal(&self) -> Option<Deal> {
        self.deal
    }

    pub fn deal_id(&self) -> Option<DealId> {
        Some(DealId::of(self.deal?.seed, self.puzzle()))
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    pub fn is_solved(&self) -> bool {
        self.timeline.is_solved()
    }

    /// Whether it is begun and unfinished. Only then does its clock run, and only then may it
    /// replace the saved game: a new deal or a restart that is merely looked at loses nothing.
    pub fn is_under_way(&self) -> bool {
        self.timeline.has_begun() && !self.is_solved()
    }

    /// Only the records can tell whether the deal `was_played_before`.
    pub fn is_first_try(&self, was_played_before: bool) -> bool {
        self.marks.first_try && !was_played_before
    }

    /// Whether it counts toward bests and averages.
    pub fn is_ranked(&self, was_played_before: bool) -> bool {
        self.deal.is_some() && self.is_first_try(was_played_before) && !self.marks.assisted
    }

    /// One for finishing, two within twice par and three at par; none with help.
    pub fn stars(&self, par: Option<usize>) -> usize {
        match par {
            _ if self.marks.assisted => 0,
            None => 1,
            Some(par) => {
                let limits = Self::most_moves_for_stars(par);
                limits.iter().filter(|&&most| self.moves().len() <= most).count()
            }
        }
    }

    pub fn most_moves_for_stars(par: usize) -> [usize; 3] {
        [usize::MAX, par.saturating_mul(2), par]
    }

    /// Help counts until the end. After it, the game may be studied freely.
    pub fn take_help(&mut self) {
        self.marks.assisted |= !self.is_solved();
    }

    pub fn set_presence(&mut self, presence: Presence, now: Instant) {
        self.presence = presence;
        if presence == Presence::Studying {
            self.take_help();
        }
        self.clock.set_running(presence == Presence::Playing && self.is_under_way(), now);
    }

    /// Makes a move that was read at `now` and returns it, unless it cannot be made.
    pub fn play(&mut self, direction: Direction, now: Instant) -> Option<Direction> {
        let time = self.clock.elapsed(now);
        self.change(now, |attempt| attempt.timeline.play(direction, Some(time)))
    }

    pub fn redo(&mut self, now: Instant) -> Option<Direction> {
        self.play(*self.timeline.undone().first()?, now)
    }

    /// Takes back the last move and returns the move that did so, or else takes back a restart.
    pub fn undo(&mut self, now: Instant) -> Option<Direction> {
        self.change(now, |attempt| {
            if attempt.moves().is_empty()
                && let Some(earlier) = attempt.before_restart.take()
            {
                attempt.clock =
                    Clock::stopped_at(earlier.clock.banked() + attempt.clock.elapsed(now));
                (attempt.timeline, attempt.marks.used_undo) = (earlier.timeline, true);
                return None;
            }
            attempt.timeline.undo().inspect(|_| attempt.marks.used_undo = true)
        })
    }

    fn change(
        &mut self,
        now: Instant,
        change: impl FnOnce(&mut Self) -> Option<Direction>,
    ) -> Option<Direction> {
        if self.presence == Presence::Away || self.is_solved() {
            return None;
        }
        let moved = change(self);
        self.set_presence(self.presence, now);
        moved
    }
}
