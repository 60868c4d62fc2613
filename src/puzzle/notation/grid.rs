//! The strict parser: makes one board of all the cells that it is given, or says why it cannot.

use std::ops::Range;

use super::{
    cells::{Cell, NOT_A_TILE, Values},
    tokens::{Gap, MISSING_VALUES, is_one_of},
};
use crate::puzzle::{BLANK, Board, Fault, InputError, Size};

/// A board among a text's strips.
#[derive(Clone)]
pub struct Found<'a> {
    pub board: Board,
    pub cells: Vec<Cell<'a>>,
    pub strips: Range<usize>,
}

impl Found<'_> {
    /// As they were written.
    pub fn values(&self) -> Values {
        Values::of(&self.cells)
    }

    pub fn is_packed(&self) -> bool {
        self.cells[1].token.gap == Gap::NONE
    }

    pub fn has_rows(&self) -> bool {
        rows(&self.cells).len() > 1
    }
}

pub fn board(cells: &[Cell], given: Option<Size>) -> Result<Board, InputError> {
    let rows = rows(cells);
    let mut tiles = Vec::from_iter(cells.iter().map(|cell| cell.value));
    let mut widths = Vec::from_iter(rows.iter().map(|row| row.len()));
    if Values::of(cells).are_all_but_blank(cells.len() + 1)
        && let Some((row, column)) = empty_cell(&rows)
    {
        widths[row] += 1;
        tiles.insert(widths[..row].iter().sum::<usize>() + column, BLANK);
        return Board::new(shape(&widths, given)?, &tiles);
    }
    let shape = shape(&widths, given);
    // The 9 of a 3×3 is its blank, but `1 2 3/4 5 6` is likelier a 3×3 that has lost a row.
    let may_be_highest =
        shape.as_ref().is_ok_and(|size| given.is_some() || size.rows() == size.cols());
    if let Some(at) = stand_in_for_blank(cells, may_be_highest) {
        tiles[at] = BLANK;
    }
    if let Some(at) = tiles.iter().position(|&tile| tile == NOT_A_TILE) {
        let fault = Fault::NotATile(cells[at].token.text.into());
        return Err(match shape {
            Ok(size) => fault.at(size, at),
            Err(_) => fault.into(),
        });
    }
    let size = shape?;
    match tiles.iter().position(|&tile| usize::from(tile) >= size.cells()) {
        Some(at) => Err(Fault::NoSuchTile { tile: cells[at].token.text.into(), size }.at(size, at)),
        None => Board::new(size, &tiles),
    }
}

/// The letter, missing value or highest number beside which exactly the other tiles are there.
fn stand_in_for_blank(cells: &[Cell], may_be_highest: bool) -> Option<usize> {
    let at = cells.iter().position(|cell| usize::from(cell.value) >= cells.len())?;
    let Cell { token, value } = cells[at];
    let is_letter = token.text.parse().is_ok_and(|c: char| !c.is_numeric() && !c.is_control());
    let is_highest = may_be_highest && usize::from(value) == cells.len();
    let others = Values::of(&cells[..at]).with(Values::of(&cells[at + 1..]));
    let may_stand_in = is_letter || is_highest || is_one_of(token.text, MISSING_VALUES);
    (may_stand_in && others.are_all_but_blank(cells.len())).then_some(at)
}

/// Rows end at the strongest separator that parts some tiles but not all.
pub fn rows<'c, 'a>(cells: &'c [Cell<'a>]) -> Vec<&'c [Cell<'a>]> {
    let parts_some = |&kind: &Gap| {
        let count = cells.iter().skip(1).filter(|cell| cell.token.gap.has(kind)).count();
        count > 0 && count + 1 < cells.len()
    };
    let row_end = Gap::ROW_ENDS.into_iter().find(parts_some);
    let rows = Vec::from_iter(
        cells.chunk_by(|_, next| row_end.is_none_or(|end| !next.token.gap.has(end))),
    );
    // NumPy wraps a long list.
    let is_wrapped = matches!(rows[..], [first, .., last] if first.len() > *Size::SIDES.end() && last.len() < first.len());
    if is_wrapped { vec![cells] } else { rows }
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
fn empty_cell(rows: &[&[Cell]]) -> Option<(usize, usize)> {
    if let [list] = rows {
        return Some((0, hole_in_list(list)?));
    }
    let width = rows.iter().map(|row| row.len()).max()?;
    let short = only((0..rows.len()).filter(|&row| rows[row].len() < width));
    let short = short.filter(|&short| rows[short].len() + 1 == width)?;
    // Whether the short row's cells stand under those of every other row if this place is skipped.
    let lines_up = |measure: usize, skipped: usize| {
        let overlap = |a: &Cell, b: &Cell| {
            let (start, end) = a.token.spans()[measure];
            let other = b.token.spans()[measure];
            start < other.1 && other.0 < end
        };
        // One space between two numbers is no cell, whatever stands over it.
        let has_room = match rows[short].get(skipped.wrapping_sub(1)..=skipped) {
            Some([before, after]) => {
                before.token.spans()[measure].1 + (measure as u32) < after.token.spans()[measure].0
            }
            _ => true,
        };
        has_room
            && rows.iter().filter(|row| row.len() == width).all(|row| {
                let mut places = rows[short].iter().zip((0..width).filter(|&at| at != skipped));
                places.all(|(cell, at)| overlap(cell, &row[at]) && !overlap(cell, &row[skipped]))
            })
    };
    let (measure, at) = (0..2).find_map(|measure| {
        Some((measure, only((0..width).filter(|&skipped| lines_up(measure, skipped)))?))
    })?;
    // A row that merely stops short may have lost its blank anywhere.
    let reach = |row: &&[Cell]| row.last().map(|last| last.token.reach[measure]);
    let is_as_long = rows.iter().any(|row| row.len() == width && reach(row) <= reach(&rows[short]));
    (at + 1 < width || is_as_long).then_some((short, at))
}

/// A wall at either end may be a table's border, so a hole between two tiles comes first.
fn hole_in_list(list: &[Cell]) -> Option<usize> {
    let last = list.last()?.token;
    let follows_hole = |&at: &usize| match list.get(at) {
        Some(cell) => cell.token.gap.has(Gap::HOLE),
        None => last.reach[0] > last.field,
    };
    let mut inner = (1..list.len()).filter(follows_hole).peekable();
    if inner.peek().is_some() {
        only(inner)
    } else {
        only([0, list.len()].into_iter().filter(follows_hole))
    }
}

fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|_| all.next().is_none())
}
