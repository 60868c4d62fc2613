//! The boxes beside the boards: where moves can be saved, and where they went.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line};

use super::Review;
use crate::{
    game::{Moment, Report, StageLoss},
    text::{align_left, align_right, width_of},
    tui::{
        context::View,
        widgets::{
            menu::in_view,
            page::{self, below, boxed, top, wrapped},
        },
    },
};

/// Returns the room left under them.
pub fn draw(
    review: &Review,
    report: &Report,
    view: &View,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let View { theme, say, .. } = view;
    let lines = moment_lines(review, report, view, area.width - 4);
    let moments = top(area, lines.len() as u16 + 2);
    page::lines(lines, boxed(theme, say.moments_box(), moments, buffer), buffer);

    let rest = top(below(area, moments.height), played_stages(report).count() as u16 + 3);
    if !report.stages.is_empty() && rest.height > 3 {
        let inner = boxed(theme, say.stages_box(), rest, buffer);
        page::lines(stage_lines(review, report, view, inner), inner, buffer);
    }
    below(area, moments.height + rest.height)
}

/// With what is left, so that they add up to the moves over par.
fn moment_lines(
    review: &Review,
    report: &Report,
    View { theme, say, .. }: &View,
    width: u16,
) -> Vec<Line<'static>> {
    let row = |name: &str, saves| {
        let saves = say.save_moves(saves);
        align_left(name, usize::from(width).saturating_sub(width_of(&saves))) + &saves
    };
    let shown = review.comparison.as_ref().map(|shown| shown.number);
    let line = |(number, moment): (usize, &Moment)| {
        let style = if shown == Some(number) { theme.highlight } else { Style::new() };
        Line::styled(row(&say.at_move(moment.moves.start + 1), moment.saves), style)
    };
    let mut lines: Vec<_> = report.shown_moments().iter().enumerate().map(line).collect();
    if let smaller @ 1.. = report.saved_by_smaller_moments() {
        lines.push(Line::styled(row(say.smaller_moments(), smaller), theme.muted));
    }
    let note = match report.unexplained() {
        0 if lines.is_empty() => say.no_moments().into(),
        0 => return lines,
        // The graph has this room.
        _ if !lines.is_empty() && shown.is_none() => return lines,
        moves if lines.is_empty() => say.all_takes_planning(moves),
        moves => say.takes_planning(moves),
    };
    lines.extend(wrapped(&note, width).map(|line| line.style(theme.muted)));
    lines
}

fn played_stages(report: &Report) -> impl Iterator<Item = &StageLoss> {
    report.stages.iter().filter(|stage| !stage.split.moves.is_empty())
}

fn stage_lines(
    review: &Review,
    report: &Report,
    View { theme, say, .. }: &View,
    room: Rect,
) -> Vec<Line<'static>> {
    let row = |name: &str, moves: &str, lost: &str| {
        align_left(name, usize::from(room.width).saturating_sub(15))
            + &align_right(moves, 5)
            + &align_right(lost, 10)
    };
    let is_on_show = |stage: &StageLoss| stage.split.moves.contains(&review.at);
    let line = |stage: &StageLoss| {
        let lost = stage.lost.map_or("–".into(), |lost| lost.to_string());
        let text =
            row(&say.part(stage.split.stage.part), &stage.split.moves.len().to_string(), &lost);
        Line::styled(text, if is_on_show(stage) { Style::new().bold() } else { Style::new() })
    };
    let current = played_stages(report).position(is_on_show).unwrap_or(0);
    let mut lines = vec![Line::styled(row("", say.moves_label(), say.lost_column()), theme.muted)];
    lines.extend(in_view(played_stages(report).map(line), current, usize::from(room.height) - 1));
    lines
}
