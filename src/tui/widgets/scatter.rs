//! Times or moves against game numbers, with axes and a line of best fit.

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use crate::{
    game::Score,
    text::{align_right, fine_time},
    tui::theme::Theme,
};

const MARGIN: u16 = 8;

/// Where a score lies on the upright axis, on which a move is as long as a second.
fn height(score: Score) -> Option<Duration> {
    match score {
        Score::Moves { thousandths } => Some(Duration::from_millis(thousandths)),
        Score::Time(_) | Score::Dnf => score.time(),
    }
}

pub fn is_of_moves(scores: &[Score]) -> bool {
    scores.iter().any(|score| matches!(score, Score::Moves { .. }))
}

/// The seconds at the first score and at the last, on the least-squares line.
pub fn trend(scores: &[Score]) -> Option<(f64, f64)> {
    let points: Vec<_> = (0..)
        .zip(scores)
        .filter_map(|(x, &score)| Some((f64::from(x), height(score)?.as_secs_f64())))
        .collect();
    let mean =
        |of: &dyn Fn(&(f64, f64)) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let x = mean(&|point| point.0);
    let y = mean(&|point| point.1);
    let slope = mean(&|point| (point.0 - x) * (point.1 - y)) / mean(&|point| (point.0 - x).powi(2));
    let at = |place: usize| (y + slope * (place as f64 - x)).max(0.0);
    (points.len() > 2).then(|| (at(0), at(scores.len() - 1)))
}

/// How many scores fit in this width.
pub fn capacity(width: u16) -> usize {
    width.saturating_sub(MARGIN + 1).into()
}

/// The last score is of game number `last`. A DNF is a cross at the top.
pub fn draw(theme: &Theme, scores: &[Score], last: usize, area: Rect, buffer: &mut Buffer) {
    let times = || scores.iter().copied().filter_map(height);
    let Some((best, worst)) =
        times().min().zip(times().max()).filter(|_| area.height >= 4 && capacity(area.width) > 10)
    else {
        return;
    };
    let plot = Rect::new(area.x + MARGIN + 1, area.y, capacity(area.width) as u16, area.height - 2);
    let low = best.as_secs_f64();
    let span = (worst - best).as_secs_f64().max(0.01);
    let rows = f64::from(plot.height - 1);
    let y = |seconds: f64| {
        plot.bottom() - 1 - ((seconds - low) / span * rows).round().clamp(0.0, rows) as u16
    };
    for (row, y) in (0..plot.height).map(|row| (row, plot.bottom() - 1 - row)) {
        let time = Duration::try_from_secs_f64(low + span * f64::from(row) / rows).unwrap_or(worst);
        let is_marked = row + 1 == plot.height || row % 4 == 0 && row + 2 < plot.height;
        let label = match is_marked {
            true if is_of_moves(scores) => format!("{:.1}┤", time.as_secs_f64()),
            true => fine_time(time) + "┤",
            false => "│".into(),
        };
        buffer.set_stringn(
            area.x,
            y,
            align_right(&label, usize::from(MARGIN) + 1),
            usize::from(MARGIN) + 1,
            theme.muted,
        );
    }
    buffer.set_string(
        plot.x - 1,
        plot.bottom(),
        format!("└{}", "─".repeat(plot.width.into())),
        theme.muted,
    );
    let first = (last + 1 - scores.len()).to_string();
    let numbers = first.clone()
        + &align_right(&last.to_string(), usize::from(plot.width).saturating_sub(first.len()));
    buffer.set_stringn(plot.x, plot.bottom() + 1, numbers, plot.width.into(), theme.muted);
    let mut put = |x: u16, y: u16, symbol: char, style: Style| {
        _ = buffer[(plot.x + x, y)].set_char(symbol).set_style(style)
    };
    if let Some((from, to)) = trend(scores) {
        for x in 0..plot.width {
            let seconds = from + (to - from) * f64::from(x) / f64::from(plot.width - 1);
            put(x, y(seconds), '·', theme.accent);
        }
    }
    for (at, score) in scores.iter().enumerate() {
        let x = (at * usize::from(plot.width - 1) / (scores.len() - 1).max(1)) as u16;
        match height(*score) {
            Some(time) if time == best => put(x, y(low), '★', theme.accent),
            Some(time) => put(x, y(time.as_secs_f64()), '●', theme.good),
            None => put(x, plot.y, '✗', theme.bad),
        }
    }
}
