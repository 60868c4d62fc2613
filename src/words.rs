//! Numbers and text as people read them, in the game and on the command line alike.

use std::time::Duration;

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `0:07`, `1:02:03`.
pub fn clock_time(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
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
