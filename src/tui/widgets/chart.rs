//! The distance from the goal, move by move.

use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use crate::{
    game::Moment,
    text::{Language, bar_cell},
    tui::theme::Theme,
};

#[derive(Clone, Copy)]
struct Bar {
    value: f64,
    style: Style,
    /// Drawn on the line under the bar.
    mark: Option<char>,
}

/// Fills `area` but for its last line, which is for marks. With more bars than columns, the
/// highest of each column's share is drawn, and a mark if any has one.
fn draw(bars: &[Bar], area: Rect, buffer: &mut Buffer) {
    if area.height < 2 || area.width == 0 || bars.is_empty() {
        return;
    }
    let highest = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    let room = usize::from(area.width);
    let thickness = (room / bars.len()).clamp(1, 3);
    let width = room.min(bars.len() * thickness);
    let floor = area.bottom() - 1;
    for (x, column) in (area.x..).zip(0..width) {
        let first = column * bars.len() / width;
        let share = &bars[first..((column + 1) * bars.len() / width).max(first + 1)];
        let bar = share
            .iter()
            .fold(share[0], |tallest, &bar| if bar.value > tallest.value { bar } else { tallest });
        let eighths = (bar.value / highest * f64::from(8 * (area.height - 1))).ceil() as usize;
        for (y, below) in (area.y..floor).rev().zip((0..eighths).step_by(8)) {
            buffer[(x, y)].set_char(bar_cell(eighths - below)).set_style(bar.style);
        }
        let marked = share
            .iter()
            .filter_map(|bar| Some((bar.mark?, bar.style)))
            .min_by_key(|&(mark, _)| mark);
        if let Some((mark, style)) = marked.filter(|_| column % thickness == thickness / 2) {
            buffer[(x, floor)].set_char(mark).set_style(style);
        }
    }
}

/// The distance at each position, with a cross under each that a mistake led to.
pub fn distances(
    theme: &Theme,
    moments: &[Moment],
    cursor: Option<usize>,
    area: Rect,
    buffer: &mut Buffer,
) {
    // Bars start a little under the least distance, or one move would not show on a large board.
    let floor =
        moments.iter().map(|moment| moment.bounds.lower).min().unwrap_or(0).saturating_sub(2);
    let bar = |(at, moment): (usize, &Moment)| {
        let (style, mark) = match moment.bounds.exact() {
            _ if Some(at) == cursor => (theme.accent, Some('▲')),
            _ if moments[..at].last().is_some_and(Moment::is_mistake) => (theme.bad, Some('✗')),
            Some(_) => (theme.good, None),
            None => (theme.muted, None),
        };
        Bar { value: (moment.bounds.lower - floor) as f64, style, mark }
    };
    draw(&moments.iter().enumerate().map(bar).collect::<Vec<_>>(), area, buffer);
}

/// What the bars of [`distances`] are.
pub fn caption(say: Language, moments: &[Moment]) -> &'static str {
    let is_proven = moments.iter().all(|moment| moment.bounds.exact().is_some());
    if is_proven { say.distance_caption() } else { say.bounds_caption() }
}
