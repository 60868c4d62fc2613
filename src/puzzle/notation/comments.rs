//! Takes comments out, a line at a time.

use super::{labels::InComments, tokens::FAILED_FORMULAS};

const BLOCKS: [(&str, &str); 3] = [("/*", "*/"), ("(*", "*)"), ("<!--", "-->")];

#[derive(Default)]
pub struct Comments {
    /// What ends the block comment that is open.
    closer: Option<&'static str>,
    labels: InComments,
}

impl Comments {
    pub fn new(labels: InComments) -> Self {
        Self { closer: None, labels }
    }

    pub fn is_open(&self) -> bool {
        self.closer.is_some()
    }

    pub fn strip(&mut self, line: &str) -> String {
        let mut data = String::new();
        let mut rest = line;
        while !rest.is_empty() {
            let (comment, closer) = match self.closer.take() {
                Some(closer) => (rest, Some(closer)),
                None => {
                    let found = rest
                        .char_indices()
                        .find_map(|(at, _)| Some((at, opening(&rest[..at], &rest[at..])?)));
                    let Some((at, (opener, closer))) = found else { return data + rest };
                    data += &rest[..at];
                    (&rest[at + opener..], closer)
                }
            };
            let closed = closer.and_then(|closer| comment.split_once(closer));
            let (comment, after) = closed.unwrap_or((comment, ""));
            self.closer = closer.filter(|_| closed.is_none());
            rest = after;
            if let Some(label) = self.labels.label(comment) {
                data += label;
            }
            if closed.is_some() {
                data.push(' ');
            }
        }
        data
    }
}

/// If a comment opens here: the length of its mark, and what closes it if the line's end does not.
fn opening(before: &str, text: &str) -> Option<(usize, Option<&'static str>)> {
    let is_line_comment = match text.as_bytes() {
        [b'#', ..] => !FAILED_FORMULAS.iter().any(|failed| text.starts_with(failed)),
        [b'%', ..] | [b'/', b'/', ..] => true,
        // `--` is also a blank, and `;` also parts cells.
        [b'-', b'-', b' ', first, second, ..] => {
            first.is_ascii_alphabetic() && second.is_ascii_alphabetic()
        }
        [b';', ..] if before.trim_end().is_empty() => {
            let words = text.trim_start_matches(';');
            words.starts_with(|c: char| c == ' ' || c.is_alphabetic()) && !words.contains(';')
        }
        _ => false,
    };
    // In `1 2 3/* 4 5/6 7 8`, a row begins with the blank.
    let may_open = || {
        !before.trim_end().ends_with(|c: char| c.is_ascii_digit())
            || text.split_once("*/").is_some_and(|(inside, _)| !inside[1..].contains('/'))
    };
    let block = BLOCKS.iter().find(|(opener, _)| {
        text.starts_with(opener)
            && match *opener {
                "/*" => may_open(),
                // In `(* 1 2 3)`, a list begins with the blank.
                "(*" => {
                    text[2..].trim_start().chars().take(2).filter(|c| c.is_alphabetic()).count()
                        == 2
                }
                _ => true,
            }
    });
    block
        .map(|&(opener, closer)| (opener.len(), Some(closer)))
        .or(is_line_comment.then_some((1, None)))
}
