//! Fitting text to a terminal, where a character may be two columns wide or none.

use unicode_width::UnicodeWidthStr;

pub fn width_of(text: &str) -> usize {
    text.width()
}

/// Padded or cut to exactly `width` columns.
pub fn align_left(text: &str, width: usize) -> String {
    let mut text = text.to_owned();
    while text.width() > width {
        text.pop();
    }
    let padding = " ".repeat(width - text.width());
    text + &padding
}

/// Padded to at least `width` columns.
pub fn align_right(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    textwrap::wrap(text, width).into_iter().map(String::from).collect()
}

/// Escapes whatever a terminal would act on rather than show, except line breaks.
pub fn printable(text: &str) -> String {
    let is_active = |c: char| {
        c != '\n' && c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|c| if is_active(c) { c.escape_debug().to_string() } else { c.to_string() })
        .collect()
}
