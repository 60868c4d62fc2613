//! Cuts text into tokens, each of which remembers the separators before it.

use super::role::Role;

/// What a spreadsheet saves for a formula that failed. Taken for a comment, it would hide its row.
pub const FAILED_FORMULAS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// The kinds of separator between two tokens, as a set of bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap(u8);

impl Gap {
    /// Between the digits of `123`.
    pub const NONE: Self = Self(0);
    /// Every separator counts as a space too.
    const SPACE: Self = Self(1);
    const SEMICOLON: Self = Self(1 | 2);
    const SLASH: Self = Self(1 | 4);
    pub const NEWLINE: Self = Self(1 | 8);
    pub const BRACKET: Self = Self(1 | 16);
    pub const OPENING: Self = Self(1 | 32);
    /// An empty cell is in it: `,,`.
    pub const HOLE: Self = Self(1 | 64);
    pub const ALL: Self = Self(u8::MAX);
    pub const STRONGEST_FIRST: [Self; 5] =
        [Self::BRACKET, Self::NEWLINE, Self::SLASH, Self::SEMICOLON, Self::SPACE];

    pub fn has(self, kind: Self) -> bool {
        self.0 & kind.0 == kind.0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without_hole(self) -> Self {
        Self(self.0 & !(Self::HOLE.0 ^ Self::SPACE.0))
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn of(c: char) -> Self {
        match c {
            ')' | ']' | '}' => Self::BRACKET,
            '/' | '\\' => Self::SLASH,
            ';' => Self::SEMICOLON,
            '(' | '[' | '{' => Self::OPENING,
            ',' | '|' | '&' | '$' | '+' | '"' | '\'' | '`' | '<' | '>' => Self::SPACE,
            '、' | '→' | '‘'..='‟' | '─'..='╿' => Self::SPACE,
            // Invisible characters that come along with text copied from a page or a file's end.
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => Self::SPACE,
            _ if c.is_whitespace() => Self::SPACE,
            _ => Self::NONE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One tile or several, or something too short to be taken for a word.
    Tiles,
    Word,
    /// `:` or `=`, which ends a label.
    Colon,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub gap: Gap,
    pub line: u32,
    /// Where it stands on the screen.
    pub column: u32,
    /// The commas, bars or tabs before it in its row.
    pub field: u32,
    /// Where the separators after it end, in fields and in columns.
    pub reach: [u32; 2],
    /// Set on the first tile after a label that says start or goal.
    pub role: Option<Role>,
}

pub fn is_blank_mark(c: char) -> bool {
    matches!(c, 'x' | 'X' | '_' | '*' | '.' | '-' | '?' | '·' | '□' | '–' | '—')
}

pub fn is_blank_word(text: &str) -> bool {
    ["-1", "none", "null", "nil", "blank", "empty"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word))
}

/// The lines must have no comments.
pub fn split(lines: &[impl AsRef<str>]) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut gap = Gap::NONE;
    for (number, line) in (1..).zip(lines) {
        let first = tokens.len();
        gap = split_line(line.as_ref(), number, gap.with(Gap::NEWLINE), &mut tokens);
        if is_rule(&tokens[first..]) {
            tokens.truncate(first);
            gap = Gap::NEWLINE;
        }
    }
    tokens
}

/// Returns the separators after the last token.
fn split_line<'a>(mut rest: &'a str, line: u32, mut gap: Gap, tokens: &mut Vec<Token<'a>>) -> Gap {
    let mut column = 0;
    let mut field = 0;
    let mut wall = ' ';
    let first = tokens.len();
    // The field of the row's last token.
    let mut filled = None;
    while let Some(c) = rest.chars().next() {
        let separator = separator(rest, gap);
        let length = separator.map_or_else(|| token_length(rest), |(_, length)| length);
        if let Some((separator, _)) = separator {
            gap = gap.with(separator);
            if matches!(separator, Gap::OPENING | Gap::SLASH) || (wall, c) == (',', ';') {
                field = 0;
                filled = None;
                wall = ' ';
            } else if matches!(c, ',' | ';' | '|' | '&' | '\t' | '│' | '┃' | '║')
                && !(wall == ',' && c == '\t')
            {
                field += 1;
                wall = c;
            }
            if let Some(last) = tokens[first..].last_mut().filter(|_| !gap.has(Gap::BRACKET)) {
                last.reach = [field, column + 1];
            }
        } else {
            if field > filled.map_or(0, |filled| filled + 1) {
                gap = gap.with(Gap::HOLE);
            }
            let whole = &rest[..length];
            let mut column = column;
            let is_dashed = is_dashed(whole);
            for text in whole.split(|c| c == '-' && is_dashed) {
                let kind = kind_of(text);
                let text = without_zero_fraction(text);
                tokens.push(Token {
                    text,
                    kind,
                    gap,
                    line,
                    column,
                    field,
                    reach: [field, column + width(text)],
                    role: None,
                });
                gap = Gap::SPACE;
                column += width(text) + 1;
            }
            gap = Gap::NONE;
            filled = Some(field);
        }
        column += width(&rest[..length]);
        rest = &rest[length..];
    }
    gap
}

/// The separator that a text begins with, and its length.
fn separator(text: &str, before: Gap) -> Option<(Gap, usize)> {
    let c = text.chars().next()?;
    let letters = |text: &str| text.bytes().take_while(u8::is_ascii_alphabetic).count();
    match text.as_bytes() {
        [b'-' | b'=', b'>', ..] => Some((Gap::SPACE, 2)),
        // The bullet of a YAML list.
        [b'-', b' ', b'[', ..] if before.has(Gap::NEWLINE) => Some((Gap::SPACE, 1)),
        // The full stop of `start([1, 2, 3, 0]).`
        [b'.'] | [b'.', b' ', ..]
            if before == Gap::BRACKET
                && text[1..].trim_start().chars().next().is_none_or(char::is_alphabetic) =>
        {
            Some((Gap::SPACE, 1))
        }
        // LaTeX's `\begin{bmatrix}`, and a program's `\n`.
        [b'\\', ..]
            if text[1..].starts_with('n')
                || letters(&text[1..]) > 1
                    && text[1..3].bytes().all(|byte| byte.is_ascii_lowercase()) =>
        {
            let mut length = 1 + letters(&text[1..]);
            while let Some(name) = text[length..]
                .strip_prefix('{')
                .filter(|name| letters(name.trim_start_matches('|')) > 0)
            {
                length += 1 + name
                    .bytes()
                    .take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'|')
                    .count();
                length += usize::from(text[length..].starts_with('}'));
            }
            Some((if length == 2 { Gap::SLASH } else { Gap::SPACE }, length))
        }
        _ => Some((Gap::of(c), c.len_utf8())).filter(|&(gap, _)| gap != Gap::NONE),
    }
}

