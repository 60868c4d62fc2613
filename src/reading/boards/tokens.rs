//! Cuts a line into words, numbers and signs. The readers of boards and of routes both begin here.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number, also as `3.0` or `3e+00`.
    Number(u32),
    /// A fraction, or else what stands in a row and is no tile.
    NoTile,
    /// Tiles with no space between them, where not all are digits: `4x3`, `9A0C`.
    Joined,
    Blank,
    /// A sign that is the blank only where nothing else is, since it is also a bullet or a dash.
    Mark,
    /// A lone letter, or a word such as `NaN`.
    Letter,
    Word,
    /// The `:` or `=` that ends a label.
    Colon,
    Open,
    Close,
    /// What parts fields: `,`, `&` or a tab.
    Comma,
    Bar,
    /// What parts rows, or else cells: `/` or `;`.
    Slash,
    /// A line break as LaTeX, HTML or a string writes it.
    Break,
    /// Any other.
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In the line, counted in bytes and in characters.
    pub at: usize,
    pub column: u32,
}

impl Token<'_> {
    pub fn is_cell(&self) -> bool {
        use Kind::*;
        matches!(self.kind, Number(_) | NoTile | Joined | Blank | Mark | Letter)
    }

    /// Whether it parts one run of cells from the next.
    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Colon)
    }
}

const BLANK_WORDS: [&str; 6] = ["x", "none", "null", "nil", "blank", "empty"];
const BLANK_SIGNS: &str = "_.?□■·#";
/// The letters that may be the blank among joined digits.
const JOINED_BLANKS: &str = "xXbBeEO*-";
const BREAKS: [&str; 6] = ["\\\\", "\\n", "<br>", "<br/>", "<br />", "</tr>"];

/// With plain characters for full-width ones and the like.
pub fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfkc().collect() }
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut at = 0;
    let mut column = 0;
    std::iter::from_fn(move || {
        loop {
            let first = line[at..].chars().next()?;
            let (kind, length) = next(&line[..at], &line[at..], first);
            let token = kind.map(|kind| Token { kind, text: &line[at..at + length], at, column });
            column += line[at..at + length].chars().count() as u32;
            at += length;
            if token.is_some() {
                return token;
            }
        }
    })
}

/// The kind of what comes next, unless it means nothing, and its length.
fn next(before: &str, rest: &str, first: char) -> (Option<Kind>, usize) {
    if let Some(found) = markup(rest, first) {
        return found;
    }
    // Only at the start of a word, so that a long one is measured once.
    if !before.ends_with(is_in_number)
        && let Some((kind, length)) = figure(before, rest)
    {
        return (Some(kind), length);
    }
    if first.is_alphanumeric() || first == '_' && rest[1..].starts_with(char::is_alphabetic) {
        let word = leading(rest, |c| {
            (c.is_alphanumeric() || c == '_') && is_chinese(c) == is_chinese(first)
        });
        return (Some(word.parse().map_or_else(|_| kind_of_word(word), Kind::Number)), word.len());
    }
    let kind = match first {
        ':' | '=' if !rest.trim_start_matches('=').starts_with('>') => Kind::Colon,
        '(' | '[' | '{' => Kind::Open,
        ')' | ']' | '}' => Kind::Close,
        ',' | '&' | '\t' | '、' => Kind::Comma,
        '|' | '│' | '┃' | '║' => Kind::Bar,
        '/' | ';' => Kind::Slash,
        '"' | '\'' | '`' => return (None, 1),
        _ if first.is_whitespace() => return (None, first.len_utf8()),
        _ => return sign(before, rest, first),
    };
    (Some(kind), first.len_utf8())
}

/// What LaTeX, HTML, R and NumPy put around cells.
fn markup(rest: &str, first: char) -> Option<(Option<Kind>, usize)> {
    if let Some(mark) = BREAKS.iter().find(|mark| rest.starts_with(**mark)) {
        return Some((Some(Kind::Break), mark.len()));
    }
    let up_to = |text: &str, end: u8| text.bytes().take(24).position(|byte| byte == end);
    match first {
        '\\' => {
            let mut length = 1 + leading(&rest[1..], char::is_alphabetic).len();
            let takes_names = matches!(&rest[1..length], "begin" | "end");
            while takes_names && rest[length..].starts_with('{') {
                length += up_to(&rest[length..], b'}')? + 1;
            }
            Some((None, length))
        }
        '<' if ["<t", "</t"].iter().any(|tag| rest.starts_with(tag)) => {
            Some((None, up_to(rest, b'>')? + 1))
        }
        '[' => {
            let inside = &rest[1..up_to(rest, b']')?];
            inside.strip_prefix(',').or(inside.strip_suffix(','))?.parse::<u8>().ok()?;
            Some((None, inside.len() + 2))
        }
        'n' | 'N' if rest.get(..3)?.eq_ignore_ascii_case("n/a") => Some((Some(Kind::Letter), 3)),
        'n' if rest.starts_with("np.") => {
            let end = up_to(rest, b')')?;
            let (_, number) = rest[..end].split_once('(')?;
            Some((Some(kind_of_number(number)?), end + 1))
        }
        _ => None,
    }
}

