//! Explains what a reading leaves out. What cannot be explained may be a damaged board, so the reading falls.

use super::{
    cells::{Cell, Values, characters, is_packed},
    grid::{Found, rows},
    labels::speaks_of_positions,
    strips::{Setting, Strip},
    tokens::{Gap, Kind, TRANSPOSED, Token, is_one_of},
    views::{Layout, View},
};
use crate::puzzle::{Fault, Size};

const MOST_CLOSING_LINES: usize = 3;

enum Verdict {
    Harmless,
    /// It could be part of a puzzle, so the user is told.
    Noted,
    Stray,
}

/// The strips to tell the user of, or else the first that has no explanation.
pub fn explain<'v, 'a>(
    view: &'v View<'a>,
    asides: &'v [Strip<'a>],
    boards: &[Found],
) -> Result<Vec<&'v Strip<'a>>, &'v Strip<'a>> {
    let mut noted = Vec::new();
    for (at, strip) in view.strips.iter().chain(asides).enumerate() {
        let verdict = match strip.setting {
            _ if boards.iter().any(|found| found.strips.contains(&at)) => continue,
            Setting::Bare => on_bare_line(at, view, boards),
            Setting::Named | Setting::Prose | Setting::Aside => among_words(strip, boards),
        };
        match verdict {
            Verdict::Harmless => {}
            Verdict::Noted => noted.push(strip),
            Verdict::Stray => return Err(strip),
        }
    }
    Ok(noted)
}

/// A line of numbers alone must be a header that agrees with the board, or an ending.
fn on_bare_line(at: usize, view: &View, boards: &[Found]) -> Verdict {
    let strip = &view.strips[at];
    let found = &boards[0];
    let size = found.board.size();
    let end = boards[boards.len() - 1].strips.end;
    let is_next_to_board = boards.iter().any(|found| found.strips.start == at + 1);
    // A count of one, a side, the 8 of the 8-puzzle, or its 9 cells.
    let is_header = |number| {
        let is_side = size.rows() == number && size.cols() == number;
        number == 1
            || is_side
            || size.cells() > 4 && (size.cells() - 1..=size.cells()).contains(&number)
    };
    let may_close =
        (end..end + MOST_CLOSING_LINES).contains(&at) && view.layout != Layout::NamedRows;
    let longest_answer = 100.max(size.cells().pow(2) / 2);
    match strip.numbers().as_deref() {
        Some(&[number]) if at < end && is_header(number) => Verdict::Harmless,
        _ if at < end && strip.size() == Some(size) => Verdict::Harmless,
        _ if is_next_to_board && strip.counts_up() && strip.tokens.len() == size.cols() => {
            let is_table = view.layout == Layout::NamedRows || strip.tokens[0].gap.has(Gap::HOLE);
            if is_table { Verdict::Harmless } else { Verdict::Noted }
        }
        _ if let Some(verdict) = as_rest_of_board(strip, found) => {
            if strip.tokens.len() == 1 && at >= end { verdict } else { Verdict::Stray }
        }
        Some(&[0, 0]) if at >= end => Verdict::Harmless,
        Some(&[answer]) if may_close && answer < longest_answer => Verdict::Harmless,
        _ if is_no_tiles(strip, found) => Verdict::Harmless,
        _ => Verdict::Stray,
    }
}

/// Letters or ornaments, the `-1` of "the goal's blank is last", a decimal, a year or a date.
fn is_no_tiles(strip: &Strip, found: &Found) -> bool {
    let has_digit =
        strip.tokens.iter().any(|token| token.text.contains(|c: char| c.is_ascii_digit()));
    let [only] = strip.tokens[..] else { return !has_digit };
    let cells = characters(&strip.tokens);
    let repeats = cells.len() - Values::of(&cells).count();
    let is_decimal =
        only.text.parse().is_ok_and(|number: f64| number.fract() != 0.0) && !found.is_packed();
    let is_surely_year = is_year(only.text) && (repeats > 0 || !found.is_packed());
    !has_digit || only.text == "-1" || is_decimal || is_surely_year || repeats > 2
}

