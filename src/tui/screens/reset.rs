//! Resetting the statistics, which asks first.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line};

use super::{KeyHint, Next, Screen};
use crate::{
    store::{Reply, Request},
    text::printable,
    tui::{
        context::{Context, View},
        keys::Action::{self, Close, Confirm, Down, Up},
        widgets::page,
    },
};

pub enum Reset {
    Asking {
        is_yes: bool,
    },
    Waiting,
    /// With what came of it, in words.
    Over(String),
}

impl Reset {
    pub fn new() -> Self {
        Self::Asking { is_yes: false }
    }
}

impl Screen for Reset {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        match self {
            Self::Asking { .. } => vec![
                KeyHint::Bound(&[Up, Down], say.select()),
                KeyHint::Bound(&[Confirm], say.go_on()),
                KeyHint::Bound(&[Close], say.cancel()),
            ],
            Self::Waiting | Self::Over(_) => vec![KeyHint::Bound(&[Close], say.close())],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match (&mut *self, action) {
            (Self::Asking { is_yes }, Up | Down) => *is_yes = !*is_yes,
            (Self::Asking { is_yes: true }, Confirm) => {
                cx.store(Request::ResetStatistics);
                *self = Self::Waiting;
            }
            (Self::Asking { .. } | Self::Over(_), Confirm) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) {
        let Reply::Reset(outcome) = reply else { return };
        let say = cx.view.say;
        *self = Self::Over(printable(&match outcome {
            Ok(Some(name)) => say.reset_done(name),
            Ok(None) => say.no_games_yet().into(),
            Err(error) => say.cannot_reset(&error.in_words(say)),
        }));
    }

    fn draw(&self, View { theme, say, .. }: &View, buffer: &mut Buffer) -> Option<Rect> {
        let is_asking = matches!(self, Self::Asking { .. });
        let title = if is_asking { say.ask_to_reset() } else { say.statistics() };
        let page = page::draw(theme, title, (52, 8), buffer);
        let mut lines = Vec::new();
        match self {
            &Self::Asking { is_yes } => {
                for (is_selected, words) in
                    [(!is_yes, say.keep_statistics()), (is_yes, say.reset_statistics())]
                {
                    let style = if is_selected { theme.highlight } else { Style::new() };
                    lines.push(Line::styled(format!(" {words} "), style));
                }
                lines.push(Line::default());
                lines.extend(page::wrapped(say.about_resetting(), page.body.width));
            }
            Self::Waiting => lines.push(theme.muted(say.reading_records()).into()),
            Self::Over(words) => lines.extend(page::wrapped(words, page.body.width)),
        }
        page::lines(lines, page.body, buffer);
        Some(page.footer)
    }
}
