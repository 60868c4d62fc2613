//! Asks before opening a screen that would show the best moves of the game in play.

use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{KeyHint, Next, Screen};
use crate::tui::{
    context::{Context, View},
    keys::Action::{self, Close, Confirm},
    widgets::page,
};

/// With the command that opens it.
pub struct AskFirst(pub Action);

impl Screen for AskFirst {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Confirm], say.open_it_anyway()),
            KeyHint::Bound(&[Close], say.back_to_the_game()),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        if action == Confirm { Next::TakeHelp(self.0) } else { Next::Stay }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.this_is_help(), (52, 8), buffer);
        let title = if self.0 == Action::Review { say.does_review() } else { say.does_compare() };
        let mut lines: Vec<_> =
            page::wrapped(say.help_costs_stars(), page.body.width - 4).collect();
        lines.extend([
            Line::default(),
            view.offer(Confirm, say.open_it_anyway()),
            view.offer(Close, say.back_to_the_game()),
        ]);
        page::stack(theme, title, lines, page.body, buffer);
        Some(page.footer)
    }
}