fn is_year(text: &str) -> bool {
    matches!(text.parse(), Ok(1900..2100))
}

/// Numbers among words are a title's or a note's, unless they are much like a board or a row.
fn among_words(strip: &Strip, boards: &[Found]) -> Verdict {
    let found = &boards[0];
    let size = found.board.size();
    let cells = strip.cells();
    let values = Values::of(&cells);
    let own_size = size.cells().max(cells.len() - 1);
    let is_like_board = cells.len() >= 4 && values.count_below(own_size + 1) + 1 >= own_size;
    // Beside a board that is all one token, a number of three digits is no row.
    let is_like_packed =
        found.is_packed() && (found.has_rows() || size.cells() < 9 || cells.len() > 3);
    let is_written_alike =
        strip.tokens.len() > 1 || is_like_packed || 2 * cells.len() > size.cells().max(8);
    let is_year_alone = matches!(strip.tokens[..], [only] if is_year(only.text));
    let is_like_row = cells.len() >= size.cols().min(3)
        && values.count_below(size.cells().max(size.cols().max(3).pow(2))) + 1 >= cells.len()
        && is_written_alike
        && strip.size() != Some(size)
        && (!is_year_alone || cells.len() == size.cols());
    let is_answer = strip.setting == Setting::Aside && !strip.tokens[0].is_comment;
    let may_be_tiles =
        cells.len() > 1 || size.cells() == 4 || found.is_packed() && size.cells() < 9;
    if may_be_tiles
        && !is_answer
        && let Some(verdict) = as_rest_of_board(strip, found)
    {
        return verdict;
    }
    let is_suspect = match strip.setting {
        Setting::Prose => is_like_board,
        _ if is_answer => is_like_board || is_like_row && 2 * values.count() > size.cells(),
        _ => is_like_board || is_like_row,
    };
    // An index or a count of nodes is too short to be a board, and a square one lacks no row.
    let is_short_number =
        strip.tokens.len() == 1 && cells.len() + 2 < size.cells() && size.rows() == size.cols();
    // With a start and a goal both there, it cannot be either of them damaged.
    let may_be_damaged = boards.len() == 1
        && strip.setting != Setting::Aside
        && !strip.is_from_one()
        && !is_short_number;
    match (is_suspect, may_be_damaged) {
        (false, _) => Verdict::Harmless,
        (true, false) => Verdict::Noted,
        (true, true) => Verdict::Stray,
    }
}

/// A board whose tiles go on in the strip may be the top of a larger one. That is likely if it is
/// wider than it is tall, is a 2×2, or has its highest number for a blank.
fn as_rest_of_board(strip: &Strip, found: &Found) -> Option<Verdict> {
    let size = found.board.size();
    let is_digits = is_packed(&strip.tokens) || strip.tokens.len() == 1 && size.cells() < 9;
    let mut cells = match is_digits {
        true if found.is_packed() => characters(&strip.tokens),
        true if is_packed(&strip.tokens) => return None,
        _ => strip.cells(),
    };
    cells.retain(|cell| cell.token.kind != Kind::Word);
    let values = Values::of(&cells);
    let larger = size.cols().pow(2).max(size.cells() + size.cols() + cells.len());
    let are_letters = size.cells() <= 10
        && values.count_below(10) == 0
        && !strip.tokens[0].text.contains(char::is_numeric);
    if are_letters || values.meet(found.values()) || values.count_below(larger) < cells.len() {
        return None;
    }
    let is_cut_square = values.count_below(size.cols().pow(2)) > 0 && size.rows() < size.cols();
    let is_small = cells.len() > 1 && size.cells() == 4
        || !found.values().has_blank() && values.count_below(size.cells() + 2) > 0;
    Some(if is_cut_square || is_small { Verdict::Stray } else { Verdict::Noted })
}

