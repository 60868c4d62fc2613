//! The moves left, position by position.

use ratatui::{buffer::Buffer, layout::Rect};

use super::page::{below, boxed};
use crate::{
    game::{Bounds, KnownDistances},
    puzzle::Board,
    text::{align_right, bar_cell},
    tui::context::View,
};

/// Draws a box of bars, one for each board or for an even sample of them. `cursor` is the one to
/// point out. A bar that is higher than the last led away from the goal.
pub fn moves_left(
    boards: &[Board],
    known: &KnownDistances,
    cursor: Option<usize>,
    view: &View,
    area: Rect,
    buffer: &mut Buffer,
) {
    const LABEL_WIDTH: u16 = 4;
    let View { theme, say, .. } = view;
    let room = usize::from(area.width.saturating_sub(4 + LABEL_WIDTH));
    if room == 0 || area.height < 5 {
        return;
    }
    let width = room.min(boards.len() * (room / boards.len()).clamp(1, 3));
    let place_of = |column: usize| {
        if boards.len() <= width {
            column * boards.len() / width
        } else {
            column * (boards.len() - 1) / (width - 1).max(1)
        }
    };
    let bounds: Vec<Bounds> =
        (0..width).map(|column| known.bounds(&boards[place_of(column)])).collect();
    let is_proven = bounds.iter().all(|bounds| bounds.exact().is_some());
    let inner = boxed(
        theme,
        if is_proven { say.distance_caption() } else { say.bounds_caption() },
        area,
        buffer,
    );

    // Bars start a little under the least distance, or one move would not show on a large board.
    let highest = bounds.iter().map(|bounds| bounds.lower).max().unwrap_or(0);
    let floor = bounds.iter().map(|bounds| bounds.lower).min().unwrap_or(0).saturating_sub(4);
    for (label, row) in [(highest, inner), (floor, below(inner, inner.height - 1))] {
        buffer.set_string(row.x, row.y, align_right(&label.to_string(), 3), theme.muted);
    }
    let cursor = cursor.and_then(|at| (0..width).map(place_of).find(|&place| place >= at));
    for (column, here) in bounds.iter().enumerate() {
        let place = place_of(column);
        let before = place.checked_sub(1).and_then(|before| known.bounds(&boards[before]).exact());
        let style = match here.exact() {
            _ if cursor == Some(place) => theme.accent,
            Some(left) if before.is_some_and(|before| before < left) => theme.bad,
            Some(_) => theme.good,
            None => theme.muted,
        };
        let eighths = ((here.lower - floor) * 8 * usize::from(inner.height))
            .div_ceil((highest - floor).max(1))
            .max(1);
        for (y, under) in (inner.y..inner.bottom()).rev().zip((0..eighths).step_by(8)) {
            buffer[(inner.x + LABEL_WIDTH + column as u16, y)]
                .set_char(bar_cell(eighths - under))
                .set_style(style);
        }
    }
}
