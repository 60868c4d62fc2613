//! The numbers of an output, each under the words that come before it.

use std::ops::Range;

use super::{
    place::Label,
    words::{names_a_bound, names_a_count, words},
};
use crate::reading::boards::tokens::leading;

/// An answer may follow the echo of a 4×4, but does not hide in a longer list.
const MOST_IN_A_RUN: usize = 20;
const LONGEST_LABEL: usize = 60;

pub struct Figure<'a> {
    /// `None` unless it is whole.
    pub value: Option<i64>,
    line: &'a str,
    /// The line above, if that introduces this one.
    heading: &'a str,
    /// Where the number before it ends.
    from: usize,
    place: Range<usize>,
}

/// Hands over the numbers of one line.
pub fn on_line<'a>(line: &'a str, heading: &'a str, mut take: impl FnMut(Label, Figure<'a>)) {
    let mut label = Label::of(heading);
    let mut in_run = 0;
    let mut from = 0;
    while let Some(place) = next_number(line, from) {
        if let Some(own) = Label::of(&line[from..place.start]) {
            label = Some(own);
            in_run = 0;
        }
        // With no words before it, what follows tells `4 moves` from `4` and from a row of tiles.
        let next_word = words(&line[place.end..]).next();
        let by_next =
            || next_word.map_or(Label::NONE, |word| Label::of(word).unwrap_or(Label::NONE).with(1));
        let value = line[place.clone()].parse::<f64>().ok().filter(|value| value.fract() == 0.0);
        let end = place.end;
        if in_run < MOST_IN_A_RUN {
            let heading = if from == 0 { heading } else { "" };
            let figure =
                Figure { value: value.map(|value| value as i64), line, heading, from, place };
            take(label.unwrap_or_else(by_next).with(in_run), figure);
        }
        in_run += 1;
        from = end;
    }
}

/// With its sign and its fraction.
fn next_number(line: &str, from: usize) -> Option<Range<usize>> {
    let digits = |at: usize| leading(&line[at..], |c| c.is_ascii_digit()).len();
    let start = from + line[from..].find(|c: char| c.is_ascii_digit())?;
    let mut end = start + digits(start);
    if line[end..].starts_with('.') && digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    let before_sign = line[..start].strip_suffix('-');
    let has_sign = before_sign.is_some_and(|before| !before.ends_with(char::is_alphanumeric));
    Some(start - usize::from(has_sign)..end)
}

impl Figure<'_> {
    fn before(&self) -> String {
        let before = &self.line[self.from..self.place.start];
        let has_words = before.contains(char::is_alphabetic);
        let before = if has_words { before.into() } else { format!("{} {before}", self.heading) };
        before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_LABEL))..].into()
    }

    fn after(&self) -> &str {
        let after = leading(&self.line[self.place.end..], |c| !c.is_ascii_digit());
        &after[..after.floor_char_boundary(LONGEST_LABEL)]
    }

    /// Whether it is called a count of moves.
    pub fn is_count(&self) -> bool {
        names_a_count(&self.before(), self.after())
    }

    pub fn is_bound(&self) -> bool {
        names_a_bound(&self.before())
    }

    pub fn is_alone(&self) -> bool {
        self.line.trim().len() == self.place.len()
    }

    /// Its wording, with N in its place and … for the numbers on either side.
    pub fn masked(&self) -> String {
        let is_last = !self.line[self.place.end..].contains(|c: char| c.is_ascii_digit());
        let opening = if self.from == 0 { "" } else { "…" };
        let ending = if is_last { "" } else { "…" };
        format!("{opening}{}N{}{ending}", self.before(), self.after()).trim().into()
    }
}
