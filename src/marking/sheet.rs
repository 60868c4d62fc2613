//! Reads a file of answers: on each line a board, and then its answer.

use crate::puzzle::{Board, Size, notation::read_board};

pub enum Entry<'a> {
    Answer(Board, &'a str),
    NoBoard(&'a str),
}

/// A name or an index, and a 10×10's tiles.
const MOST_WORDS_IN_A_BOARD: usize = Size::MAX_CELLS + 4;
const LONGEST_BOARD: usize = 1024;

/// Without `size`, the first board gives it. Comments, empty lines and a heading are passed over.
pub fn entries(text: &str, mut size: Option<Size>) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for line in text.split(['\n', '\r']).map(str::trim) {
        if !line.contains(char::is_alphanumeric) || line.starts_with("//") || line.starts_with('#')
        {
            continue;
        }
        match without_index(line).and_then(|rest| split(rest, size)).or_else(|| split(line, size)) {
            Some((board, answer)) => {
                size = Some(board.size());
                entries.push(Entry::Answer(board, answer));
            }
            None if entries.is_empty() && is_heading(line) => {}
            None => entries.push(Entry::NoBoard(line)),
        }
    }
    entries
}

/// Unlike a mistyped board, it has few digits, or a name and digits that repeat, as an ID or a date has.
fn is_heading(line: &str) -> bool {
    let digits = line.chars().filter(|c| c.is_numeric()).count();
    let distinct = ('0'..='9').filter(|&digit| line.contains(digit)).count();
    let has_few = digits < 3 || !line.contains('0') && digits < 8;
    let has_repeats = distinct < 8 && distinct + 2 <= digits;
    has_few || line.starts_with(char::is_alphabetic) && has_repeats
}

/// What follows the number of an exercise, as in `3) `.
fn without_index(line: &str) -> Option<&str> {
    let (index, rest) = line.split_once(['.', ')', ':', '、'])?;
    let index = index.trim_start_matches('(');
    (index.len() <= 3 && index.parse::<u16>().is_ok()).then_some(rest.trim_start())
}

/// The board is the shortest beginning of the line that is one, of the largest size that any is.
fn split(line: &str, size: Option<Size>) -> Option<(Board, &str)> {
    let is_separator = |c: char| c.is_whitespace() || ",;:=|/\"')]}>，：；".contains(c);
    let ends_word = |&at: &usize| !line[..at].ends_with(is_separator);
    let ends = line.match_indices(is_separator).map(|(at, _)| at).chain([line.len()]);
    let ends =
        ends.filter(ends_word).take_while(|&at| at <= LONGEST_BOARD).take(MOST_WORDS_IN_A_BOARD);
    let mut boards = ends.filter_map(|at| Some((read_board(&line[..at], size).ok()?, at)));
    let (board, end) = match size {
        Some(_) => boards.next()?,
        None => boards.min_by_key(|(board, _)| std::cmp::Reverse(board.size().cells()))?,
    };
    let answer = line[end..].trim_start_matches(is_separator);
    let answer = answer
        .strip_prefix("->")
        .or(answer.strip_prefix('→').filter(|rest| rest.starts_with(' ')))
        .unwrap_or(answer);
    Some((board, answer.trim_matches([' ', '"', ',', ';', '|'])))
}
