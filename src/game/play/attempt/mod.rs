//! One try at a puzzle: its moves, its clock and its marks. Only a session changes it.

mod modes;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use rustc_hash::FxHashSet;

use crate::{
    game::{Clock, Deal, DealId, GameMode, JourneyBoard, Lesson, Timeline},
    puzzle::{Board, Direction, Puzzle},
};
use modes::Series;

#[derive(Clone, Debug)]
pub struct Attempt {
    /// Of the board in play.
    timeline: Timeline,
    series: Series,
    best_try: Option<Arc<Timeline>>,
    is_handed_in: bool,
    /// `None` for a board that the player brought, and for one of the journey.
    deal: Option<Deal>,
    journey_board: Option<JourneyBoard>,
    clock: Clock,
    marks: Marks,
    presence: Presence,
}

/// What an attempt remembers of how it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub assisted: bool,
    pub used_undo: bool,
    pub first_try: bool,
    /// Whether it was ranked when its first move was made.
    pub began_ranked: bool,
}

impl Marks {
    pub const CLEAN: Self =
        Self { assisted: false, used_undo: false, first_try: true, began_ranked: false };
}

/// Where the player is. Tiles move only in sight, so that an unassisted move is always timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    /// The board is out of sight.
    Away,
    /// Stepping through a solution, off the clock.
    Studying,
    Playing,
}

impl Attempt {
    pub const MOST_STARS: usize = 3;

    pub fn new(puzzle: Puzzle, deal: Option<Deal>) -> Self {
        Self::restored(Timeline::new(puzzle), deal, Duration::ZERO, Marks::CLEAN)
    }

    /// One that was stored.
    pub fn restored(timeline: Timeline, deal: Option<Deal>, time: Duration, marks: Marks) -> Self {
        let clock = Clock::stopped_at(time);
        Self {
            timeline,
            series: Series::default(),
            best_try: None,
            is_handed_in: false,
            deal,
            journey_board: None,
            clock,
            marks,
            presence: Presence::Away,
        }
    }

    pub fn on_journey(self, journey_board: Option<JourneyBoard>) -> Self {
        Self { journey_board, ..self }
    }

    /// Someone's moves, with no times. They are taken as far as they are legal.
    pub fn of_route(puzzle: Puzzle, moves: &[Direction]) -> Self {
        let mut timeline = Timeline::new(puzzle);
        for &direction in moves {
            if timeline.play(direction, None).is_none() {
                break;
            }
        }
        Self::restored(timeline, None, Duration::ZERO, Marks::CLEAN)
    }

