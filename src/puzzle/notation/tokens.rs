//! Cuts text into tokens, each of which remembers the separators before it.

use super::Role;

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
    const BRACKET: Self = Self(1 | 16);
    pub const ALL: Self = Self(u8::MAX);
    pub const STRONGEST_FIRST: [Self; 5] =
        [Self::BRACKET, Self::NEWLINE, Self::SLASH, Self::SEMICOLON, Self::SPACE];

    pub fn has(self, kind: Self) -> bool {
        self.0 & kind.0 == kind.0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    fn of(c: char) -> Self {
        /// Looking ASCII up spares a batch a mispredicted branch at every character.
        const ASCII: [Gap; 128] = {
            let (mut table, mut code) = ([Gap::NONE; 128], 0);
            while code < 128 {
                table[code] = Gap::classify(code as u8 as char);
                code += 1;
            }
            table
        };
        ASCII.get(c as usize).copied().unwrap_or_else(|| Self::classify(c))
    }

    const fn classify(c: char) -> Self {
        match c {
            ')' | ']' | '}' => Self::BRACKET,
            '/' | '\\' => Self::SLASH,
            ';' => Self::SEMICOLON,
            ',' | '|' | '+' | '"' | '\'' | '`' | '(' | '[' | '{' | '<' | '>' => Self::SPACE,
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
    /// Set on the first tile after a label that says start or goal.
    pub role: Option<Role>,
}

/// What a spreadsheet saves for a formula that failed. Taken for a comment, it would hide its row.
const FAILED_FORMULAS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

pub fn is_blank_mark(c: char) -> bool {
    matches!(c, 'x' | 'X' | '_' | '*' | '.' | '-' | '?' | '·' | '□' | '–' | '—')
}

pub fn is_blank_word(text: &str) -> bool {
    ["-1", "none", "null", "nil", "blank", "empty"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word))
}

pub fn split(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(20);
    let mut gap = Gap::NEWLINE;
    let (mut line, mut line_start) = (1, 0);
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        let separator = Gap::of(c);
        if let Some(failed) =
            FAILED_FORMULAS.iter().find(|failed| c == '#' && rest.starts_with(**failed))
        {
            length = failed.len();
            tokens.push(Token { text: failed, kind: Kind::Tiles, gap, line, role: None });
            gap = Gap::NONE;
        } else if c == '#' {
            let comment = rest.split(['\n', '\r']).next().unwrap_or(rest);
            if !is_label(comment) {
                length = comment.len();
            }
        } else if c == '\n' || c == '\r' {
            length += usize::from(rest.starts_with("\r\n"));
            drop_rule(&mut tokens, line_start);
            (gap, line, line_start) = (gap.with(Gap::NEWLINE), line + 1, tokens.len());
        } else if separator != Gap::NONE {
            gap = gap.with(separator);
        } else if rest.starts_with("->") || rest.starts_with("=>") {
            gap = gap.with(Gap::SPACE);
        } else {
            let kind = if matches!(c, ':' | '=') {
                Kind::Colon
            } else {
                length = token_length(rest);
                kind_of(&rest[..length])
            };
            tokens.push(Token {
                text: without_zero_fraction(&rest[..length]),
                kind,
                gap,
                line,
                role: None,
            });
            gap = Gap::NONE;
        }
        rest = &rest[length..];
    }
    drop_rule(&mut tokens, line_start);
    tokens
}

/// `# goal` says which board is which, and so is read as `goal`.
fn is_label(comment: &str) -> bool {
    let words = comment.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let name = words.trim_end_matches(" state").trim_end_matches(" board");
    ["start", "initial", "goal", "target"].contains(&name)
}

/// `8.0` is 8: packed, it would have two blanks.
fn without_zero_fraction(text: &str) -> &str {
    text.strip_suffix(".0").filter(|whole| whole.parse::<u8>().is_ok()).unwrap_or(text)
}

fn token_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        Gap::of(c) != Gap::NONE || matches!(c, ':' | '=' | '#') || text[at..].starts_with("->")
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
    if is_word { Kind::Word } else { Kind::Tiles }
}

/// Forgets the last line if it only rules off a table, as `+---+---+` does.
fn drop_rule(tokens: &mut Vec<Token>, line_start: usize) {
    let line = &tokens[line_start..];
    let is_stroke = |token: &Token| token.text.chars().all(|c| "-=:_—".contains(c));
    if line.iter().all(is_stroke) && line.iter().map(|token| token.text.len()).sum::<usize>() > 1 {
        tokens.truncate(line_start);
    }
}
