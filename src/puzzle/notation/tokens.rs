//! Cuts text into tokens, each of which remembers the separators before it.

use super::comments::{FAILED_FORMULAS, LISP_ARRAYS, Line};

/// The kinds of separator between two tokens, as a set of bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gap(u8);

impl Gap {
    /// Between the digits of `123`.
    pub const NONE: Self = Self(0);
    /// Every separator counts as a space too.
    const SPACE: Self = Self(1);
    const SEMICOLON: Self = Self(1 | 2);
    const SLASH: Self = Self(1 | 4);
    const NEWLINE: Self = Self(1 | 8);
    pub const CLOSING: Self = Self(1 | 16);
    pub const OPENING: Self = Self(1 | 32);
    /// A comma, a bar or a tab, which parts a table's fields.
    pub const WALL: Self = Self(1 | 64);
    /// An empty field is in it: `,,`.
    pub const HOLE: Self = Self(128);
    pub const ROW_ENDS: [Self; 5] =
        [Self::CLOSING, Self::NEWLINE, Self::SLASH, Self::SEMICOLON, Self::SPACE];

    pub fn has(self, kind: Self) -> bool {
        self.0 & kind.0 == kind.0
    }

    pub fn may_end_row(self) -> bool {
        self.has(Self::CLOSING) || self.has(Self::SLASH) || self.has(Self::SEMICOLON)
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without_hole(self) -> Self {
        Self(self.0 & !Self::HOLE.0)
    }

    fn of(c: char) -> Self {
        match c {
            ')' | ']' | '}' => Self::CLOSING,
            '(' | '[' | '{' => Self::OPENING,
            '/' | '\\' => Self::SLASH,
            ';' => Self::SEMICOLON.with(Self::WALL),
            ',' | '|' | '&' | '\t' | '│' | '┃' | '║' => Self::WALL,
            '$' | '+' | '"' | '\'' | '`' | '<' | '>' => Self::SPACE,
            '、' | '。' | '→' | '‘'..='‟' | '─'..='╿' => Self::SPACE,
            // Invisible characters that come along with text copied from a page or a file's end.
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => Self::SPACE,
            _ if c.is_whitespace() => Self::SPACE,
            _ => Self::NONE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number, a blank or a single character.
    Tile,
    /// Could be a tile for each character, as `413` or `9A0C` could.
    Packed,
    Word,
    /// `:`, `=` or `<-`, which ends a name.
    Colon,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub gap: Gap,
    pub is_comment: bool,
    pub line: u32,
    /// Where it stands on the screen.
    pub column: u32,
    /// The walls before it in its row.
    pub field: u32,
    /// Where the separators after it end, in fields and in columns.
    pub reach: [u32; 2],
}

impl Token<'_> {
    pub fn may_be_tiles(&self) -> bool {
        matches!(self.kind, Kind::Tile | Kind::Packed)
    }

    pub fn is_left_arrow(&self) -> bool {
        matches!(self.text, "<-" | "←")
    }

    pub fn position(&self) -> (u32, u32) {
        (self.line, self.column)
    }

    /// The stretch that it covers, in fields and in columns. Chinese takes two columns a character.
    pub fn spans(&self) -> [(u32, u32); 2] {
        [(self.field, self.field + 1), (self.column, self.column + width(self.text))]
    }
}

fn width(text: &str) -> u32 {
    text.chars().map(|c| 1 + u32::from(c >= '\u{2e80}')).sum()
}

pub fn is_blank_mark(c: char) -> bool {
    matches!(c, 'x' | 'X' | '_' | '*' | '.' | '-' | '?' | '·' | '□' | '–' | '—')
}

pub fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// How MATLAB ends a table whose rows are to be its columns.
pub const TRANSPOSED: [&str; 2] = ["]'", "].'"];
pub const BLANK_WORDS: &[&str] = &["-1", "none", "null", "nil", "blank", "empty"];
/// A table's missing value. It is the blank only if no other cell is.
pub const MISSING_VALUES: &[&str] = &["nan", "na", "n/a"];

/// Each line's tokens, and then those of its comment.
pub fn split<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<Token<'a>> {
    let mut tokens = Vec::with_capacity(16);
    let mut gap = Gap::NONE;
    let mut is_quoted = false;
    for (number, line) in (1..).zip(lines) {
        let first = tokens.len();
        gap = split_line(&line.data, number, gap.with(Gap::NEWLINE), &mut is_quoted, &mut tokens);
        if is_rule(&tokens[first..]) {
            tokens.truncate(first);
        }
        let first_of_comment = tokens.len();
        split_line(&line.comment, number, Gap::NEWLINE, &mut false, &mut tokens);
        for token in &mut tokens[first_of_comment..] {
            token.is_comment = true;
        }
    }
    tokens
}

/// Returns the separators after the last token.
fn split_line<'a>(
    mut rest: &'a str,
    line: u32,
    mut gap: Gap,
    is_quoted: &mut bool,
    tokens: &mut Vec<Token<'a>>,
) -> Gap {
    let first = tokens.len();
    let mut column = 0;
    let mut field = 0;
    let mut next_field = 0;
    let mut wall = ' ';
    while let Some(c) = rest.chars().next() {
        let length;
        let is_transposed = !*is_quoted && TRANSPOSED.iter().any(|it| rest.starts_with(it));
        if let Some(separator) = separator(rest).filter(|_| !is_transposed) {
            length = separator.1;
            *is_quoted ^= c == '\'';
            gap = gap.with(separator.0);
            if matches!(separator.0, Gap::OPENING | Gap::SLASH) || (wall, c) == (',', ';') {
                field = 0;
                next_field = 0;
                wall = ' ';
            } else if separator.0.has(Gap::WALL) && (wall, c) != (',', '\t') {
                field += 1;
                wall = c;
            }
            let may_be_cell =
                !gap.has(Gap::CLOSING) && (c.is_whitespace() || separator.0.has(Gap::WALL));
            if may_be_cell && let Some(last) = tokens[first..].last_mut() {
                last.reach = [field, column + 1];
            }
        } else {
            length = token_length(rest);
            if field > next_field {
                gap = gap.with(Gap::HOLE);
            }
            let mut column = column;
            let is_dashed = is_dashed(&rest[..length]);
            for text in bare(&rest[..length]).split(|c| c == '-' && is_dashed) {
                let reach = [field, column + width(text)];
                let kind = kind_of(text);
                tokens.push(Token {
                    text,
                    kind,
                    gap,
                    is_comment: false,
                    line,
                    column,
                    field,
                    reach,
                });
                gap = Gap::SPACE;
                column += width(text) + 1;
            }
            gap = Gap::NONE;
            next_field = field + 1;
        }
        column += width(&rest[..length]);
        rest = &rest[length..];
    }
    gap
}

