use ratatui::{buffer::Buffer, layout::Rect, style::Stylize, text::Line, widgets::Widget};

use crate::tui::theme::Theme;

/// Keys, each with a word.
///
/// Where there is no room for all, offers go from the third last: the last two are the ways out.
pub fn draw(theme: &Theme, mut offers: Vec<(String, &str)>, area: Rect, buffer: &mut Buffer) {
    offers.retain(|(keys, _)| !keys.is_empty());
    let line = |offers: &[(String, &str)], space: &'static str| {
        let spans = offers.iter().flat_map(|(keys, word)| {
            [space.into(), keys.clone().bold(), theme.muted(format!(" {word}"))]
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
