//! Auto-solve: at each beat, it makes the move that a hint would show.
//!
//! It has no route of its own. So the player can take over or step back at any move, and it goes
//! on from there.

use std::time::Duration;

use super::{Game, Mode};
use crate::{
    game::SessionEvent,
    tui::{context::Context, keys::Action, playback::Playback},
};

const MOVES_A_SECOND: [f64; 7] = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0];
/// Among those.
const FIRST_SPEED: usize = 2;
/// Lets the eye settle, and the search find a good route, before auto-solve's first move.
const LEAD_IN: Duration = Duration::from_millis(400);
/// Between moves, at a speed of 1.
const BEAT: Duration = Duration::from_secs(1);
/// The guide waits as long as this many moves whenever it says something new.
const BEATS_TO_READ: u32 = 5;

pub fn playback() -> Playback {
    Playback::new(&MOVES_A_SECOND, FIRST_SPEED)
}

impl Game {
    pub fn start_auto(&mut self, cx: &Context) {
        if !self.attempt().timeline().is_solved() && !self.attempt().is_over() {
            self.analysis.forgive();
            self.mode = Mode::Auto;
            self.playback.step_at(cx.now() + LEAD_IN);
        }
    }

    /// Called at every update. A move that is due waits until the search has found it.
    pub(super) fn autoplay(&mut self, cx: &mut Context) {
        let is_due = self.mode == Mode::Auto && self.playback.overdue(cx.now()).is_some();
        if is_due && self.next_move().is_some() {
            let step = |game: &Self| game.guidance().map(|guidance| guidance.step);
            let before = step(self);
            self.follow_advice(cx);
            let is_news =
                before.zip(step(self)).is_some_and(|(before, now)| !before.leads_on_to(&now));
            self.playback.step_after(cx.now(), if is_news { BEATS_TO_READ * BEAT } else { BEAT });
        }
    }

    fn follow_advice(&mut self, cx: &mut Context) {
        if let Some(direction) = self.next_move() {
            self.step(SessionEvent::Move(direction), cx);
            let interval = self.playback.scaled(BEAT);
            self.pane.slow_down(interval);
        }
    }

    /// The keys that only auto-solve has.
    pub(super) fn steer_auto(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Faster => self.playback.faster(),
            Action::Slower => self.playback.slower(),
            Action::StepBack => {
                self.mode = Mode::AutoPaused;
                self.step(SessionEvent::Undo, cx);
            }
            Action::StepForward => {
                self.mode = Mode::AutoPaused;
                self.follow_advice(cx);
            }
            _ => {}
        }
    }
}