    /// As it stands now, to be stored or reviewed.
    pub fn stopped(&self, now: Instant) -> Self {
        let clock = Clock::stopped_at(self.clock.elapsed(now));
        Self { clock, presence: Presence::Away, ..self.clone() }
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

    pub fn journey_board(&self) -> Option<JourneyBoard> {
        self.journey_board
    }

    pub fn deal_id(&self) -> Option<DealId> {
        Some(DealId::of(self.deal?.seed, self.first_puzzle()))
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// Whether the whole game is won.
    pub fn is_solved(&self) -> bool {
        self.is_over() && self.timeline.is_solved()
    }

    /// Whether it is won, or was handed in unsolved.
    pub fn is_over(&self) -> bool {
        match self.mode() {
            Some(mode) if mode.is_handed_in() => self.is_handed_in,
            _ => self.timeline.is_solved(),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.timelines().any(Timeline::has_begun)
    }

    /// Whether it is begun and unfinished.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_over()
    }

    /// Only the records can tell whether the deal `was_played_before`.
    pub fn is_first_try(&self, was_played_before: bool) -> bool {
        self.marks.first_try && !was_played_before
    }

    /// Whether a win would count toward bests and averages.
    pub fn is_ranked(&self, was_played_before: bool) -> bool {
        self.deal.is_some() && self.is_first_try(was_played_before) && !self.marks.assisted
    }

    /// Help on its deal, at any time and in any window, is help on it.
    pub fn apply_help(&mut self, helped: &FxHashSet<DealId>) {
        self.marks.assisted |= self.deal_id().is_some_and(|deal| helped.contains(&deal));
    }

    /// Whether giving it up is a DNF. Help that is taken on the way is no escape from that.
    pub fn counts_as_dnf(&self) -> bool {
        self.marks.began_ranked && self.marks.first_try
    }

    /// Whether help would cost it anything.
    pub fn has_stars_at_stake(&self) -> bool {
        !self.is_over() && !self.marks.assisted
    }

    /// On the journey, a player who has taken help or passed par is offered the board's lesson.
    pub fn lesson_to_offer(&self) -> Option<Lesson> {
        let board = self.journey_board.filter(|_| !self.is_over())?;
        (self.marks.assisted || self.length() > board.par()).then(|| board.lesson())
    }

    /// One for finishing, two within twice par and three at par; none with help.
    pub fn stars(&self, par: Option<usize>) -> usize {
        match par {
            _ if self.marks.assisted || !self.is_solved() => 0,
            None => 1,
            Some(par) => {
                let limits = Self::most_moves_for_stars(par);
                limits.iter().filter(|&&most| self.length() <= most).count()
            }
        }
    }

    pub fn most_moves_for_stars(par: usize) -> [usize; Self::MOST_STARS] {
        [usize::MAX, par.saturating_mul(2), par]
    }
}

/// What a session asks of it, and does to it.
impl Attempt {
    pub fn is_same_deal(&self, other: &Self) -> bool {
        self.deal.is_some() && self.deal_id() == other.deal_id()
    }

    /// Whether it is of this very deal: in its mode, and as the daily or not.
    pub fn is_of(&self, deal: Deal, first_puzzle: &Puzzle) -> bool {
        self.deal.is_some_and(|own| own.is_like(deal)) && self.first_puzzle() == first_puzzle
    }

    pub(super) fn is_same_unfinished_game(&self, other: &Self) -> bool {
        self.is_under_way() && self.puzzle() == other.puzzle() && self.moves() == other.moves()
    }

    /// Whether it is as it was saved: to the second, while its clock runs.
    pub(super) fn matches_save(&self, saved: &Self, now: Instant) -> bool {
        let time = self.clock.elapsed(now);
        let is_same_time = if self.clock.is_running() {
            time.as_secs() == saved.clock.banked().as_secs()
        } else {
            time == saved.clock.banked()
        };
        is_same_time
            && self.marks == saved.marks
            && self.board_number() == saved.board_number()
            && self.moves() == saved.moves()
            && self.timeline.undone() == saved.timeline.undone()
    }

    /// Another try at the same board. Help once taken is not forgotten, but on the journey.
    pub(super) fn restarted(&self) -> Self {
        let assisted = self.marks.assisted && self.journey_board.is_none();
        Self {
            marks: Marks { assisted, first_try: false, ..Marks::CLEAN },
            journey_board: self.journey_board,
            ..Self::new(*self.first_puzzle(), self.deal).followed_by(self.later_puzzles())
        }
    }

    /// A new try, from where this one stood after so many moves.
    pub(super) fn branched(&self, moves: usize) -> Self {
        let marks = Marks { assisted: true, first_try: false, ..Marks::CLEAN };
        let mut attempt = Self { marks, ..self.clone() };
        attempt.rewind(moves);
        attempt
    }

    pub(super) fn rewind(&mut self, moves: usize) {
        self.timeline.rewind(moves);
        self.marks.used_undo = true;
    }

    /// It may still be finished, but no longer ranks.
    pub fn spend_first_try(&mut self) {
        self.marks.first_try = false;
    }

    pub(super) fn mark_assisted(&mut self) {
        self.marks.assisted = true;
    }

    pub(super) fn set_presence(&mut self, presence: Presence, now: Instant) {
        self.presence = presence;
        // A blind game's time has the study in it.
        let is_timed =
            self.is_under_way() || self.mode() == Some(GameMode::Blind) && !self.is_over();
        self.clock.set_running(presence == Presence::Playing && is_timed, now);
    }

    /// Makes a move that was read at `now`, if it can be made.
    pub(super) fn play(&mut self, direction: Direction, now: Instant) {
        let is_first = !self.has_begun();
        let time = self.clock.elapsed(now);
        if !self.can_move() || self.replay(direction, Some(time)).is_none() {
            return;
        }
        if self.timeline.is_solved() {
            self.note_try(&self.timeline.clone());
        }
        if is_first {
            self.marks.began_ranked = self.is_ranked(false);
        }
        self.set_presence(self.presence, now);
    }

    pub(super) fn redo(&mut self, now: Instant) {
        if let Some(&direction) = self.timeline.undone().first() {
            self.play(direction, now);
        }
    }

    /// Takes back the last move. A replayed route may have passed through the
    /// goal, but going back to that is no win.
    pub(super) fn undo(&mut self, now: Instant) {
        let board_before = self.moves().last().and_then(|last| self.board().moved(last.opposite()));
        let would_win =
            self.mode().is_none() && board_before.as_ref() == Some(self.puzzle().goal());
        if !self.can_move() || would_win || self.timeline.undo().is_none() {
            return;
        }
        self.marks.used_undo = true;
        self.set_presence(self.presence, now);
    }

    fn can_move(&self) -> bool {
        self.presence != Presence::Away && !self.is_over()
    }
}
