//! Moving the tiles.

use super::{Game, Remark};
use crate::{
    game::SessionEvent,
    settings::Pointing,
    tui::{Input, context::Context, hint::Asked, motion::Span, par::runs_par},
};

impl Game {
    pub(super) fn point(&mut self, input: &Input, cx: &mut Context) {
        let layout = self.layout(cx.view.area, &cx.view);
        let Some(layout) = layout.filter(|_| !self.is_paused) else {
            return self.pane.lift_pointer();
        };
        // A racer holds Ctrl or the button to take the mouse across the board.
        if let Input::Point { is_pressed, has_ctrl, .. } = *input
            && (is_pressed || has_ctrl)
            && cx.view.settings.is_for_speed()
            && cx.view.settings.pointer == Pointing::Hover
        {
            return self.pane.lift_pointer();
        }
        // A pointer that merely passes over does not take over from auto-solve.
        let pointing = if self.auto.is_on() { Pointing::Click } else { cx.view.settings.pointer };
        let (number, before) = self.attempt().position();
        for direction in self.pane.moves(input, pointing, &layout.board, &before) {
            self.take_over(SessionEvent::Move(direction), cx);
            // The rest of the sweep was meant for the board that is done.
            if self.attempt().board_number() != number {
                break;
            }
            if *self.attempt().board() != before {
                self.pane.glide_from(before, &cx.view);
            }
        }
    }

    pub(super) fn take_over(&mut self, event: SessionEvent, cx: &mut Context) {
        self.is_paused = false;
        self.auto.stop();
        self.step(event, cx);
    }

    /// Every move, undo and redo goes through here.
    pub(super) fn step(&mut self, event: SessionEvent, cx: &mut Context) {
        let (number, from) = self.attempt().position();
        // The key that makes the move may have just changed what is on show.
        self.show(self.visible_board(&cx.view), cx);
        self.tell(event, cx);
        let to = *self.attempt().board();
        if self.attempt().position() == (number, from) {
            return;
        }
        self.hints.spend();
        if self.attempt().board_number() != number {
            return self.meet_board();
        }
        self.hints.note_move(&from, &to);
        self.pane.glide_from(from, &cx.view);
        let is_alone =
            self.guide.is_none() && !self.auto.is_on() && self.attempt().mode().is_none();
        if is_alone && self.wandering.notices(&self.attempt().puzzle().starting_at(to)) {
            let has_lesson = self.attempt().lesson_to_offer().is_some();
            self.remarks.make(
                if has_lesson { Remark::ALessonCanHelp } else { Remark::TheGuideCanHelp },
                cx.now(),
            );
        }
        if self.attempt().timeline().is_solved() {
            self.auto.stop();
        }
        self.celebrate_if_won(cx);
    }

    pub(super) fn hand_in(&mut self, cx: &mut Context) {
        self.auto.stop();
        self.pane.settle();
        self.tell(SessionEvent::HandIn, cx);
        self.celebrate_if_won(cx);
    }

    fn celebrate_if_won(&mut self, cx: &mut Context) {
        if self.attempt().is_solved() {
            self.remarks = Default::default();
            self.hints.asked = Asked::No;
            self.result.fewest_runs = runs_par(self.attempt(), cx);
            self.result.celebration = Some(Span::celebration(cx.now(), cx.view.settings.animation));
        }
    }
}
