//! Moving the tiles, by hand and by auto-solve.

use std::time::Duration;

use super::{Game, Hints, Mode, Remark};
use crate::{
    game::Happening,
    store::Pointing,
    tui::{
        Input,
        analysis::{runs_par, stage_pars},
        context::Context,
        motion::{Glide, Span},
    },
};

/// Lets the eye settle, and the search find a good route, before auto-solve's first move.
const LEAD_IN: Duration = Duration::from_millis(400);
/// Between moves, at a speed of 1.
const BEAT: Duration = Duration::from_secs(1);
/// The guide waits as long as this many moves whenever it says something new.
const BEATS_TO_READ: u32 = 5;

impl Game {
    pub(super) fn point(&mut self, input: &Input, cx: &mut Context) {
        let layout = self.layout(cx.look.area, &cx.look);
        let Some(layout) = layout.filter(|_| self.mode != Mode::Paused) else {
            return self.pointer.lift();
        };
        // A pointer that merely passes over does not take over from auto-solve.
        let pointing = if self.mode.is_auto() { Pointing::Click } else { cx.look.settings.pointer };
        let (number, before) = self.attempt().position();
        for direction in self.pointer.moves(input, pointing, &layout.board, &before) {
            self.take_over(Happening::Move(direction), cx);
            // The rest of the sweep was meant for the board that is done.
            if self.attempt().board_number() != number {
                break;
            }
            self.glide = self.glide.map(|glide| Glide { from: before, ..glide });
        }
    }

    pub fn start_auto(&mut self, cx: &Context) {
        if !self.attempt().timeline().is_solved() && !self.attempt().is_over() {
            self.analysis.forgive();
            self.mode = Mode::Auto;
            self.playback.step_at(cx.now() + LEAD_IN);
        }
    }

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

    pub(super) fn follow_advice(&mut self, cx: &mut Context) {
        if let Some(direction) = self.next_move() {
            self.step(Happening::Move(direction), cx);
            let interval = self.playback.scaled(BEAT);
            self.glide =
                self.glide.map(|glide| Glide { span: glide.span.leisurely(interval), ..glide });
        }
    }

    pub(super) fn take_over(&mut self, happening: Happening, cx: &mut Context) {
        self.mode = Mode::Playing;
        self.step(happening, cx);
    }

    /// Every move, undo and redo goes through here.
    pub(super) fn step(&mut self, happening: Happening, cx: &mut Context) {
        let (number, from) = self.attempt().position();
        // The key that makes the move may have just changed what is on show.
        self.show(self.board_sight(&cx.look), cx);
        self.tell(happening, cx);
        let to = *self.attempt().board();
        if self.attempt().position() == (number, from) {
            return;
        }
        if self.hints == Hints::Once {
            self.hints = Hints::Off;
        }
        if self.attempt().board_number() != number {
            return self.meet_board();
        }
        self.analysis.note_move(&from, &to);
        self.glide = Some(cx.look.glide_from(from));
        let is_alone =
            self.guide.is_none() && !self.mode.is_auto() && self.attempt().mode().is_none();
        if is_alone && self.wandering.notices(&self.attempt().puzzle().starting_at(to)) {
            self.remarks.make(Remark::TheGuideCanHelp, cx.now());
        }
        if self.attempt().timeline().is_solved() {
            self.mode = Mode::Playing;
        }
        self.celebrate_if_won(cx);
    }

    pub(super) fn hand_in(&mut self, cx: &mut Context) {
        self.mode = Mode::Playing;
        self.glide = None;
        self.tell(Happening::HandIn, cx);
        self.celebrate_if_won(cx);
    }

    fn celebrate_if_won(&mut self, cx: &mut Context) {
        if self.attempt().is_solved() {
            self.remarks = Default::default();
            self.stage_pars = stage_pars(self.attempt().timeline(), cx);
            self.fewest_runs = runs_par(self.attempt(), cx);
            self.celebration = Some(Span::celebration(cx.now(), cx.look.settings.animation));
        }
    }
}
