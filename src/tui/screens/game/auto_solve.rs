//! Auto-solve: at each beat, it makes the move that a hint would show.
//!
//! It has no route of its own. So the player can take over or step back at any move, and it goes
//! on from there.

use std::time::{Duration, Instant};

use super::Game;
use crate::{
    game::SessionEvent,
    tui::{context::Context, keys::Action, playback::Playback},
};

const MOVES_A_SECOND: [f64; 7] = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0];
/// An index into those: 4 moves a second.
const FIRST_SPEED: usize = 2;
/// Lets the eye settle, and the search find a good route, before the first move.
const LEAD_IN: Duration = Duration::from_millis(400);
/// Between moves, at a speed of 1.
const BEAT: Duration = Duration::from_secs(1);
/// The guide waits as long as this many moves whenever it says something new.
const BEATS_TO_READ: u32 = 5;

/// A key that comes this soon after the last move was meant for auto-solve.
const JUST_ENDED: Duration = Duration::from_secs(1);

pub struct AutoSolve {
    is_on: bool,
    /// It is stopped while auto-solve is off or paused.
    playback: Playback,
    /// When it made the last move of the game, if it did.
    won_at: Option<Instant>,
}

impl AutoSolve {
    pub fn new() -> Self {
        Self { is_on: false, playback: Playback::new(&MOVES_A_SECOND, FIRST_SPEED), won_at: None }
    }

    pub fn stop(&mut self) {
        self.is_on = false;
        self.won_at = None;
        self.playback.stop();
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn has_just_won(&self, now: Instant) -> bool {
        self.won_at.is_some_and(|won| now < won + JUST_ENDED)
    }

    pub fn is_paused(&self) -> bool {
        self.is_on && !self.playback.is_playing()
    }

    pub fn moves_a_second(&self) -> u32 {
        self.playback.speed() as u32
    }

    /// A move that is overdue is waiting for the search, which wakes the loop itself.
    pub fn next_move_at(&self, now: Instant) -> Option<Instant> {
        self.playback.next_step().filter(|&due| due > now)
    }
}

impl Game {
    pub fn start_auto(&mut self, cx: &Context) {
        if !self.attempt().timeline().is_solved() && !self.attempt().is_over() {
            self.hints.try_again();
            self.auto.is_on = true;
            self.auto.playback.step_at(cx.now() + LEAD_IN);
        }
    }

    /// `Game::update` calls it while the board is on show. A move that is due waits until the search
    /// has found it.
    pub(super) fn autoplay(&mut self, cx: &mut Context) {
        if self.auto.playback.overdue(cx.now()).is_none() || self.next_move().is_none() {
            return;
        }
        let guides_step = |game: &Self| game.guidance().map(|guidance| guidance.step);
        let before = guides_step(self);
        self.follow_advice(cx);
        let is_news =
            before.zip(guides_step(self)).is_some_and(|(before, now)| !before.leads_on_to(&now));
        if self.auto.is_on {
            self.auto
                .playback
                .step_after(cx.now(), if is_news { BEATS_TO_READ * BEAT } else { BEAT });
        }
    }

    fn follow_advice(&mut self, cx: &mut Context) {
        if let Some(direction) = self.next_move() {
            self.step(SessionEvent::Move(direction), cx);
            self.pane.slow_down(self.auto.playback.scaled(BEAT));
            self.auto.won_at = self.attempt().is_over().then(|| cx.now());
        }
    }

    /// Takes back the last move of a game that auto-solve has won, and pauses there.
    pub(super) fn step_back_from_the_end(&mut self, cx: &mut Context) {
        if self.auto.won_at.is_some() && self.attempt().mode().is_none() {
            let solved = *self.attempt().board();
            self.tell(SessionEvent::Reopen, cx);
            self.pane.glide_from(solved, &cx.view);
            self.result = Default::default();
            self.auto.stop();
            self.auto.is_on = true;
        }
    }

    /// The keys that only auto-solve has.
    pub(super) fn steer_auto(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Pause if self.auto.is_paused() => self.auto.playback.step_at(cx.now()),
            Action::Pause => self.auto.playback.stop(),
            Action::Faster => self.auto.playback.faster(),
            Action::Slower => self.auto.playback.slower(),
            Action::StepBack => {
                self.auto.playback.stop();
                self.step(SessionEvent::Undo, cx);
            }
            Action::StepForward => {
                self.auto.playback.stop();
                self.follow_advice(cx);
            }
            _ => {}
        }
    }
}