/// The separator that a text begins with, and its length.
fn separator(text: &str) -> Option<(Gap, usize)> {
    let c = text.chars().next()?;
    match text.as_bytes() {
        [b'<', b'-', b' ', ..] => None,
        [b'-' | b'=', b'>', ..] => Some((Gap::SPACE, 2)),
        [b'-' | b'=', b'-' | b'=', b'>', ..] => Some((Gap::SPACE, 3)),
        [b'#', ..] => {
            let array = LISP_ARRAYS.iter().find(|array| text.starts_with(**array))?;
            Some((Gap::OPENING, array.len()))
        }
        // A LaTeX command, with arguments such as `{bmatrix}` and `{|c|c|}`.
        [b'\\', b'a'..=b'z', b'a'..=b'z', ..] => {
            let is_name = |c: char| c.is_ascii_alphabetic() || c == '|';
            let mut rest = text[1..].trim_start_matches(is_name);
            while let Some(argument) =
                rest.strip_prefix('{').filter(|rest| rest.starts_with(is_name))
            {
                rest = argument.trim_start_matches(is_name).trim_start_matches('}');
            }
            Some((Gap::SPACE, text.len() - rest.len()))
        }
        // A line break in a program's string.
        [b'\\', b'n', ..] => Some((Gap::SLASH, 2)),
        _ if Gap::of(c) == Gap::NONE => None,
        _ => Some((Gap::of(c), c.len_utf8())),
    }
}

