//! Finds the boards among a text's tiles: one, two in turn, or two side by side.

use super::{
    Labelled,
    grid::{board, rows},
    marks::{Mark, marks, values},
    role::Role,
    runs::Tiles,
    tokens::{Token, lines},
};
use crate::puzzle::{BLANK, Fault, InputError, Place, Size};

type Part<'m, 'a> = (Option<Role>, &'m [Mark<'a>]);
type Reading = Result<Vec<Labelled>, InputError>;

/// Reads the tiles as they stand or, failing that, as boards under a line or two of header.
pub fn find(tiles: &Tiles) -> Reading {
    let first = tiles.tokens.first().ok_or(Fault::Empty)?;
    let under = |header_lines| {
        let length = lines(&tiles.tokens).take(header_lines).flatten().count();
        let (header, body) = tiles.tokens.split_at(length);
        let mut body = marks(body);
        let opening = &mut body.first_mut()?.token;
        opening.role = opening.role.or(first.role);
        under_header(header, &body, tiles)
    };
    divide(&marks(&tiles.tokens), tiles.size, tiles).or_else(|error| {
        [1, 2].into_iter().filter_map(under).reduce(Result::or).unwrap_or(Err(error))
    })
}

/// `None` unless the header agrees with the body, for then it is just a faulty first row.
fn under_header(header: &[Token], body: &[Mark], tiles: &Tiles) -> Option<Reading> {
    let read = |stated: Option<Size>| divide(body, tiles.size.or(stated), tiles);
    let count = board_count(body);
    let texts = Vec::from_iter(header.iter().map(|token| token.text));
    let cells = body.len() / count;
    // A count of one may come first, and -1 for "the goal's blank is last" after.
    let (stated, number): (Option<Size>, Option<usize>) = match texts[..] {
        [number] | ["1", number] | [number, "-1"] if header.len() == lines(header).count() => {
            (number.parse().ok(), number.parse().ok())
        }
        _ if texts.iter().all(|name| name.starts_with(char::is_alphabetic)) => {
            // The names of the columns, unless they are a square's first row gone wrong.
            let is_whole =
                |boards: &Vec<Labelled>| boards[0].1.size().rows() >= boards[0].1.size().cols();
            return read(None).ok().filter(is_whole).map(Ok);
        }
        [rows, cols] => (Size::new(rows.parse().ok()?, cols.parse().ok()?).ok(), None),
        _ => return None,
    };
    if let Some(size) = stated.filter(|size| [cells, cells + 1].contains(&size.cells())) {
        return Some(read(Some(size)));
    }
    match number? {
        // The 8 of the 8-puzzle, or its 9 cells.
        number if [1, cells, cells - 1].contains(&number) => Some(read(None)),
        number if number == count => Some(Err(Fault::TooManyBoards(count).into())),
        // A side that is a tile or two out: the body's own fault says more than "row 1 is short".
        _ => stated
            .filter(|size| size.cells().abs_diff(cells) <= 2)
            .map(|size| divide(body, Some(size), tiles)),
    }
}

/// Each tile comes once a board. Rounding keeps the count right despite a typo or two.
fn board_count(marks: &[Mark]) -> usize {
    let distinct = values(marks).count_ones() as usize;
    if distinct < 4 { 1 } else { (marks.len() + (distinct - 1) / 2) / distinct }
}

fn divide(marks: &[Mark], size: Option<Size>, tiles: &Tiles) -> Reading {
    let read = |parts: &[Part]| -> Reading {
        let one = |(at, &(role, marks)): (usize, &Part)| {
            if tiles.may_be_positions && rows(marks).len() == 1 {
                return Err(Fault::Positions.into());
            }
            let place = if role.map_or(at > 0, |role| role == Role::Goal) {
                Place::Goal
            } else {
                Place::Start
            };
            Ok((
                role,
                board(marks, size)
                    .map_err(|e| if parts.len() > 1 { e.within(place) } else { e })?,
            ))
        };
        parts.iter().enumerate().map(one).collect()
    };
    let in_turn = in_turn(marks).and_then(|mut parts| {
        if let [(role @ None, _), (None, _)] = &mut parts[..] {
            *role = tiles.is_goal_first.then_some(Role::Goal);
        }
        read(&parts)
    });
    let Some([left, right]) = side_by_side(marks) else { return in_turn };
    let [first, second] = roles_beside(&tiles.labels, &left, &right);
    match (in_turn, read(&[(first, &left), (second, &right)])) {
        (Ok(_), Ok(beside))
            if beside[0].1.size().rows() == beside[0].1.size().cols() && left.len() > 4 =>
        {
            Ok(beside)
        }
        (in_turn, beside) => in_turn.or(beside),
    }
}

/// A label begins a board, and so does the second half of what holds each tile twice.
fn in_turn<'m, 'a>(marks: &'m [Mark<'a>]) -> Result<Vec<Part<'m, 'a>>, InputError> {
    let mut parts = Vec::new();
    for section in marks.chunk_by(|_, next| next.role().is_none()) {
        let mut half = section.len() / 2;
        match board_count(section) {
            1 => half = section.len(),
            2 if section.len().is_multiple_of(2) => {}
            // One of the two has its blank left empty.
            2 if section.iter().filter(|mark| mark.value == BLANK).count() == 1 => {
                half += usize::from(section[half].token.line == section[half - 1].token.line);
            }
            2 => return Err(Fault::Uneven(section.len()).into()),
            count => return Err(Fault::TooManyBoards(count).into()),
        }
        let (first, second) = section.split_at(half);
        parts.extend(
            [first, second].into_iter().filter_map(|part| Some((part.first()?.role(), part))),
        );
    }
    Ok(parts)
}

/// The two halves of the lines, if neither holds more than one tile twice.
fn side_by_side<'a>(marks: &[Mark<'a>]) -> Option<[Vec<Mark<'a>>; 2]> {
    let lines = || marks.chunk_by(|a, b| a.token.line == b.token.line);
    let full = lines()
        .max_by_key(|line| line.len())
        .filter(|line| line.len() >= 4 && line.len().is_multiple_of(2))?;
    let half = full.len() / 2;
    let measure = usize::from(full[0].token.field == full[1].token.field);
    let middle = (full[half - 1].spans()[measure].1 + full[half].spans()[measure].0) / 2;
    let mut halves: [Vec<Mark>; 2] = [Vec::new(), Vec::new()];
    for line in lines() {
        let left = if line.len() == full.len() {
            half
        } else {
            line.partition_point(|mark| mark.spans()[measure].0 < middle)
        };
        for (half, row) in halves.iter_mut().zip([&line[..left], &line[left..]]) {
            let start = half.len();
            half.extend(row);
            half.get_mut(start)?.token.gap = line[0].token.gap;
        }
    }
    let is_one_board = |half: &Vec<Mark>| values(half).count_ones() as usize + 1 >= half.len();
    (lines().count() > 1 && board_count(marks) == 2 && halves.iter().all(is_one_board))
        .then_some(halves)
}

/// Two labels count in their order, and one counts for the board that it is over.
fn roles_beside(labels: &[(Role, u32)], left: &[Mark], right: &[Mark]) -> [Option<Role>; 2] {
    let end_of_left = left
        .iter()
        .map(|mark| mark.token.column)
        .filter(|&column| column < right[0].token.column)
        .max();
    match *labels {
        [.., (first, _), (second, _)] if first != second => [Some(first), Some(second)],
        [.., (role, column)] if Some(column) <= end_of_left => [Some(role), None],
        [.., (role, _)] => [None, Some(role)],
        [] => [None; 2],
    }
}
