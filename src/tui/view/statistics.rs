use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line};

use super::{
    chart::{self, Bar},
    parts::{self, below, muted},
};
use crate::{
    game::Group,
    text::{Language::En, fine_time, statistics::table},
    tui::{App, keys::Action},
};

pub fn draw(app: &App, selected: Option<usize>, buffer: &mut Buffer) {
    let page = parts::page(
        app,
        "statistics",
        (
            buffer.area.width.saturating_sub(2).min(90),
            if buffer.area.height > 30 { 28 } else { 20 },
        ),
        buffer,
    );
    parts::footer(
        app,
        &[(&[Action::Up, Action::Down], "select"), (&[Action::Close], "close")],
        page.footer,
        buffer,
    );
    let Some(statistics) = &app.statistics else {
        return parts::lines([muted(app, "Reading the records…").into()], page.body, buffer);
    };
    let mut lines = parts::notices(app, page.body.width);
    lines.extend(parts::wrapped(&En.overview(statistics), page.body.width));
    let selected = app.selected_group(selected);
    let Some(group) = statistics.groups.values().nth(selected) else {
        return parts::lines(lines, page.body, buffer);
    };

    let room = usize::from(page.body.height / 3).max(1);
    let mut rows = table(En, statistics, page.body.width.into()).into_iter();
    lines.extend([Line::default(), Line::styled(rows.next().unwrap_or_default(), app.theme.muted)]);
    let style = |row| if row == selected { app.theme.highlight } else { Style::new() };
    lines.extend(
        rows.enumerate()
            .skip((selected + 1).saturating_sub(room))
            .take(room)
            .map(|(row, text)| Line::styled(text, style(row))),
    );
    lines.extend(
        parts::wrapped(En.ranking_rule(), page.body.width).map(|line| line.style(app.theme.muted)),
    );
    let rest = below(page.body, lines.len() as u16 + 1);
    parts::lines(lines, page.body, buffer);
    draw_progress(app, group, rest, buffer);
}

fn draw_progress(app: &App, group: &Group, area: Rect, buffer: &mut Buffer) {
    let recent = &group.times[group.times.len().saturating_sub(area.width.into())..];
    let Some(&slowest) = recent.iter().max().filter(|_| area.height >= 3) else { return };
    let caption = format!("Times, up to {}; ★ is the best", fine_time(slowest));
    parts::lines([caption.into()], area, buffer);
    let bar = |time: &std::time::Duration| {
        let is_best = Some(*time) == group.best_time;
        let style = if is_best { app.theme.accent } else { app.theme.good };
        Bar { value: time.as_secs_f64(), style, mark: is_best.then_some('★') }
    };
    chart::draw(
        &Vec::from_iter(recent.iter().map(bar)),
        below(area, 1 + u16::from(area.height > 6)),
        buffer,
    );
}
