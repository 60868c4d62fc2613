use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::parts::{self, below, boxed, muted, top};
use crate::{
    puzzle::notation::grid_lines,
    tui::{
        App,
        editor::{Editor, Field},
    },
};

const FIELDS: [(&str, &str); 2] = [
    ("Start", "such as 867254301 or 8 6 7/2 5 4/3 0 1"),
    ("Goal", "last, first, snail or a board; last if empty"),
];

pub fn draw(app: &App, editor: &Editor, buffer: &mut Buffer) {
    let page = parts::page(app, "type or paste a board", (72, 20), buffer);
    let mut rest = page.body;
    for (at, (field, (title, example))) in editor.fields.iter().zip(FIELDS).enumerate() {
        let inner = boxed(app, title, top(rest, 3), buffer);
        let mut line = field_line(field, at == editor.focus, inner.width);
        if field.text.is_empty() {
            line.push_span(muted(app, example));
        }
        parts::lines([line], inner, buffer);
        rest = below(rest, 3);
    }

    let reading = editor.reading();
    let (verdict, style) = match (app.notices.first(), &reading) {
        (Some(notice), _) => (notice.clone(), app.theme.bad),
        (_, None) => (
            "Write 0 or x for the blank. A start and a goal can be pasted together.".to_owned(),
            app.theme.muted,
        ),
        (_, Some(Err(error))) => (error.to_string(), app.theme.bad),
        (_, Some(Ok(puzzle))) => match puzzle.check_parity() {
            Ok(()) => {
                (format!("✓ This {} can be solved. Enter plays it.", puzzle.size()), app.theme.good)
            }
            Err(reason) => (reason.to_string(), app.theme.bad),
        },
    };
    let rest = Rect { x: rest.x + 2, width: rest.width - 4, ..rest };
    let mut lines: Vec<Line> =
        parts::wrapped(&verdict, rest.width).map(|line| line.style(style)).collect();
    if let Some(Ok(puzzle)) = reading {
        let rows =
            grid_lines(puzzle.start()).into_iter().zip(grid_lines(puzzle.goal())).enumerate();
        let arrow = |row| if row == (puzzle.size().rows() - 1) / 2 { "→" } else { " " };
        lines.push(Line::default());
        lines.extend(
            rows.map(|(row, (start, goal))| format!("{start}   {}   {goal}", arrow(row)).into()),
        );
    }
    parts::lines(lines, rest, buffer);
    let keys =
        [("Tab", "start or goal"), ("Ctrl-U", "clear"), ("Enter", "play"), ("Esc", "cancel")];
    parts::footer_of_labels(
        app,
        keys.map(|(key, word)| (key.to_owned(), word)).to_vec(),
        page.footer,
        buffer,
    );
}

/// The text on one line, scrolled so that the cursor is in view.
fn field_line(field: &Field, has_focus: bool, width: u16) -> Line<'static> {
    let visible = |&c: &char| match c {
        '\n' => '↵',
        _ if c.is_whitespace() => ' ',
        _ if c.escape_debug().len() > 2 || c.is_control() => '�',
        _ => c,
    };
    let span = |chars: &[char]| Span::raw(chars.iter().map(visible).collect::<String>());
    let (before, rest) = field.text.split_at(field.cursor);
    let (under, after) = rest.split_at_checked(1).unwrap_or((&[' '], &[]));
    let mut before = &before[before.len().saturating_sub(width.into())..];
    while !before.is_empty() && span(before).width() >= width.into() {
        before = &before[1..];
    }
    let cursor = if has_focus { Style::new().reversed() } else { Style::new() };
    Line::from(vec![span(before), span(under).style(cursor), span(after)])
}
