//! Stands over a screen that would show the best moves of the game in play.

use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{KeyHint, Next, Screen};
use crate::tui::{
    Input,
    context::{Context, View},
    keys::Action::{self, Close, Confirm},
    widgets::page,
};

pub struct AskFirst;

impl Screen for AskFirst {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Confirm], say.open_it_anyway()),
            KeyHint::Bound(&[Close], say.go_back()),
        ]
    }

    /// To decline closes the screen beneath too.
    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let &Input::Key(key) = input else { return None };
        (cx.view.keymap.action(key.into()) == Some(Close)).then_some(Next::Pass(Close))
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        if action == Confirm { Next::TakeHelp } else { Next::Stay }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.this_is_help(), (52, 8), buffer);

        let mut lines: Vec<_> =
            page::wrapped(say.help_costs_stars(), page.body.width - 4).collect();
        lines.extend([
            Line::default(),
            view.offer(Confirm, say.open_it_anyway()),
            view.offer(Close, say.go_back()),
        ]);
        page::stack(theme, say.open_it_question(), lines, page.body, buffer);
        Some(page.footer)
    }
}
