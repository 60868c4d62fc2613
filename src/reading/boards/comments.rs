//! Parts each line into its text and its comment.

use std::borrow::Cow;

/// Each opening, with its closing if the comment can end before the line does.
#[rustfmt::skip]
const MARKS: [(&str, Option<&str>); 8] = [
    ("<!--", Some("-->")), ("/*", Some("*/")), ("(*", Some("*)")),
    ("//", None), ("--", None), ("#", None), ("%", None), (";", None),
];

#[derive(Default)]
pub struct Comments {
    /// What will close the comment that is open.
    closing: Option<&'static str>,
}

impl Comments {
    pub fn is_open(&self) -> bool {
        self.closing.is_some()
    }

    pub fn split<'a>(&mut self, line: &'a str) -> (Cow<'a, str>, String) {
        let mut text = Cow::Borrowed("");
        let mut comment = String::new();
        let mut rest = line;
        loop {
            if let Some(closing) = self.closing {
                let Some((inside, after)) = rest.split_once(closing) else { break };
                comment += inside;
                rest = after;
            }
            self.closing = None;
            let Some((at, (opening, closing))) = first_comment(rest) else {
                return (text + rest, comment);
            };
            text += &rest[..at];
            rest = &rest[at + opening.len()..];
            self.closing = closing;
            if closing.is_none() {
                break;
            }
            text += " ";
        }
        (text, comment + rest)
    }
}

fn first_comment(text: &str) -> Option<(usize, (&'static str, Option<&'static str>))> {
    text.match_indices(['<', '/', '(', '-', '#', '%', ';']).find_map(|(at, _)| {
        let mark = MARKS.into_iter().find(|(opening, _)| text[at..].starts_with(opening))?;
        opens_comment(&text[..at], mark.0, &text[at + mark.0.len()..]).then_some((at, mark))
    })
}

/// Most of the marks also serve in boards, as blanks or between tiles.
fn opens_comment(before: &str, mark: &str, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let next = after.trim_start();
    match mark {
        "/*" => !before.ends_with(is_digit) || next.starts_with(char::is_alphabetic),
        "(*" | "--" => next.starts_with(char::is_alphabetic) && !before.ends_with('-'),
        ";" => {
            before.trim_start().is_empty() && !after.trim_start_matches(';').starts_with(is_digit)
        }
        "#" => {
            let digits_before = before.len() - before.trim_end_matches(is_digit).len();
            let digits_after = after.len() - after.trim_start_matches(is_digit).len();
            let is_blank = digits_before + digits_after == 8 || (1..3).contains(&digits_before);
            let numbers_a_title =
                digits_after > 0 && before.trim_end().ends_with(char::is_alphabetic);
            let opens_lisp_array = after.starts_with("2A(");
            let is_spreadsheets_error =
                after.trim_start_matches(char::is_uppercase).starts_with(['/', '!', '?'])
                    && after.starts_with(char::is_uppercase);
            !(is_blank || numbers_a_title || opens_lisp_array || is_spreadsheets_error)
        }
        _ => true,
    }
}
