//! Lays rows out as boards: one under another, two side by side, or folded from a lone row.

use std::{ops::RangeInclusive, slice};

use rustc_hash::FxHashSet;

use super::{
    cells::{Cell, Row, board_of},
    labels::Label,
};
use crate::puzzle::{Board, Fault, InputError, Size};

/// A board, or what was laid out as one.
#[derive(Clone, Debug)]
pub struct Found {
    pub lines: RangeInclusive<u64>,
    pub label: Label,
    pub board: Result<Board, InputError>,
    /// Whether it had no rows to show its shape.
    pub is_flat: bool,
    pub has_highest_as_blank: bool,
    /// If it is faulty and has a blank: how many different tiles it has.
    pub tiles_of_fault: usize,
}

impl Found {
    pub fn fault(line: u64, error: InputError) -> Self {
        Self::new(&[Row { line, ..Row::default() }], Err(error))
    }

    pub fn stray(row: &Row) -> Self {
        Self::new(slice::from_ref(row), Err(row.stray()))
    }

    pub fn are_whole(boards: &[Self]) -> bool {
        boards.iter().all(|found| found.board.is_ok())
    }

    pub fn line(&self) -> u64 {
        *self.lines.start()
    }

    pub fn size(&self) -> Option<Size> {
        self.board.as_ref().ok().map(Board::size)
    }

    /// Whether it could be the top of a board that was cut short. The top of a 3×3 is often a 2×3.
    pub fn may_lack_rows(&self) -> bool {
        self.size().is_some_and(|size| !size.is_square() || size.rows() == 2)
    }

    /// The 3×3 or 4×4 that it would be with one more row.
    pub fn square_above(&self) -> Option<Size> {
        let size = self.size().filter(|size| size.cols() <= 4)?;
        Size::new(size.rows() + 1, size.cols()).ok().filter(|taller| taller.is_square())
    }

    fn new(rows: &[Row], outcome: Result<(Board, bool), InputError>) -> Self {
        let has_blank = rows.iter().flat_map(|row| &row.cells).any(Cell::is_blank);
        Self {
            lines: rows[0].line..=rows[rows.len() - 1].line,
            label: rows.iter().fold(Label::None, |label, row| label.or(row.label.clone())),
            is_flat: rows.len() == 1,
            has_highest_as_blank: matches!(outcome, Ok((_, true))),
            tiles_of_fault: if has_blank && outcome.is_err() { distinct(rows) } else { 0 },
            board: outcome.map(|(board, _)| board),
        }
    }
}

pub fn lay_out(rows: &[Row], size: Option<Size>) -> Vec<Found> {
    let stacked = stack(rows, size);
    let width = rows[0].width();
    if rows.len() < 2 || width < 4 || width % 2 == 1 || rows.iter().any(|row| row.width() != width)
    {
        return stacked;
    }
    let space_before = |row: &Row, at: usize| {
        row.cells[at].columns.start.saturating_sub(row.cells[at - 1].columns.end)
    };
    let is_parted = rows.iter().all(|row| space_before(row, width / 2) > space_before(row, 1));
    // Two rows that are not parted may each be a board with no shape.
    if !is_parted && (rows.len() == 2 || Found::are_whole(&stacked)) {
        return stacked;
    }
    let half = |from: usize| {
        let half =
            |row: &Row| Row { cells: row.cells[from..from + width / 2].to_vec(), ..row.clone() };
        grid(&rows.iter().map(half).collect::<Vec<_>>(), size)
    };
    let halves = vec![half(0), Found { label: Label::None, ..half(width / 2) }];
    let is_either_whole = halves.iter().any(|found| found.board.is_ok());
    if Found::are_whole(&halves) || is_either_whole && !Found::are_whole(&stacked) {
        halves
    } else {
        stacked
    }
}

/// The number of different tiles tells how many rows a board has, so a slip in one spoils no other.
fn stack(rows: &[Row], size: Option<Size>) -> Vec<Found> {
    let width = usual_width(rows);
    let height = match size {
        Some(size) if size.cols() == width => size.rows(),
        _ => (distinct(rows) + width / 2) / width,
    };
    if height <= 1 && width >= 4 || rows.len() == 1 {
        rows.iter().flat_map(|row| fold(row, size)).collect()
    } else if height <= 1 || rows.len() <= height + 1 {
        vec![grid(rows, size)]
    } else if rows.len().is_multiple_of(height) {
        rows.chunks(height).map(|rows| grid(rows, size)).collect()
    } else {
        // A row is lost, and after it any board might be made of parts of two.
        vec![Found::new(rows, Err(Fault::PartGrids { rows: rows.len(), height }.into()))]
    }
}

fn grid(rows: &[Row], given: Option<Size>) -> Found {
    let board = || {
        let expected = usual_width(rows);
        if let Some(at) = rows.iter().position(|row| row.width() != expected) {
            return Err(Fault::Ragged { row: at + 1, found: rows[at].width(), expected }.into());
        }
        let found = Size::new(rows.len(), expected)?;
        if let Some(given) = given.filter(|&given| given != found) {
            return Err(Fault::OtherSize { found, given }.into());
        }
        let cells: Vec<Cell> = rows.iter().flat_map(|row| row.cells.clone()).collect();
        board_of(&cells, found)
    };
    Found::new(rows, board())
}

/// A lone row is one board or more, which are square unless a size is given.
fn fold(row: &Row, given: Option<Size>) -> Vec<Found> {
    let rows = slice::from_ref(row);
    let mut boards: Vec<Found> = match folded_cells(row, given) {
        Ok((cells, size)) => cells
            .chunks(size.cells())
            .map(|cells| Found::new(rows, board_of(cells, size)))
            .collect(),
        Err(error) => vec![Found::new(rows, Err(error))],
    };
    for later in &mut boards[1..] {
        later.label = Label::None;
    }
    boards
}

/// A square's side may come first, once or twice.
fn folded_cells(row: &Row, given: Option<Size>) -> Result<(&[Cell], Size), InputError> {
    // Any four numbers from 1 up would pass for a 2×2.
    if row.width() < 4 || row.width() == 4 && row.numbers().is_some_and(|tiles| !tiles.contains(&0))
    {
        return Err(row.stray());
    }
    let side = (distinct(slice::from_ref(row)) as f64).sqrt().round().max(2.0) as usize;
    let size = given.map_or_else(|| Size::new(side, side), Ok)?;
    let (sides, cells) = row.cells.split_at(row.width() % size.cells());
    let is_side =
        |cell: &Cell| size.is_square() && size.rows() > 2 && cell.number() == Some(size.rows());
    if sides.len() > 2 || !sides.iter().all(is_side) {
        let found = row.width();
        return Err(given
            .map_or(Fault::NoShape(found), |size| Fault::TileCount { size, found })
            .into());
    }
    Ok((cells, size))
}

/// That of most rows, or the greatest of those.
fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(Row::width).collect();
    widths.sort_unstable();
    widths.chunk_by(PartialEq::eq).max_by_key(|alike| alike.len()).map_or(1, |alike| alike[0])
}

fn distinct(rows: &[Row]) -> usize {
    let cells = rows.iter().flat_map(|row| &row.cells);
    let tiles = cells.map(|cell| (!cell.is_blank() && !cell.is_empty()).then_some(&cell.value));
    tiles.collect::<FxHashSet<_>>().len()
}