/// A date, tiles with no space between them, or a number.
fn figure(before: &str, rest: &str) -> Option<(Kind, usize)> {
    if !before.ends_with(['-', '/', ':']) {
        let dashed = leading(rest, |c| c.is_ascii_digit() || "-/:".contains(c));
        if is_date_or_time(dashed) || is_short_date(dashed) && before.contains(char::is_alphabetic)
        {
            return Some((Kind::Word, dashed.len()));
        }
        if dashed.len() == 9 && is_joined(dashed) {
            return Some((Kind::Joined, dashed.len()));
        }
    }
    let text = leading(rest, is_in_number);
    let after = &rest[text.len()..];
    let is_row = matches!(before.chars().last(), None | Some('/'))
        && matches!(after.chars().next(), None | Some('/'));
    // `41.` is one of NumPy's numbers, unless it is a whole row.
    let ends_in_point = text.ends_with('.') && text.len() != 9 && !is_row;
    let has_exponent = text.ends_with(['e', 'E']) && after.starts_with(['+', '-']);
    if is_joined(text) && !ends_in_point && !has_exponent {
        return Some((Kind::Joined, text.len()));
    }
    let number = if has_exponent {
        &rest[..text.len() + 1 + leading(&after[1..], |c| c.is_ascii_digit()).len()]
    } else {
        leading(text, |c| c.is_ascii_alphanumeric() || c == '.')
    };
    // As in `1.2.3`.
    let is_version = number.starts_with(|c: char| c.is_ascii_digit()) && number.contains('.');
    Some((kind_of_number(number).or(is_version.then_some(Kind::Word))?, number.len()))
}

fn kind_of_number(text: &str) -> Option<Kind> {
    // A spreadsheet takes a board for a number, and may part its thousands with points.
    if text.split('.').map(str::len).eq([3, 3, 3]) {
        return text.replace('.', "").parse().ok().map(Kind::Number);
    }
    let is_plain = text.starts_with(|c: char| c.is_ascii_digit())
        && (!text.contains(['e', 'E']) || text.contains(['+', '-']));
    let value: f64 = text.parse().ok().filter(|_| is_plain)?;
    Some(if value.fract() == 0.0 { Kind::Number(value as u32) } else { Kind::NoTile })
}

/// Digits that differ, around one blank; or a 4×4, or one of its rows, in hexadecimal.
fn is_joined(text: &str) -> bool {
    let hex = text.strip_prefix("0x").filter(|hex| hex.len() == 16).unwrap_or(text);
    let has_letters = hex.contains(|c: char| c.is_ascii_hexdigit() && !c.is_ascii_digit());
    let is_hex = hex.chars().all(|c| c.is_ascii_hexdigit() || "xX_".contains(c));
    if has_letters && is_hex && (hex.len() >= 12 || hex.len() == 4) {
        return true;
    }
    // A board with a letter slipped in must not pass for a word.
    let different_digits = ('0'..='9').filter(|&digit| text.contains(digit)).count();
    let is_one_word = text.chars().all(|c| c.is_ascii_alphanumeric());
    if is_one_word
        && different_digits >= 8
        && text.len() <= 17
        && text.contains(char::is_alphabetic)
    {
        return true;
    }
    let is_blank = |c: char| BLANK_SIGNS.contains(c) || JOINED_BLANKS.contains(c);
    let length = text.chars().count();
    let digits = text.chars().filter(|c| ('1'..='9').contains(c)).count();
    let is_size = length == 3 && text.as_bytes()[0] == text.as_bytes()[text.len() - 1];
    length >= 3 && digits + 1 == length && text.contains(is_blank) && !is_size
}

fn is_date_or_time(text: &str) -> bool {
    if text.len() > 10 {
        return false;
    }
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_date = text.split(['-', '/']).count() == 3 && text.split(['-', '/']).any(is_year);
    let mut clock = text.split(':').map(str::len);
    is_date || text.contains(':') && clock.next() <= Some(2) && clock.all(|digits| digits == 2)
}

/// As in `3/4/25`.
fn is_short_date(text: &str) -> bool {
    let parts: Option<Vec<u8>> =
        text.split('/').take(4).map(|part| part.parse::<u8>().ok()).collect();
    matches!(parts.as_deref(), Some([1..=31, 1..=31, 20..=99]))
}

fn kind_of_word(word: &str) -> Kind {
    if BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) {
        Kind::Blank
    } else if word.len() == 1 || word.eq_ignore_ascii_case("nan") {
        Kind::Letter
    } else {
        Kind::Word
    }
}

/// A run of one sign is one token. It is a blank only if it is short and stands alone.
fn sign(before: &str, rest: &str, first: char) -> (Option<Kind>, usize) {
    let run = leading(rest, |c| c == first);
    let after = &rest[run.len()..];
    let is_minus_one = run == "-" && leading(after, is_in_number) == "1";
    if is_minus_one && !before.ends_with(char::is_alphanumeric) {
        return (Some(Kind::Blank), 2);
    }
    let touches = |c: char| c.is_alphanumeric() || "<>+:".contains(c);
    let is_alone =
        !before.ends_with(touches) && !after.starts_with(touches) && run.chars().count() <= 2;
    let kind = match first {
        '.' if before.ends_with([')', ']', '}', '"', '\'']) => Kind::Sign,
        '.' if after
            .strip_prefix('/')
            .is_some_and(|path| path.starts_with(char::is_alphabetic)) =>
        {
            Kind::Sign
        }
        _ if is_alone && BLANK_SIGNS.contains(first) => Kind::Blank,
        '*' | '-' if is_alone => Kind::Mark,
        _ => Kind::Sign,
    };
    (Some(kind), run.len())
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '*' || BLANK_SIGNS.contains(c)
}

/// Chinese puts no space between a word and a number.
pub fn is_chinese(c: char) -> bool {
    c >= '\u{2e80}'
}

pub fn leading(text: &str, mut belongs: impl FnMut(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}
