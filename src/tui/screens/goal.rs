//! The goal in the board's place, for when it is too large for the panel.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{KeyHint, Screen};
use crate::{
    puzzle::Board,
    tui::{
        context::View,
        keys::Action,
        layout::GameLayout,
        widgets::{board::BoardView, page},
    },
};

pub struct GoalScreen(pub Board);

impl Screen for GoalScreen {
    fn keys(&self, view: &View) -> Vec<KeyHint> {
        vec![KeyHint::Bound(&[Action::Close], view.say.back_to_the_game())]
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let layout = GameLayout::new(buffer.area, self.0.size(), view.settings.scale)?;
        page::header(&view.theme, view.say.the_goal(), layout.header, buffer);
        BoardView { artwork: view.picture(), ..view.board(&self.0, &self.0) }
            .draw(&layout.board, buffer);
        Some(layout.footer)
    }
}
