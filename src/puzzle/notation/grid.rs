//! Finds the boards among a text's tiles: how many there are, and the shape of each.

use super::{
    Role,
    tokens::{Gap, Token, is_blank_mark, is_blank_word},
};
use crate::puzzle::{BLANK, Board, Fault, InputError, Place, Size, Tile};

pub type Labelled = (Option<Role>, Board);

/// One tile as it was written.
#[derive(Clone, Copy)]
struct Mark<'a> {
    text: &'a str,
    /// The number, or `NOT_A_TILE` or `TOO_LARGE`.
    value: Tile,
    gap: Gap,
    role: Option<Role>,
}

const NOT_A_TILE: Tile = 127;
const TOO_LARGE: Tile = 126;

/// Reads the tokens as they stand or, failing that, as boards under a line of sizes or a count.
pub fn boards(tokens: &[Token], size: Option<Size>) -> Result<Vec<Labelled>, InputError> {
    let first_line = tokens.first().ok_or(Fault::Empty)?.line;
    divide(&marks(tokens), size).or_else(|error| {
        let (header, body) = tokens.split_at(tokens.partition_point(|t| t.line == first_line));
        let mut body = marks(body);
        let Some(first) = body.first_mut() else { return Err(error) };
        first.role = first.role.or(header[0].role);
        under_header(header, &body, size).unwrap_or(Err(error))
    })
}

/// `None` unless the header agrees with the body, for then it is just a faulty first row.
fn under_header(
    header: &[Token],
    body: &[Mark],
    given: Option<Size>,
) -> Option<Result<Vec<Labelled>, InputError>> {
    let stated: Option<Size> = match header {
        [side] => side.text.parse().ok(),
        [rows, cols] => Size::new(rows.text.parse().ok()?, cols.text.parse().ok()?).ok(),
        _ => return None,
    };
    let count = board_count(body);
    let cells = body.len() / count;
    if let Some(size) = stated.filter(|size| size.cells() == cells) {
        return Some(divide(body, given.or(Some(size))));
    }
    let [number] = header else { return None };
    match number.text.parse().ok()? {
        1 => Some(divide(body, given)),
        // The 8 of the 8-puzzle, or its 9 cells.
        number if number == cells || number == cells - 1 => Some(divide(body, given)),
        number if number == count => Some(Err(Fault::TooManyBoards(count).into())),
        // A side that is a tile or two out: the body's own fault says more than "row 1 is short".
        _ => stated
            .filter(|size| size.cells().abs_diff(cells) <= 2)
            .map(|size| divide(body, Some(size))),
    }
}

/// Each token is one tile, except on a line of packed ones such as `701 852 463`.
fn marks<'a>(tokens: &[Token<'a>]) -> Vec<Mark<'a>> {
    // `12 30` is a packed 2×2, but `01 02 03 00` has too many zeros to be anything but padded.
    let packed_pairs = tokens.iter().all(|token| token.text.len() == 2)
        && tokens.iter().filter(|token| token.text.starts_with('0')).count() <= 2;
    let mut marks = Vec::with_capacity(tokens.len().max(16));
    for line in tokens.chunk_by(|a, b| a.line == b.line && b.role.is_none()) {
        let is_long =
            |token: &Token| token.text.chars().nth(2).is_some() && !is_blank_word(token.text);
        // Nor has a packed line more blanks than boards: `10. 11. 12.` is decimals.
        let has_few_marks =
            || line.iter().flat_map(|token| token.text.matches(is_blank_mark)).count() <= 2;
        let is_packed = (packed_pairs || line.iter().all(is_long)) && has_few_marks();
        for &Token { text, gap, role, .. } in line {
            if !is_packed {
                marks.push(Mark { text, value: value(text), gap, role });
                continue;
            }
            let digits = text.strip_prefix("0x").filter(|hex| hex.len() > 9).unwrap_or(text);
            let mut before = (gap, role);
            for text in digits.split_inclusive(|_| true) {
                let (gap, role) = std::mem::replace(&mut before, (Gap::NONE, None));
                marks.push(Mark { text, value: value(text), gap, role });
            }
        }
    }
    marks
}

