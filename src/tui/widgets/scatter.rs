//! One figure for each game, with axes and a line of best fit. Lower is better.

use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use crate::{text::align_right, tui::theme::Theme};

const MARGIN: u16 = 8;

/// A game's figure, or `None` for a DNF.
pub type Point = Option<f64>;

/// The figure at the first game and at the last, on the least-squares line. It takes three games.
pub fn trend(points: &[Point]) -> Option<(f64, f64)> {
    let known: Vec<_> = (0..).zip(points).filter_map(|(x, &y)| Some((f64::from(x), y?))).collect();
    let mean =
        |of: &dyn Fn(&(f64, f64)) -> f64| known.iter().map(of).sum::<f64>() / known.len() as f64;
    let x = mean(&|point| point.0);
    let y = mean(&|point| point.1);
    let slope = mean(&|point| (point.0 - x) * (point.1 - y)) / mean(&|point| (point.0 - x).powi(2));
    let at = |place: usize| (y + slope * (place as f64 - x)).max(0.0);
    (known.len() > 2).then(|| (at(0), at(points.len() - 1)))
}

/// How many games fit in this width.
pub fn capacity(width: u16) -> usize {
    width.saturating_sub(MARGIN + 1).into()
}

/// The last point is of game number `last`. A DNF is a cross at the top.
pub fn draw(
    theme: &Theme,
    points: &[Point],
    last: usize,
    label: fn(f64) -> String,
    area: Rect,
    buffer: &mut Buffer,
) {
    let figures = || points.iter().flatten().copied();
    let Some((best, worst)) = figures().reduce(f64::min).zip(figures().reduce(f64::max)) else {
        return;
    };
    if area.height < 4 || capacity(area.width) <= 10 {
        return;
    }
    let plot = Rect::new(area.x + MARGIN + 1, area.y, capacity(area.width) as u16, area.height - 2);
    let rows = f64::from(plot.height - 1);
    let y = |figure: f64| {
        let share = if worst > best { (figure - best) / (worst - best) } else { 0.5 };
        plot.bottom() - 1 - (share * rows).round().clamp(0.0, rows) as u16
    };

    for row in plot.rows() {
        let marked = [best, worst].into_iter().find(|&figure| y(figure) == row.y);
        let axis = marked.map_or("│".into(), |figure| label(figure) + "┤");
        buffer.set_string(area.x, row.y, align_right(&axis, usize::from(MARGIN) + 1), theme.muted);
    }
    buffer.set_string(
        plot.x - 1,
        plot.bottom(),
        format!("└{}", "─".repeat(plot.width.into())),
        theme.muted,
    );
    let mut numbers = (last + 1 - points.len()).to_string();
    if points.len() > 1 {
        numbers +=
            &align_right(&last.to_string(), usize::from(plot.width).saturating_sub(numbers.len()));
    }
    buffer.set_stringn(plot.x, plot.bottom() + 1, numbers, plot.width.into(), theme.muted);

    let mut put = |x: u16, y: u16, symbol: char, style: Style| {
        buffer[(plot.x + x, y)].set_char(symbol).set_style(style);
    };
    if let Some((from, to)) = trend(points) {
        for x in 0..plot.width {
            put(
                x,
                y(from + (to - from) * f64::from(x) / f64::from(plot.width - 1)),
                '·',
                theme.accent,
            );
        }
    }
    for (at, &point) in points.iter().enumerate() {
        let x = (at * usize::from(plot.width - 1) / (points.len() - 1).max(1)) as u16;
        match point {
            Some(figure) if figure == best => put(x, y(figure), '◆', theme.accent),
            Some(figure) => put(x, y(figure), '●', theme.good),
            None => put(x, plot.y, '✗', theme.bad),
        }
    }
}