fn token_length(text: &str) -> usize {
    let mut fixed = [":**", ":", "=", "<-", "←", "n/a", "N/A"]
        .iter()
        .chain(&TRANSPOSED)
        .chain(&FAILED_FORMULAS);
    if let Some(whole) = fixed.find(|whole| text.starts_with(**whole)) {
        return whole.len();
    }
    let ends = |&(at, c): &(usize, char)| {
        let is_exponent = c == '+' && awaits_exponent(&text[..at]);
        matches!(c, ':' | '=')
            || c != '#' && !is_exponent && separator(&text[at..]).is_some()
            || c == '<'
    };
    let length = text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at);
    // NumPy prints each number of a list as `np.int64(3)`.
    let is_scalar = ["np.int", "np.uint", "np.float"].iter().any(|name| text.starts_with(name));
    match text[length..].strip_prefix('(').filter(|_| is_scalar) {
        Some(value) => {
            length + 1 + value.bytes().take(8).position(|byte| byte == b')').map_or(0, |at| at + 1)
        }
        None => length,
    }
}

/// `8.0e` or `8E`.
fn awaits_exponent(text: &str) -> bool {
    text.strip_suffix(['e', 'E'])
        .is_some_and(|digits| digits.ends_with(|c: char| c.is_ascii_digit()))
}

/// Without Markdown's bold, NumPy's type, or the full stop after a board.
fn bare(text: &str) -> &str {
    let value = text.strip_suffix(')').and_then(|call| call.split_once('('));
    match text.strip_suffix('.') {
        _ if let Some((_, value)) = value => value,
        _ if text.contains("**") && text.contains(|c| c != '*') => text.trim_matches('*'),
        Some(packed) if packed.len() > 2 && packed.contains('0') || packed.len() == 9 => packed,
        _ => text,
    }
}

/// `7-1-3` has too many dashes for them to be blanks, and `2026-01-05` is a date.
fn is_dashed(text: &str) -> bool {
    text.split('-').nth(2).is_some() && text.split('-').all(|part| (1..=3).contains(&part.len()))
}

/// `8`, `08`, `8.0`, `8.00e+00` or `8E+00`.
pub fn whole_number(text: &str) -> Option<u64> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return (!text.is_empty()).then(|| text.parse().unwrap_or(u64::MAX));
    }
    let number: f64 = text.parse().ok().filter(|_| text.contains(['.', '+']))?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

fn kind_of(text: &str) -> Kind {
    let length = text.chars().count();
    let others = || text.chars().filter(|c| !c.is_ascii_digit());
    let is_padded_decimal =
        text.contains(['.', '+']) && !text.ends_with('.') && whole_number(text).is_some();
    // `DEBF` and `9a0c` are rows of a 4×4, but `face` and `Feb2` are words.
    let is_hexadecimal = || {
        let digits = text.strip_prefix("0x").unwrap_or(text);
        let has_case =
            |is_case: fn(&char) -> bool| digits.chars().any(|c| is_case(&c) && !is_blank_mark(c));
        let is_word = has_case(char::is_ascii_lowercase)
            && (has_case(char::is_ascii_uppercase) || !has_case(char::is_ascii_digit));
        !is_word && digits.chars().all(|c| c.is_ascii_hexdigit() || is_blank_mark(c))
    };
    match text {
        ":" | "=" | "<-" | "←" => Kind::Colon,
        _ if length == 1
            && width(text) == 2
            && text.starts_with(char::is_alphabetic)
            && text != "空" =>
        {
            Kind::Word
        }
        _ if length == 1 || is_padded_decimal || text.chars().all(is_blank_mark) => Kind::Tile,
        _ if [BLANK_WORDS, MISSING_VALUES, &FAILED_FORMULAS]
            .iter()
            .any(|words| is_one_of(text, words)) =>
        {
            Kind::Tile
        }
        _ if length == 2 && others().all(is_blank_mark) => Kind::Tile,
        _ if length > 2 && (others().count() <= 1 || is_hexadecimal()) => Kind::Packed,
        _ => Kind::Word,
    }
}

/// Whether a line only rules off a table, as `+---+---+` does.
fn is_rule(line: &[Token]) -> bool {
    let is_stroke = |token: &Token| token.text.chars().all(|c| "-=:_—".contains(c));
    line.iter().all(is_stroke) && line.iter().map(|token| token.text.len()).sum::<usize>() > 1
}
