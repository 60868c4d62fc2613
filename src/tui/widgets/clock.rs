//! A time in large digits.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Stylize},
    text::Line,
};

use super::{
    canvas::Canvas,
    digits::Font,
    page::{self, top},
};
use crate::{puzzle::Tile, tui::theme::Theme};

/// Draws it as large as fits, from the left so that it does not shift. Returns its height.
pub fn draw(theme: &Theme, time: &str, area: Rect, buffer: &mut Buffer) -> u16 {
    // There is always room for a minute's digits, so that the font does not change on the way there.
    let digits = time.chars().filter(char::is_ascii_digit).count().max(4) as u16;
    let font = Font::fitting_bare(
        (area.width.saturating_sub(8) / digits).saturating_sub(1),
        2 * area.height,
    );
    let Some(font) = font.filter(|_| !theme.is_ascii) else {
        page::lines([Line::from(format!("  {time}")).bold()], area, buffer);
        return 1;
    };
    let height = font.height().div_ceil(2);
    let mut canvas = Canvas::new(top(area, height), false);
    let dot = font.height() / 4;
    let mut left = 2;
    for symbol in time.chars() {
        let mut ink = |x, y| canvas.set(left + x, y, Some(Color::Reset));
        if let Some(digit) = symbol.to_digit(10) {
            let indent = (font.width(0) - font.width(digit as Tile)) / 2;
            font.write(digit as Tile, |x, y| ink(indent + x, y));
            left += font.width(0) + 1;
            continue;
        }
        let tops: &[u16] =
            if symbol == ':' { &[dot, font.height() - 2 * dot] } else { &[font.height() - dot] };
        for top in tops {
            for pixel in 0..dot * dot {
                ink(pixel % dot, top + pixel / dot);
            }
        }
        left += dot + 1;
    }
    canvas.render(buffer);
    height
}
