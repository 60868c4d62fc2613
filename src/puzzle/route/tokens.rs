//! Cutting a text into lines of tokens. Brackets, quotes and separators leave none.

use unicode_normalization::UnicodeNormalization;

use super::{MAX_BYTES, RouteError, vocabulary::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Letters,
    Words,
    Arrows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A word or an arrow, or a run of letters, with any counts.
    Moves(Form),
    /// Nearly that.
    Garbled(Form),
    /// It may be a tile.
    Number,
    /// A number that is no tile: that of a step, or a measure.
    Figure,
    /// How often the move before it is made, as in `r*2` and `up x2`.
    Count,
    Blank,
    Filler,
    /// Any other word.
    Foreign,
    /// The `:` or `=` that ends a label.
    Colon,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub column: usize,
}

pub type Line<'a> = Vec<Token<'a>>;

impl Token<'_> {
    pub fn number(&self) -> Option<usize> {
        (self.kind == Kind::Number).then(|| self.text.parse().unwrap_or(usize::MAX))
    }

    /// Whether it has no place in a list of moves. Signs for the blank are also separators.
    pub fn is_foreign(&self) -> bool {
        match self.kind {
            Kind::Foreign | Kind::Garbled(_) => true,
            Kind::Blank => !is_among(self.text, &["blank", "-", "--", ".", "*", "**", "·", "#"]),
            _ => false,
        }
    }
}

/// The text with plain forms for full-width ones, `\n` for each line break, and no colours.
pub fn cleaned(text: &str) -> Result<String, RouteError> {
    if text.len() > MAX_BYTES {
        return Err(RouteError::TooManyBytes);
    }
    let mut cleaned = String::new();
    let mut chars = text.nfkc().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| (' '..='?').contains(c)).is_some() {}
                chars.next_if(|c| ('@'..='~').contains(c));
            }
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' => cleaned.push('\n'),
            _ => cleaned.push(c),
        }
        if cleaned.len() > MAX_BYTES {
            return Err(RouteError::TooManyBytes);
        }
    }
    Ok(cleaned)
}

pub fn split<'a>(text: &'a str, blank: Option<&str>) -> Vec<Line<'a>> {
    let blank = blank.map(str::trim).filter(|blank| !matches!(*blank, "" | "0"));
    text.lines().map(|line| split_line(line, blank)).collect()
}

fn split_line<'a>(line: &'a str, blank: Option<&str>) -> Line<'a> {
    let mut tokens = Line::new();
    let mut at = 0;
    let mut column = 0;
    while let Some(first) = line[at..].chars().next() {
        let cursor = Cursor { before: &line[..at], rest: &line[at..], first, last: tokens.last() };
        let (kind, length) = cursor.next(blank);
        let text = &line[at..at + length];
        if let Some(kind) = kind {
            tokens.push(Token { kind, text, column });
        }
        at += length;
        column =
            text.chars().fold(column, |at, c| if c == '\t' { at + 8 - at % 8 } else { at + 1 });
    }
    tokens
}

struct Cursor<'a> {
    before: &'a str,
    rest: &'a str,
    first: char,
    last: Option<&'a Token<'a>>,
}

