//! Stepping through a game.

use super::{
    App,
    app::Screen,
    keys::Action,
    motion::{Glide, Span},
};
use crate::game::review;

impl App {
    pub(super) fn open_review(&mut self) {
        if self.game.moves().is_empty() {
            return self.notify("There are no moves to review yet.");
        }
        self.take_help();
        (self.screen, self.glide, self.celebration) = (Screen::Review { at: 0 }, None, None);
    }

    /// `at` is the number of moves made on the board being shown.
    pub(super) fn act_in_review(&mut self, at: usize, action: Action) {
        let moments = review(&self.game, &self.coach.known);
        let is_mistake = |&at: &usize| moments[at].is_mistake();
        let next = match action {
            Action::Left | Action::StepBack => at.checked_sub(1),
            Action::Right | Action::StepForward => {
                Some(at + 1).filter(|&next| next < moments.len())
            }
            Action::Up => (0..at).rev().find(is_mistake),
            Action::Down => (at + 1..moments.len()).find(is_mistake),
            Action::Confirm if at + 1 == moments.len() => return self.screen = Screen::Game,
            Action::Confirm => return self.begin(self.game.branched(at)),
            _ => None,
        };
        if let Some(next) = next {
            let span = Span::slide(self.now, self.settings.animation);
            self.glide =
                (next.abs_diff(at) == 1).then_some(Glide { from: moments[at].board, span });
            self.screen = Screen::Review { at: next };
        }
    }
}
