//! Headers, boxes and lines of text.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding, Paragraph, Widget},
};

use crate::{
    text::{shortened, width_of, wrap},
    tui::theme::Theme,
};

const NAME: &str = "ninefold  ";

pub fn header(theme: &Theme, subtitle: &str, area: Rect, buffer: &mut Buffer) {
    lines([Line::from(vec![NAME.bold(), theme.muted(subtitle)])], area, buffer);
}

pub fn header_width(subtitle: &str) -> usize {
    NAME.len() + width_of(subtitle)
}

/// A note in the middle of an empty screen.
pub fn alone(note: &str, buffer: &mut Buffer) {
    let lines: Vec<Line> = wrapped(note, buffer.area.width).collect();
    let area = centred(buffer.area, buffer.area.width, lines.len() as u16);
    Paragraph::new(lines).centered().render(area, buffer);
}

/// The parts of a screen.
pub struct Page {
    pub header: Rect,
    pub body: Rect,
    pub footer: Rect,
}

impl Page {
    /// No frame is larger, so that the header and the footer stay near what they are about.
    const LARGEST: (u16, u16) = (118, 46);

    /// The header and the footer of every screen, and all the room between them.
    pub fn frame(screen: Rect) -> Self {
        let margins = if screen.width >= 60 { 2 } else { 0 };
        let all = centred(screen, (screen.width - margins).min(Self::LARGEST.0), Self::LARGEST.1);
        let body = top(below(all, 1), all.height.saturating_sub(2));
        Self { header: top(all, 1), body, footer: below(all, all.height.saturating_sub(1)) }
    }

    /// With a body of at most this size, in the middle of the frame.
    pub fn within(screen: Rect, (width, height): (u16, u16)) -> Self {
        let frame = Self::frame(screen);
        let margins = if frame.body.height >= height.saturating_add(2).min(18) { 2 } else { 0 };
        Self { body: centred(frame.body, width, height.min(frame.body.height - margins)), ..frame }
    }
}

/// Lays out a page and draws its header.
pub fn draw(theme: &Theme, title: &str, size: (u16, u16), buffer: &mut Buffer) -> Page {
    let page = Page::within(buffer.area, size);
    header(theme, title, page.header, buffer);
    page
}

/// Draws a titled box, and returns the room inside it.
pub fn boxed(theme: &Theme, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let title = shortened(title, area.width.saturating_sub(5).into());
    let title =
        Line::from(vec![theme.muted("─"), Span::styled(format!(" {title} "), Style::reset())]);
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.muted);
    let block = block.title(title).padding(Padding::horizontal(1));
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

/// Draws as much of a box of lines as fits, and returns the room left under it.
pub fn stack(
    theme: &Theme,
    title: &str,
    content: Vec<Line>,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    if content.is_empty() || area.height < 3 {
        return area;
    }
    let height = content.len() as u16 + 2;
    lines(content, boxed(theme, title, top(area, height), buffer), buffer);
    below(area, height)
}

pub fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        let line = fitted(line, area.width);
        // A line's style is for its words, and not for the rest of its row.
        Paragraph::new(line).render(row, buffer);
    }
}

/// A line that is too long ends at a whole word.
fn fitted(mut line: Line<'_>, width: u16) -> Line<'_> {
    let text = line.to_string();
    if width_of(text.trim_end()) <= width.into() {
        return line;
    }
    let mut room = shortened(&text, width.into()).trim_end_matches('…').len();
    for span in &mut line.spans {
        let kept = room.min(span.content.len());
        span.content.to_mut().truncate(kept);
        room -= kept;
    }
    line.push_span("…");
    line
}

pub fn wrapped(text: &str, width: u16) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(text, width.into()).into_iter().map(Line::from)
}

/// The lines of as many paragraphs as fit whole.
pub fn paragraphs_within(text: &str, width: u16, height: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let more: Vec<_> = wrapped(paragraph, width).collect();
        if lines.len() + more.len() > height.into() {
            break;
        }
        lines.extend(more);
    }
    lines
}

/// At most `width` by `height`, in the middle of `room`.
pub fn centred(room: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(room.width);
    let height = height.min(room.height);
    Rect::new(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height)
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
pub fn bar(theme: &Theme, share: f64, width: u16) -> Line<'static> {
    let filled = (share.clamp(0.0, 1.0) * f64::from(width)).round() as usize;
    Line::from(vec![
        Span::styled("■".repeat(filled), theme.good),
        theme.muted("·".repeat(usize::from(width) - filled)),
    ])
}

/// A name, and a number.
pub type Figure = [Span<'static>; 2];

pub fn figure(theme: &Theme, name: &str, value: String) -> Figure {
    [theme.muted(format!("{name} ")), value.bold()]
}