impl Cursor<'_> {
    /// The next token's kind, if it is one, and its length.
    fn next(&self, blank: Option<&str>) -> (Option<Kind>, usize) {
        if let Some((kind, length)) = self.count() {
            return (Some(kind), length);
        }
        let mut blanks = blank.into_iter().chain(["' '", "\" \""]);
        if let Some(blank) = blanks.find(|blank| self.is_at(blank) && !self.is_between_items()) {
            return (Some(Kind::Blank), blank.len());
        }
        if let Some(idiom) = IDIOMS.iter().find(|idiom| self.is_at(idiom)) {
            return (Some(Kind::Foreign), idiom.len());
        }
        let (kind, length) = match self.first {
            '0'..='9' => self.number(),
            c if way_of_arrow(c).is_some() => self.counted(Form::Arrows),
            c if is_spaced_letter(c) => self.word(),
            c if c.is_alphabetic() => self.character(),
            _ => return self.sign(),
        };
        if matches!(kind, Kind::Moves(_) | Kind::Garbled(_)) && self.is_name(length) {
            return (Some(Kind::Foreign), length);
        }
        (Some(kind), length)
    }

    /// A sign for "times" and a digit, after a move. One for a whole bracket of moves is not read.
    fn count(&self) -> Option<(Kind, usize)> {
        let Kind::Moves(form) = self.last?.kind else { return None };
        let after_sign = self.rest.strip_prefix(['*', '×', 'x', '^'])?;
        let after = after_sign.trim_start().strip_prefix(|c| ('1'..='9').contains(&c))?;
        // With a space, the sign may close Markdown's emphasis, or be the blank in a board's row.
        let is_no_count = match after_sign.starts_with(' ') {
            true => !self.before.ends_with(' ') || after.trim_start().starts_with(is_digit),
            false => after.starts_with(is_digit),
        };
        let is_of_group = self.before.trim_end().ends_with([')', ']']);
        let kind = if is_of_group { Kind::Garbled(form) } else { Kind::Count };
        (!is_no_count).then_some((kind, self.rest.len() - after.len()))
    }

    /// Whether this text comes next, and is not the start of a longer word or number.
    fn is_at(&self, text: &str) -> bool {
        let goes_on = |class: fn(char) -> bool| {
            text.ends_with(class) && self.rest[text.len()..].starts_with(class)
        };
        self.rest.get(..text.len()).is_some_and(|next| next.eq_ignore_ascii_case(text))
            && !goes_on(is_spaced_letter)
            && !goes_on(is_digit)
    }

    /// As the first quote in `'1' '2'` closes an item, and opens no blank.
    fn is_between_items(&self) -> bool {
        matches!(self.first, '\'' | '"') && self.before.ends_with(char::is_alphanumeric)
    }

    fn follows_number(&self) -> bool {
        self.before.ends_with(is_digit) && self.last.is_some_and(|last| last.kind == Kind::Number)
    }

    /// As in `d = 3` and `left: 12`, but not `<Move.UP: 1>`.
    fn is_name(&self, length: usize) -> bool {
        let after = self.rest[length..].trim_start();
        let has_number =
            after.strip_prefix(':').is_some_and(|it| it.trim_start().starts_with(is_digit));
        after.starts_with('=') && !after.trim_start_matches('=').starts_with('>')
            || has_number && !self.before.ends_with('.')
    }

    fn number(&self) -> (Kind, usize) {
        let digits = leading(self.rest, is_digit);
        let after = &self.rest[digits.len()..];
        if after.strip_prefix('.').is_some_and(|fraction| fraction.starts_with(is_digit)) {
            return (Kind::Figure, digits.len() + 1 + leading(&after[1..], is_digit).len());
        }
        if digits.ends_with('3') && leading(after, is_spaced_letter) == "rd" {
            return (Kind::Figure, digits.len() + 2);
        }
        let next = after.trim_start();
        let is_measure = is_among(leading(next, is_spaced_letter), UNITS) || next.starts_with('步');
        let is_index = self.before == "[" && after.starts_with(']');
        let is_in_list =
            self.last.is_none() || self.before.starts_with("1.") && after.starts_with('.');
        let numbers_the_line = is_index || is_in_list && after.starts_with(['.', ')', '、']);
        let numbers_a_step = self.last.is_some_and(|last| is_among(last.text, COUNTERS));
        let is_figure = is_measure
            || numbers_the_line && after.contains(char::is_alphanumeric)
            || numbers_a_step
            || after.starts_with(':');
        (if is_figure { Kind::Figure } else { Kind::Number }, digits.len())
    }

    /// An arrow or a Chinese direction. In `8→5↓` the digits are tiles, and not counts.
    fn counted(&self, form: Form) -> (Kind, usize) {
        let length = self.first.len_utf8();
        let digits = leading(&self.rest[length..], is_digit);
        let has_count = digits.len() == 1 && digits != "0" && !self.follows_number();
        (Kind::Moves(form), length + usize::from(has_count))
    }

    fn character(&self) -> (Kind, usize) {
        let character = &self.rest[..self.first.len_utf8()];
        match way_of_word(character) {
            Some(_) => self.counted(Form::Words),
            None => (kind_of_word(character), character.len()),
        }
    }

    fn word(&self) -> (Kind, usize) {
        // Only at the start of a word, so that a long one is measured once.
        if !self.before.ends_with(|c| is_spaced_letter(c) || is_digit(c)) {
            let whole = leading(self.rest, |c| is_spaced_letter(c) || is_digit(c));
            if length_of_letters(whole) == whole.len() && !self.ends_a_contraction() {
                return (Kind::Moves(Form::Letters), whole.len());
            }
            let is_unknown = matches!(kind_of_word(whole), Kind::Foreign);
            if is_unknown && is_near_letters(whole) && !self.ends_a_contraction() {
                return (Kind::Garbled(Form::Letters), whole.len());
            }
        }
        let word = up_to_hump(self.rest);
        if self.follows_number() && length_of_letters(word) == word.len() {
            return (Kind::Moves(Form::Letters), word.len());
        }
        (kind_of_word(word), word.len())
    }

    /// As in `I'd` and `we'll`.
    fn ends_a_contraction(&self) -> bool {
        let word = self.before.strip_suffix(['\'', '’']);
        word.is_some_and(|word| word.ends_with(is_spaced_letter))
            && self.last.is_some_and(|last| last.kind == Kind::Foreign)
            && is_among(leading(self.rest, is_spaced_letter), &["d", "ll", "re"])
            && !self.rest.trim_start_matches(is_spaced_letter).starts_with('\'')
    }

    fn sign(&self) -> (Option<Kind>, usize) {
        let run = leading(self.rest, |c| c == self.first);
        let after = &self.rest[run.len()..];
        let touches =
            |class: fn(char) -> bool| self.before.ends_with(class) || after.starts_with(class);
        let is_alone = !touches(|c| c.is_alphanumeric() || "<>+".contains(c));
        let is_minus_one =
            leading(after, is_digit) == "1" && !self.before.ends_with(char::is_alphanumeric);
        match run {
            ":" | "=" if !after.starts_with('>') => (Some(Kind::Colon), 1),
            "-" if is_minus_one => (Some(Kind::Blank), 2),
            "_" | "__" | "*" | "**" | "?" | "□" | "■" | "·" if !touches(char::is_alphabetic) => {
                (Some(Kind::Blank), run.len())
            }
            "-" | "--" | "." | "#" if is_alone => (Some(Kind::Blank), run.len()),
            _ => (None, run.len()),
        }
    }
}

fn kind_of_word(word: &str) -> Kind {
    if way_of_word(word).is_some() {
        Kind::Moves(Form::Words)
    } else if is_among(word, BLANKS) {
        Kind::Blank
    } else if is_among(word, FILLERS) {
        Kind::Filler
    } else if is_near_word(word) {
        Kind::Garbled(Form::Words)
    } else {
        Kind::Foreign
    }
}

/// The first word, which in `moveUp` ends at the capital.
fn up_to_hump(text: &str) -> &str {
    let mut was_small = false;
    leading(text, |c| {
        let is_hump = was_small && c.is_uppercase();
        was_small = c.is_lowercase();
        is_spaced_letter(c) && !is_hump
    })
}

fn leading(text: &str, mut belongs: impl FnMut(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// A letter of a script that parts its words with spaces. In Chinese each character is a token.
fn is_spaced_letter(c: char) -> bool {
    c.is_alphabetic() && c < '\u{2e80}'
}
