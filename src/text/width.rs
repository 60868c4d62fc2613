//! Fitting text to a terminal, where a character may be two columns wide or none.

use textwrap::{Options, WordSeparator, core::Word};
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

/// Lines break where Unicode allows, since Chinese has no spaces.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_separator(WordSeparator::Custom(|line| {
        let mut start = 0;
        let word = move |(end, _)| Word::from(&line[std::mem::replace(&mut start, end)..end]);
        Box::new(unicode_linebreak::linebreaks(line).map(word))
    }));
    let paragraph = |text: &str| {
        let indent = if text.starts_with('•') { "  " } else { "" };
        textwrap::wrap(text, options.clone().subsequent_indent(indent))
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    text.split('\n').flat_map(paragraph).collect()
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

/// As many whole words as fit in the width, and `…` if any are left out.
pub fn shortened(text: &str, width: usize) -> String {
    if text.trim_end().width() <= width {
        return text.to_owned();
    }
    let beginnings = unicode_linebreak::linebreaks(text).map(|(end, _)| text[..end].trim_end());
    let kept = beginnings.take_while(|words| words.width() < width).last();
    format!("{}…", kept.unwrap_or_default())
}
