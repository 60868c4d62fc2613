//! Keys, each with a word. Drawing and clicks share the layout.

use ratatui::{buffer::Buffer, layout::Rect, style::Stylize, text::Line};

use super::page;
use crate::{text::width_of, tui::theme::Theme};

/// Some keys, and what they do.
pub type Item<'a> = (String, &'a str);

/// The entries that fit, each as its place in `entries` and its column.
///
/// Where there is no room for all, they go from the third last: the last two are the ways out.
fn layout(entries: &[Item], width: u16) -> Vec<(usize, usize)> {
    let mut shown: Vec<_> = (0..entries.len()).filter(|&at| !entries[at].0.is_empty()).collect();
    let fits = |shown: &[usize], space| {
        shown.iter().map(|&at| length(&entries[at]) + space).sum::<usize>()
            <= usize::from(width) + space
    };
    while shown.len() > 1 && !fits(&shown, 2) {
        // The first key, which is the one most needed, outlasts the first way out.
        shown.remove(if shown.len() > 3 { shown.len() - 3 } else { shown.len() - 2 });
    }
    let space = if fits(&shown, 3) { 3 } else { 2 };
    let mut column = 0;
    let place = |at: usize| {
        column += length(&entries[at]) + space;
        (at, column - length(&entries[at]) - space)
    };
    shown.into_iter().map(place).collect()
}

fn length((keys, word): &Item) -> usize {
    width_of(keys) + 1 + width_of(word)
}

pub fn draw(theme: &Theme, entries: &[Item], area: Rect, buffer: &mut Buffer) {
    for (at, column) in layout(entries, area.width) {
        let (keys, word) = &entries[at];
        let column = area.width.min(column as u16);
        let line = Line::from(vec![keys.clone().bold(), theme.muted(format!(" {word}"))]);
        page::lines(
            [line],
            Rect { x: area.x + column, width: area.width - column, ..area },
            buffer,
        );
    }
}

/// The entry that covers a column of the footer, and how far into it that is.
pub fn entry_at(entries: &[Item], width: u16, column: usize) -> Option<(usize, usize)> {
    let (at, start) = layout(entries, width).into_iter().rfind(|&(_, start)| start <= column)?;
    (column - start < length(&entries[at])).then_some((at, column - start))
}
