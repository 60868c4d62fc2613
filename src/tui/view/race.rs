use ratatui::{
    buffer::Buffer,
    style::Style,
    text::{Line, Span},
};

use super::parts::{self, below};
use crate::{
    text::{Language::En, comparison},
    tui::{App, keys::Action, race::Race},
};

pub fn draw(app: &App, race: &Race, buffer: &mut Buffer) {
    let width = buffer.area.width.saturating_sub(2).clamp(40, 120);
    let page = parts::page(
        app,
        "methods compared, log scale",
        (width, race.rows.len() as u16 + 5),
        buffer,
    );
    let selected = race.selected();
    let summary: Vec<Line> =
        parts::wrapped(&En.summary(race.rows[selected].method), page.body.width).collect();
    let room =
        usize::from(page.body.height).saturating_sub(summary.len() + 2).clamp(1, race.rows.len());

    let mut table = comparison::table(En, &race.rows, page.body.width.into()).into_iter();
    let heading = table.next().map(|cells| Line::styled(cells.concat(), app.theme.muted));
    let rows = table.enumerate().skip((selected + 1).saturating_sub(room)).take(room).map(
        |(row, cells)| {
            let style = |column: usize| match column {
                0 if row == selected => app.theme.highlight,
                1 => Style::new().bold(),
                3 | 5 | 7 => app.theme.good,
                _ => Style::new(),
            };
            Line::from_iter(
                cells
                    .into_iter()
                    .enumerate()
                    .map(|(column, cell)| Span::styled(cell, style(column))),
            )
        },
    );
    parts::lines(heading.into_iter().chain(rows), page.body, buffer);
    parts::lines(summary, below(page.body, room as u16 + 2), buffer);
    let leave = if race.is_running() { "cancel" } else { "close" };
    parts::footer(
        app,
        &[(&[Action::Up, Action::Down], "how it works"), (&[Action::Close], leave)],
        page.footer,
        buffer,
    );
}