fn value(text: &str) -> Tile {
    if let [digit] = text.as_bytes()
        && let Some(value) = char::from(*digit).to_digit(16)
    {
        value as Tile
    } else if let Some(digits) = Some(text.trim_end_matches('.')).filter(|digits| is_number(digits))
    {
        digits.parse().unwrap_or(TOO_LARGE).min(TOO_LARGE)
    } else if text.chars().all(is_blank_mark) || is_blank_word(text) {
        BLANK
    } else {
        NOT_A_TILE
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the left halves of several lines hold each tile once, and so do the right halves.
fn is_side_by_side(marks: &[Mark]) -> bool {
    let lines = || marks.chunk_by(|_, next| !next.gap.has(Gap::NEWLINE));
    let mut left: Vec<Tile> =
        lines().flat_map(|line| &line[..line.len() / 2]).map(|mark| mark.value).collect();
    left.sort_unstable();
    left.dedup();
    lines().count() > 2 && 2 * left.len() == marks.len()
}

/// Each tile comes once a board. Rounding keeps the count right despite a typo or two.
fn board_count(marks: &[Mark]) -> usize {
    let distinct =
        marks.iter().fold(0_u128, |set, mark| set | 1 << mark.value).count_ones() as usize;
    if distinct < 4 { 1 } else { (marks.len() + (distinct - 1) / 2) / distinct }
}

fn divide(marks: &[Mark], size: Option<Size>) -> Result<Vec<Labelled>, InputError> {
    let mut boards = Vec::with_capacity(2);
    for section in marks.chunk_by(|_, next| next.role.is_none()) {
        let count = board_count(section);
        if count > 2 {
            return Err(Fault::TooManyBoards(count).into());
        }
        if count == 2
            && board(&section[..section.len() / 2], size).is_err()
            && is_side_by_side(section)
        {
            return Err(Fault::SideBySide.into());
        }
        let is_alone = count == 1 && section.len() == marks.len();
        let cells = section.len() / count;
        if cells * count != section.len() {
            return Err(Fault::Uneven(section.len()).into());
        }
        for marks in section.chunks(cells) {
            let role = marks[0].role;
            let is_goal = role.map_or(!boards.is_empty(), |role| role == Role::Goal);
            let place = |e: InputError| {
                if is_alone {
                    e
                } else {
                    e.within(if is_goal { Place::Goal } else { Place::Start })
                }
            };
            boards.push((role, board(marks, size).map_err(place)?));
        }
    }
    Ok(boards)
}

fn board(marks: &[Mark], given: Option<Size>) -> Result<Board, InputError> {
    let shape = shape(marks, given);
    if let Some(cell) = marks.iter().position(|mark| mark.value == NOT_A_TILE) {
        let fault = Fault::NotATile(marks[cell].text.into());
        return Err(match shape {
            Ok(size) => fault.at(size, cell),
            Err(_) => fault.into(),
        });
    }
    let size = shape?;
    let has_blank = marks.iter().any(|mark| mark.value == BLANK);
    let mut tiles = [BLANK; Size::MAX_CELLS];
    for (cell, mark) in marks.iter().enumerate() {
        let number = usize::from(mark.value);
        if number < size.cells() {
            tiles[cell] = mark.value;
            continue;
        }
        // With no other blank, the 9 of a 3×3 is one, and so is a b that is not hexadecimal. But
        // `1 2 3/4 5 6` is likelier a 3×3 that has lost a row.
        let is_highest = number == size.cells() && (given.is_some() || size.rows() == size.cols());
        if has_blank || !(is_highest || mark.text.eq_ignore_ascii_case("b")) {
            return Err(Fault::NoSuchTile { tile: mark.text.into(), size }.at(size, cell));
        }
    }
    Board::new(size, &tiles[..size.cells()])
}

/// Rows end at the strongest separator that parts some tiles but not all.
fn shape(marks: &[Mark], given: Option<Size>) -> Result<Size, InputError> {
    let gaps = marks[1..].iter().map(|mark| mark.gap);
    let (some, all) =
        gaps.fold((Gap::NONE, Gap::ALL), |(some, all), gap| (some.with(gap), all.shared_with(gap)));
    let ends_rows = |&kind: &Gap| some.has(kind) && !all.has(kind);
    let Some(row_end) = Gap::STRONGEST_FIRST.into_iter().find(ends_rows) else {
        let (found, side) = (marks.len(), marks.len().isqrt());
        return match given {
            Some(size) if size.cells() == found => Ok(size),
            Some(size) => Err(Fault::TileCount { size, found }.into()),
            None if side * side == found => Size::new(side, side),
            None => Err(Fault::NoShape(found).into()),
        };
    };
    let mut widths = marks.chunk_by(|_, next| !next.gap.has(row_end)).map(<[Mark]>::len);
    let expected = widths.next().unwrap_or(1);
    if let Some((row, found)) = (2..).zip(widths).find(|&(_, width)| width != expected) {
        return Err(Fault::Ragged { row, found, expected }.into());
    }
    let found = Size::new(marks.len() / expected, expected)?;
    match given {
        Some(given) if given != found => Err(Fault::OtherSize { found, given }.into()),
        _ => Ok(found),
    }
}
