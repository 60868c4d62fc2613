//! Cuts each line of a file of answers into its board and its answer.

use crate::{
    marking::words::words,
    puzzle::{Board, Size},
    reading::boards::read_board,
};

/// A name or an index, and a 10×10's tiles.
const MOST_WORDS_IN_A_BOARD: usize = Size::MAX_CELLS + 4;
const LONGEST_BOARD: usize = 1024;
const LINES_THAT_SHOW_THE_SIZE: usize = 50;

/// That of most boards, or else the largest.
pub fn usual_size(text: &str) -> Option<Size> {
    let boards = lines(text).take(LINES_THAT_SHOW_THE_SIZE).filter_map(|line| entry(line, None));
    let sizes: Vec<_> = boards.map(|(board, _)| board.size()).collect();
    let votes = |&size: &Size| (sizes.iter().filter(|&&other| other == size).count(), size.cells());
    sizes.iter().copied().max_by_key(votes)
}

/// Each line's board and answer, or the line itself if it has no board. A heading is passed over.
/// With no size, no line has a board.
pub fn entries(
    text: &str,
    size: Option<Size>,
) -> impl Iterator<Item = Result<(Board, &str), &str>> {
    let read = move |line| size.and_then(|size| entry(line, Some(size))).ok_or(line);
    lines(text).map(read).skip_while(|entry| entry.is_err_and(is_heading))
}

/// All but comments and empty ones.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &str| line.starts_with("//") || line.starts_with('#');
    let lines = text.split(['\n', '\r']).map(str::trim);
    lines.filter(move |line| line.contains(char::is_alphanumeric) && !is_comment(line))
}

fn entry(line: &str, size: Option<Size>) -> Option<(Board, &str)> {
    without_index(line).and_then(|rest| split(rest, size)).or_else(|| split(line, size))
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
    let has_room = |&at: &usize| {
        let tiles = line[..at].chars().filter(|c| c.is_alphanumeric()).count();
        tiles + 1 >= size.map_or(0, Size::cells)
    };
    let boards =
        ends.filter(has_room).filter_map(|at| Some((read_board(&line[..at], size).ok()?, at)));
    let mut boards = boards.filter(|&(board, at)| !goes_on(&board, &line[at..]));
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

/// Whether the numbers next after a board are more of its tiles, and not a length or a list of moves.
fn goes_on(board: &Board, rest: &str) -> bool {
    let end = rest.find(|c: char| !c.is_ascii_digit() && !" ,/".contains(c)).unwrap_or(rest.len());
    let (run, after) = rest.split_at(end);
    let is_tile = |word: &str| {
        word.parse().is_ok_and(|tile: usize| (1..board.size().cells()).contains(&tile))
    };
    match words(run).take(2).count() {
        0 => false,
        1 => after.starts_with([':', '=', '：']) || after.starts_with("->") || run.ends_with(['/']),
        _ => after.contains(char::is_alphanumeric) || !words(run).all(is_tile),
    }
}
