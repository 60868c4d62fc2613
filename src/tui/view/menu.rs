use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use super::parts::{self, Offer, below, boxed, highlighted, muted, top};
use crate::{
    puzzle::notation::grid_lines,
    store::Settings,
    tui::{
        App,
        keys::Action::{Close, Confirm, Down, Left, Right, Up},
        menu::{Choice, Menu},
    },
};

const WIDTH: u16 = 52;
const SELECT: Offer = (&[Up, Down], "select");
const CHANGE: Offer = (&[Left, Right], "change");

pub fn draw_chooser(app: &App, menu: &Menu<Choice>, buffer: &mut Buffer) {
    let page = parts::page(app, "size, level and goal", (WIDTH, 19), buffer);
    let rest = draw_items(app, "New deal", menu, page.body, buffer);
    let goal = grid_lines(&menu.values.goal.board(menu.values.size));
    if goal.len() + 2 <= rest.height.into() {
        let inner = boxed(app, "Goal", top(rest, goal.len() as u16 + 2), buffer);
        parts::lines(goal.into_iter().map(|row| Line::from(row).centered()), inner, buffer);
    }
    parts::footer(
        app,
        &[CHANGE, SELECT, (&[Confirm], "deal"), (&[Close], "cancel")],
        page.footer,
        buffer,
    );
}

pub fn draw_settings(app: &App, menu: &Menu<Settings>, buffer: &mut Buffer) {
    let title =
        if app.has_faulty_settings { "changes are not saved" } else { "changes are saved at once" };
    let page = parts::page(app, title, (WIDTH, 14), buffer);
    let rest = below(draw_items(app, "Settings", menu, page.body, buffer), 1);
    let theme = &app.theme;
    let samples = [
        ("away", theme.away),
        ("at home", theme.home),
        ("hint", theme.lit),
        ("mistake", theme.wrong),
    ];
    let spans = samples
        .into_iter()
        .flat_map(|(name, paint)| ["  ".into(), Span::styled(format!(" {name} "), paint.style())]);
    let mut lines = parts::notices(app, rest.width);
    if lines.is_empty() {
        lines = vec![
            Line::from_iter(spans),
            Line::default(),
            muted(app, "  Keys can be rebound in settings.toml.").into(),
        ];
    }
    parts::lines(lines, rest, buffer);
    parts::footer(app, &[SELECT, CHANGE, (&[Close], "close")], page.footer, buffer);
}

/// Returns the room left under them.
fn draw_items<T>(app: &App, title: &str, menu: &Menu<T>, area: Rect, buffer: &mut Buffer) -> Rect {
    let height = menu.items.len() as u16 + 2;
    let inner = boxed(app, title, top(area, height), buffer);
    let lines = menu.items.iter().enumerate().map(|(at, item)| {
        let value = (item.value)(&menu.values);
        let value = if at == menu.selected {
            highlighted(app, &format!("‹ {value} ›"))
        } else {
            format!("   {value}").into()
        };
        Line::from(vec![format!("{:<14}", item.name).into(), value])
    });
    parts::lines(
        lines.skip((menu.selected + 1).saturating_sub(inner.height.into())),
        inner,
        buffer,
    );
    below(area, height)
}
