//! Redraws a finished frame for a terminal that cannot show blocks, lines and arrows in one cell.

use ratatui::buffer::Buffer;
use unicode_normalization::UnicodeNormalization;

use crate::text::width_of;

/// Chinese stays: every terminal that has it agrees on its width.
pub fn replace_symbols(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(symbol) = cell.symbol().chars().next()
            && !cell.symbol().is_ascii()
            && (width_of(cell.symbol()) < 2 || "🟩🟥🔥".contains(symbol))
        {
            cell.set_char(stand_in(symbol));
        }
    }
}

fn stand_in(symbol: char) -> char {
    match symbol {
        '←' | '‹' | '↵' => '<',
        '→' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '✓' => 'v',
        '─' | '–' | '—' => '-',
        '│' => '|',
        // The rest of the box-drawing characters: corners and joints.
        '\u{2500}'..='\u{257f}' => '+',
        '▁' | '▂' => '_',
        '▃' | '▄' | '▅' => '=',
        '▆' | '▇' | '█' | '■' | '🟩' => '#',
        '·' | '…' | '☆' | '○' => '.',
        '░' => ':',
        '★' | '•' | '◆' | '🔥' => '*',
        '●' => 'o',
        '×' | '✗' | '🟥' => 'x',
        '≤' => '~',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        'µ' => 'u',
        // A letter may do without its accent.
        _ => symbol.nfkd().next().filter(char::is_ascii).unwrap_or('?'),
    }
}
