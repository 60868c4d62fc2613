//! Parts each line into its data and its comment.

/// What a spreadsheet saves for a formula that failed. Taken for a comment, it would hide its row.
pub const FAILED_FORMULAS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
pub const LISP_ARRAYS: [&str; 3] = ["#2A(", "#2a(", "#("];

#[derive(Clone, Default)]
pub struct Line {
    pub data: String,
    pub comment: String,
}

#[derive(Default)]
pub struct Comments {
    /// What ends the comment that is open.
    closer: Option<&'static str>,
}

const END_OF_LINE: &str = "\n";

impl Comments {
    pub fn is_open(&self) -> bool {
        self.closer.is_some()
    }

    pub fn split(&mut self, mut rest: &str) -> Line {
        let mut line = Line::default();
        loop {
            if let Some(closer) = self.closer {
                let Some((comment, after)) = rest.split_once(closer) else {
                    line.comment += rest;
                    self.closer.take_if(|closer| *closer == END_OF_LINE);
                    return line;
                };
                line.comment += comment;
                line.comment.push(' ');
                line.data.push(' ');
                rest = after;
            }
            self.closer = None;
            let opens = |(at, _)| Some((at, opening(&rest[..at], &rest[at..])?));
            let Some((at, (opener, closer))) = rest.char_indices().find_map(opens) else {
                line.data += rest;
                return line;
            };
            line.data += &rest[..at];
            self.closer = Some(closer);
            rest = &rest[at + opener..];
        }
    }
}

/// If a comment opens here: the length of its mark, and what closes it.
fn opening(before: &str, text: &str) -> Option<(usize, &'static str)> {
    let opens_with_word = |text: &str| {
        text.trim_start().chars().take(2).filter(|letter| letter.is_alphabetic()).count() == 2
    };
    match text.as_bytes() {
        [b'#', ..] if !is_hash_data(before, text) => Some((1, END_OF_LINE)),
        [b'%', ..] => Some((1, END_OF_LINE)),
        [b'/', b'/', ..] => Some((2, END_OF_LINE)),
        // `--` and `*` are also blanks, and `;` also parts cells.
        [b'-', b'-', b' ', ..] if opens_with_word(&text[2..]) => Some((2, END_OF_LINE)),
        [b'(', b'*', ..] if opens_with_word(&text[2..]) => Some((2, "*)")),
        [b'/', b'*', ..] if !is_row_end(before, text) => Some((2, "*/")),
        [b'<', b'!', b'-', b'-', ..] => Some((4, "-->")),
        [b';', ..] if before.trim_end().is_empty() => {
            let words = text.trim_start_matches(';');
            let is_prose = words.starts_with(|c: char| c == ' ' || c.is_alphabetic());
            (is_prose && !words.contains(';')).then_some((text.len() - words.len(), END_OF_LINE))
        }
        _ => None,
    }
}

/// A failed formula, a Lisp array, the blank of `1234#5678`, or the number of `Case #1:`.
fn is_hash_data(before: &str, text: &str) -> bool {
    let is_tile = |byte: &u8| (b'1'..=b'8').contains(byte);
    let earlier = before.bytes().rev().take(9).take_while(is_tile).count();
    let later = text.bytes().skip(1).take(9).take_while(is_tile).count();
    let after_number = text[1..].strip_prefix(|c: char| c.is_ascii_digit());
    let ends_name =
        after_number.is_some_and(|rest| rest.trim_start_matches(char::is_numeric).starts_with(':'));
    earlier + later == 8
        || ends_name && before.trim_end().ends_with(char::is_alphabetic)
        || FAILED_FORMULAS.iter().chain(&LISP_ARRAYS).any(|data| text.starts_with(data))
}

/// In `1 2 3/* 4 5/6 7 8`, a row begins with the blank.
fn is_row_end(before: &str, text: &str) -> bool {
    let is_closed = text[2..].split_once('/').is_some_and(|(inside, _)| inside.ends_with('*'));
    before.trim_end().ends_with(|c: char| c.is_ascii_digit()) && !is_closed
}
