//! One line of text to type in.

use crossterm::event::KeyCode;
use ratatui::{
    style::Style,
    text::{Line, Span},
};

#[derive(Default)]
pub struct Field {
    text: Vec<char>,
    cursor: usize,
}

impl Field {
    /// Ample for two ruled 10×10 grids, and little enough to read again at every key.
    pub const MOST_CHARS: usize = 8000;

    /// `None` if it is only white space.
    pub fn text(&self) -> Option<String> {
        Some(String::from_iter(&self.text)).filter(|text| !text.trim().is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Returns whether there was room.
    pub fn insert(&mut self, text: &str) -> bool {
        let new: Vec<char> = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .chars()
            .take(Self::MOST_CHARS + 1)
            .collect();
        let fits = self.text.len() + new.len() <= Self::MOST_CHARS;
        if fits {
            self.text.splice(self.cursor..self.cursor, new.iter().copied());
            self.cursor += new.len();
        }
        fits
    }

    pub fn edit(&mut self, code: KeyCode) {
        let Self { text, cursor } = self;
        match code {
            KeyCode::Left => *cursor = cursor.saturating_sub(1),
            KeyCode::Right => *cursor = text.len().min(*cursor + 1),
            KeyCode::Home => *cursor = 0,
            KeyCode::End => *cursor = text.len(),
            KeyCode::Delete if *cursor < text.len() => _ = text.remove(*cursor),
            KeyCode::Backspace if *cursor > 0 => {
                *cursor -= 1;
                text.remove(*cursor);
            }
            _ => {}
        }
    }

    /// The text on one line, scrolled so that the cursor is in view.
    pub fn line(&self, has_focus: bool, width: u16) -> Line<'static> {
        let visible = |&c: &char| match c {
            '\n' => '↵',
            _ if c.is_whitespace() => ' ',
            _ if c.escape_debug().len() > 2 || c.is_control() => '�',
            _ => c,
        };
        let span = |chars: &[char]| Span::raw(chars.iter().map(visible).collect::<String>());
        let (before, rest) = self.text.split_at(self.cursor);
        let (under, after) = rest.split_at_checked(1).unwrap_or((&[' '], &[]));
        let mut before = &before[before.len().saturating_sub(width.into())..];
        while !before.is_empty() && span(before).width() >= width.into() {
            before = &before[1..];
        }
        let cursor = if has_focus { Style::new().reversed() } else { Style::new() };
        Line::from(vec![span(before), span(under).style(cursor), span(after)])
    }
}