/// Refuses a board that the text's words give another shape or meaning.
pub fn check_shape(tokens: &[Token], found: &Found, given: Option<Size>) -> Result<(), Fault> {
    let size = found.board.size();
    let is_flat = !found.has_rows();
    let words = tokens.chunk_by(|a, b| a.line == b.line && a.is_comment == b.is_comment);
    if is_flat && words.clone().any(|line| !line[0].is_comment && speaks_of_positions(line)) {
        return Err(Fault::Positions);
    }
    if lists_columns(tokens)
        || !is_flat && is_transposed(tokens)
        || is_keyed_by_column(tokens, found)
    {
        return Err(Fault::ByColumns);
    }
    let sizes =
        Vec::from_iter((0..tokens.len()).filter_map(|at| size_in_words(&tokens[at..], size)));
    if given.is_some() || sizes.contains(&size) && size.rows() == size.cols() {
        return Ok(());
    }
    for stated in sizes.into_iter().filter(|&stated| stated != size) {
        if is_flat && stated.cells() == size.cells() {
            return Err(Fault::AmbiguousSize(stated));
        }
        if size.rows() < size.cols() && (stated.rows(), stated.cols()) == (size.cols(), size.cols())
        {
            return Err(Fault::OtherSize { found: size, given: stated });
        }
    }
    Ok(())
}

/// R, MATLAB and a data frame fill a table column by column, which their users may not have meant.
fn lists_columns(tokens: &[Token]) -> bool {
    let code = Vec::from_iter(tokens.iter().filter(|token| !token.is_comment));
    let mut phrases = code.windows(3).map(|it| ([it[0].text, it[1].text, it[2].text], it[1].gap));
    let is_by_row = phrases.clone().any(|it| matches!(it.0, ["byrow", "=", "TRUE" | "T"]));
    phrases.any(|(words, gap)| match words {
        ["order", "=", "F"] | ["Column" | "column" | "Col" | "col", "0" | "1", ":"] => true,
        _ if !gap.has(Gap::OPENING) => false,
        ["matrix" | "array", "c", _] | ["matrix", "data", "="] => !is_by_row,
        ["cbind" | "data.frame" | "tibble" | "reshape", ..] => true,
        [name, _, after_key] => name.ends_with("DataFrame") && after_key == ":",
    })
}

fn is_transposed(tokens: &[Token]) -> bool {
    let code = Vec::from_iter(tokens.iter().filter(|token| !token.is_comment));
    let is_call = |it: &[&Token]| {
        it[0].text == "transpose" && it[1].gap.has(Gap::OPENING) && it[1].may_be_tiles()
    };
    let is_mark =
        |text| TRANSPOSED.contains(&text) || [".T", ".transpose", "np.transpose"].contains(&text);
    code.iter().any(|token| is_mark(token.text)) || code.windows(2).any(is_call)
}

/// pandas saves a table as `{"0": […], "1": […]}`, with a list for each column.
fn is_keyed_by_column(tokens: &[Token], found: &Found) -> bool {
    let key_of = |row: &[Cell]| {
        let at = tokens.iter().position(|token| token.position() == row[0].token.position())?;
        let [.., key, colon] = tokens[..at] else { return None };
        let is_list = row[0].token.gap.has(Gap::OPENING);
        (key.kind == Kind::Tile && colon.text == ":" && is_list).then_some(key)
    };
    let [first, second, ..] = rows(&found.cells)[..] else { return false };
    key_of(first).is_some_and(|key| key.gap.has(Gap::OPENING)) && key_of(second).is_some()
}

/// `2x8`, `8-puzzle`, `reshape(2, 8)` or `cols: 8`, at the start of the tokens.
fn size_in_words(tokens: &[Token], read: Size) -> Option<Size> {
    let number = |at: usize| tokens.get(at)?.text.parse::<usize>().ok();
    let word = tokens[0].text;
    if word.ends_with("shape") {
        Size::new(number(1)?, number(2)?).ok()
    } else if let Some(tiles) = word.to_lowercase().strip_suffix("-puzzle") {
        let side = tiles.parse::<usize>().ok()?.isqrt() + 1;
        Size::new(side, side).ok()
    } else if is_one_of(word, &["cols", "columns", "width"]) {
        Size::new(read.cells().checked_div(number(2)?)?, number(2)?).ok()
    } else {
        word.parse().ok().filter(|_| word.contains(['x', '×']))
    }
}
