//! The goal in the board's place, for when it is too large for the panel.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{KeyHint, Screen};
use crate::{
    puzzle::Board,
    tui::{
        context::Look,
        keys::Action,
        layout::GameLayout,
        widgets::{board::BoardView, page},
    },
};

pub struct GoalScreen(pub Board);

impl Screen for GoalScreen {
    fn keys(&self, look: &Look) -> Vec<KeyHint> {
        vec![KeyHint::Bound(&[Action::Close], look.say.back_to_the_game())]
    }

    fn draw(&self, look: &Look, buffer: &mut Buffer) -> Option<Rect> {
        let layout = GameLayout::new(buffer.area, self.0.size(), look.settings.scale)?;
        page::header(&look.theme, look.say.the_goal(), layout.header, buffer);
        BoardView { artwork: look.picture(), ..look.board(&self.0, &self.0, None) }
            .draw(&layout.board, buffer);
        Some(layout.footer)
    }
}
