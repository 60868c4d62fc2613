//! Makes one board of its marks: finds its rows, and its blank if that is not written as one.

use super::{
    marks::{Mark, NOT_A_TILE, values},
    tokens::Gap,
};
use crate::puzzle::{BLANK, Board, Fault, InputError, Size};

pub fn board(marks: &[Mark], given: Option<Size>) -> Result<Board, InputError> {
    let mut rows = rows(marks);
    let mut tiles = Vec::from_iter(marks.iter().map(|mark| mark.value));
    let mut widths = Vec::from_iter(rows.iter().map(|row| row.len()));
    let is_all_but_blank =
        |set: u128, count: usize| count <= Size::MAX_CELLS && set == (1 << count) - 2;
    if is_all_but_blank(values(marks), marks.len() + 1)
        && let Some((row, at)) = empty_cell(&rows)
    {
        widths[row] += 1;
        if let Ok(size) = shape(&widths, given) {
            tiles.insert(rows.drain(..row).flatten().count() + at, BLANK);
            return Board::new(size, &tiles);
        }
        widths[row] -= 1;
    }
    let shape = shape(&widths, given);
    // The 9 of a 3×3 is its blank, but `1 2 3/4 5 6` is likelier a 3×3 that has lost a row.
    let may_be_highest =
        shape.as_ref().is_ok_and(|size| given.is_some() || size.rows() == size.cols());
    let stands_in = |&at: &usize| {
        let is_letter =
            marks[at].token.text.parse().is_ok_and(|c: char| !c.is_numeric() && !c.is_control());
        (is_letter || may_be_highest && usize::from(marks[at].value) == marks.len())
            && is_all_but_blank(values(&marks[..at]) | values(&marks[at + 1..]), marks.len())
    };
    if let Some(at) = only((0..marks.len().min(Size::MAX_CELLS)).filter(stands_in)) {
        tiles[at] = BLANK;
    }
    if let Some(cell) = tiles.iter().position(|&tile| tile == NOT_A_TILE) {
        let fault = Fault::NotATile(marks[cell].token.text.into());
        return Err(match shape {
            Ok(size) => fault.at(size, cell),
            Err(_) => fault.into(),
        });
    }
    let size = shape?;
    match tiles.iter().position(|&tile| usize::from(tile) >= size.cells()) {
        Some(cell) => {
            Err(Fault::NoSuchTile { tile: marks[cell].token.text.into(), size }.at(size, cell))
        }
        None => Board::new(size, &tiles),
    }
}

/// Rows end at the strongest separator that parts some tiles but not all.
pub fn rows<'m, 'a>(marks: &'m [Mark<'a>]) -> Vec<&'m [Mark<'a>]> {
    let gaps = marks.iter().skip(1).map(|mark| mark.token.gap);
    let (some, all) =
        gaps.fold((Gap::NONE, Gap::ALL), |(some, all), gap| (some.with(gap), all.shared_with(gap)));
    let row_end = Gap::STRONGEST_FIRST.into_iter().find(|&kind| some.has(kind) && !all.has(kind));
    marks.chunk_by(|_, next| row_end.is_none_or(|end| !next.token.gap.has(end))).collect()
}

fn shape(widths: &[usize], given: Option<Size>) -> Result<Size, InputError> {
    let &[expected, _, ..] = widths else {
        let found: usize = widths.iter().sum();
        return match given {
            Some(size) if size.cells() == found => Ok(size),
            Some(size) => Err(Fault::TileCount { size, found }.into()),
            None if found.isqrt().pow(2) == found => Size::new(found.isqrt(), found.isqrt()),
            None => Err(Fault::NoShape(found).into()),
        };
    };
    if let Some((row, &found)) = (1..).zip(widths).find(|&(_, &width)| width != expected) {
        return Err(Fault::Ragged { row, found, expected }.into());
    }
    let found = Size::new(widths.len(), expected)?;
    match given {
        Some(given) if given != found => Err(Fault::OtherSize { found, given }.into()),
        _ => Ok(found),
    }
}

/// The row and the place in it of the one cell that was left empty, if that is certain.
fn empty_cell(rows: &[&[Mark]]) -> Option<(usize, usize)> {
    if let [list] = rows {
        let is_hole = |&at: &usize| list[at].token.gap.has(Gap::HOLE);
        let last = list.last().filter(|last| last.token.reach[0] > last.token.field);
        let at_an_end = || only([0].into_iter().filter(is_hole).chain(last.map(|_| list.len())));
        return Some((
            0,
            if (1..list.len()).any(|at| is_hole(&at)) {
                only((1..list.len()).filter(is_hole))
            } else {
                at_an_end()
            }?,
        ));
    }
    let width = rows.iter().map(|row| row.len()).max()?;
    let short = only((0..rows.len()).filter(|&row| rows[row].len() < width))?;
    // Whether the short row's marks stand under those of every other row if this place is skipped.
    let lines_up = |measure: usize, skipped: usize| {
        let others = rows.iter().filter(|row| row.len() == width);
        rows[short].iter().zip((0..width).filter(|&at| at != skipped)).all(|(mark, at)| {
            let (start, end) = mark.spans()[measure];
            others
                .clone()
                .map(|row| row[at].spans()[measure])
                .all(|other| start < other.1 && other.0 < end)
        })
    };
    let (measure, at) = (0..2).find_map(|measure| {
        Some((measure, only((0..width).filter(|&skipped| lines_up(measure, skipped)))?))
    })?;
    // A row that merely stops short may have lost its blank anywhere.
    let reach = |row: &&[Mark]| row.last().map(|last| last.token.reach[measure]);
    let is_as_long = rows.iter().any(|row| row.len() == width && reach(row) <= reach(&rows[short]));
    (at + 1 < width || is_as_long).then_some((short, at))
}

fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|_| all.next().is_none())
}
