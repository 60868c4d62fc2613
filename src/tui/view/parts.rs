//! Pieces that several screens are made of.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding, Paragraph, Widget},
};

use crate::tui::{App, keys::Action, layout::centred};

/// Some keys, and a word for what they do.
pub type Offer<'a> = (&'a [Action], &'a str);

pub fn header(app: &App, subtitle: &str, area: Rect, buffer: &mut Buffer) {
    Line::from(vec!["ninefold".bold(), "  ".into(), muted(app, subtitle)]).render(area, buffer);
}

pub fn footer(app: &App, offers: &[Offer], area: Rect, buffer: &mut Buffer) {
    let labelled: Vec<_> =
        offers.iter().map(|&(actions, word)| (app.keymap.label(actions), word)).collect();
    footer_of_labels(app, labelled, area, buffer);
}

/// Where there is no room for all, offers go from the third last: the last two are the ways out.
pub fn footer_of_labels(
    app: &App,
    mut offers: Vec<(String, &str)>,
    area: Rect,
    buffer: &mut Buffer,
) {
    offers.retain(|(keys, _)| !keys.is_empty());
    let line = |offers: &[(String, &str)], space: &'static str| {
        let spans = offers.iter().flat_map(|(keys, word)| {
            [space.into(), keys.clone().bold(), muted(app, format!(" {word}"))]
        });
        Line::from_iter(spans.skip(1))
    };
    let fits = |line: &Line| line.width() <= area.width.into();
    while offers.len() > 2 && !fits(&line(&offers, "  ")) {
        offers.remove(offers.len() - 3);
    }
    Some(line(&offers, "   "))
        .filter(fits)
        .unwrap_or_else(|| line(&offers, "  "))
        .render(area, buffer);
}

/// The three parts of a screen that is not the game.
pub struct Page {
    pub body: Rect,
    pub footer: Rect,
}

/// Draws a page's header, and leaves a body of at most this size in the middle of the screen.
pub fn page(app: &App, title: &str, (width, height): (u16, u16), buffer: &mut Buffer) -> Page {
    let all = centred(buffer.area, width, height + 4);
    let space = u16::from(all.height >= (height + 4).min(20));
    header(app, title, all, buffer);
    Page {
        body: Rect { y: all.y + 1 + space, height: all.height - 2 - 2 * space, ..all },
        footer: Rect { y: all.bottom() - 1, height: 1, ..all },
    }
}

/// Draws a titled box, and returns the room inside it.
pub fn boxed(app: &App, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let title =
        Line::from(vec![muted(app, "─"), Span::styled(format!(" {title} "), Style::reset())]);
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(app.theme.muted);
    let block = block.title(title).padding(Padding::horizontal(1));
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

pub fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(Vec::from_iter(lines)).render(area, buffer);
}

pub fn wrapped(text: &str, width: u16) -> impl Iterator<Item = Line<'static>> {
    textwrap::wrap(text, usize::from(width)).into_iter().map(|line| Line::from(line.into_owned()))
}

pub fn muted(app: &App, text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), app.theme.muted)
}

pub fn highlighted(app: &App, text: &str) -> Span<'static> {
    Span::styled(format!(" {text} "), app.theme.highlight)
}

/// `area` without its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// The first `rows` of `area`.
pub fn top(area: Rect, rows: u16) -> Rect {
    Rect { height: rows.min(area.height), ..area }
}

/// A line filled to `share` of its width.
pub fn bar(app: &App, share: f64, width: u16) -> Line<'static> {
    let filled = (share.clamp(0.0, 1.0) * f64::from(width)).round() as usize;
    Line::from(vec![
        Span::styled("■".repeat(filled), app.theme.good),
        muted(app, "·".repeat(usize::from(width) - filled)),
    ])
}

pub fn notices(app: &App, width: u16) -> Vec<Line<'static>> {
    app.notices.iter().flat_map(|notice| wrapped(notice, width)).collect()
}