/// Chinese takes two columns a character.
pub fn width(text: &str) -> u32 {
    text.chars().map(|c| 1 + u32::from(c >= '\u{2e80}')).sum()
}

/// `7-1-3` has too many dashes for them to be blanks.
fn is_dashed(text: &str) -> bool {
    let is_part = |part: &str| !part.is_empty() && kind_of(part) == Kind::Tiles;
    text.split('-').nth(2).is_some() && text.split('-').all(is_part) && !is_date(text)
}

fn is_date(text: &str) -> bool {
    text.split('-').map(str::len).eq([4, 2, 2])
}

/// `8.0` is 8: packed, it would have two blanks.
fn without_zero_fraction(text: &str) -> &str {
    text.strip_suffix(".0").filter(|whole| whole.parse::<u8>().is_ok()).unwrap_or(text)
}

fn token_length(text: &str) -> usize {
    if let Some(whole) =
        [":", "="].iter().chain(&FAILED_FORMULAS).find(|whole| text.starts_with(**whole))
    {
        return whole.len();
    }
    let ends = |&(at, c): &(usize, char)| {
        Gap::of(c) != Gap::NONE || matches!(c, ':' | '=') || text[at..].starts_with("->")
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)
}

/// A word has two letters or more, and is not hexadecimal tiles or a cell's value.
fn kind_of(text: &str) -> Kind {
    let is_value = || {
        is_blank_word(text)
            || ["nan", "inf", "infinity"].iter().any(|word| text.eq_ignore_ascii_case(word))
    };
    let is_packed = || {
        // `DEBF` is a row of a 4×4, but `face` is a word.
        let may_be_hex =
            text.contains(|c: char| c.is_ascii_digit()) || !text.contains(char::is_lowercase);
        text.chars().all(|c| is_blank_mark(c) || may_be_hex && c.is_ascii_hexdigit())
    };
    let has_letters = text.len() > 1 && text.chars().filter(|c| c.is_alphabetic()).nth(1).is_some();
    let is_word = has_letters && !is_value() && !is_packed();
    match text {
        ":" | "=" => Kind::Colon,
        _ if is_word && !text.starts_with('#') || is_date(text) => Kind::Word,
        _ => Kind::Tiles,
    }
}

/// Whether a line only rules off a table, as `+---+---+` does.
fn is_rule(line: &[Token]) -> bool {
    let is_stroke = |token: &Token| token.text.chars().all(|c| "-=:_—".contains(c));
    line.iter().all(is_stroke) && line.iter().map(|token| token.text.len()).sum::<usize>() > 1
}

/// The tokens of each line that has any.
pub fn lines<'t, 'a>(
    tokens: &'t [Token<'a>],
) -> impl DoubleEndedIterator<Item = &'t [Token<'a>]> + Clone {
    tokens.chunk_by(|a, b| a.line == b.line)
}
