//! Decides which rows go together. Every row ends up in a board, in a fault, or as lone numbers.

use super::{
    cells::{Cell, Row},
    rows,
    shapes::{Found, lay_out},
};
use crate::puzzle::Size;

#[derive(Debug)]
pub enum Piece {
    /// One or two, which may be a size, a count or an answer.
    Numbers(Row),
    Board(Found),
}

/// A size gives the shape of boards that have no rows, and the others must have it.
pub fn cut(rows: Vec<Row>, size: Option<Size>) -> Vec<Piece> {
    let (doubtful, sure): (Vec<Row>, Vec<Row>) =
        rows.iter().cloned().partition(|row| row.is_doubtful);
    if doubtful.is_empty() || sure.is_empty() {
        return cut_at_gaps(sure, size);
    }
    let with_all = cut_at_gaps(rows, size);
    let is_loose = |piece: &Piece| matches!(piece, Piece::Numbers(row) if row.is_doubtful);
    if are_sound(&with_all) && !with_all.iter().any(is_loose) {
        return with_all;
    }
    let mut pieces = cut_at_gaps(sure, size);
    let mut boards = pieces.iter_mut().filter_map(|piece| match piece {
        Piece::Board(found) => Some(found),
        Piece::Numbers(_) => None,
    });
    match boards.next() {
        Some(found)
            if size.is_none()
                && let Some(row) = doubtful.iter().find(|row| may_be_row_of(found, row)) =>
        {
            found.board = Err(row.stray());
        }
        // A start or a goal whose first row is among words, and whose others are lost.
        None if doubtful[0].label.is_known() => {
            pieces = vec![Piece::Board(Found::stray(&doubtful[0]))]
        }
        _ => {}
    }
    pieces
}

/// Whether numbers among words may be a row that the board beside them lacks.
fn may_be_row_of(found: &Found, row: &Row) -> bool {
    let Some(size) = found.size().filter(|&size| found.may_lack_rows() && !row.states(size)) else {
        return false;
    };
    let next_row = size.cells()..size.cells() + size.cols();
    let tiles: Vec<usize> = match next_row.end {
        ..=10 => row.cells.iter().flat_map(Cell::digits).collect(),
        _ => row.cells.iter().filter_map(Cell::number).collect(),
    };
    row.width() == size.cols()
        || tiles.iter().filter(|tile| next_row.contains(tile)).count() + 1 >= size.cols()
}

fn cut_at_gaps(rows: Vec<Row>, size: Option<Size>) -> Vec<Piece> {
    let unwrapped = rows::unwrapped(&rows);
    let mut pieces = Vec::new();
    for block in rows::blocks(&rows::join_columns(rows)) {
        let whole = cut_block(&rows::plain(block, size), size);
        let Some(inner) = rows::without_names(block).filter(|_| !are_sound(&whole)) else {
            pieces.extend(whole);
            continue;
        };
        let has_both_names = inner.len() < block.len() && inner[0].width() < block[1].width();
        let inner = cut_block(&rows::plain(&inner, size), size);
        pieces.extend(if has_both_names || are_sound(&inner) { inner } else { whole });
    }
    let has_only_boards = |pieces: &[Piece]| {
        are_sound(pieces) && pieces.iter().all(|piece| matches!(piece, Piece::Board(_)))
    };
    match unwrapped
        .filter(|_| !has_only_boards(&pieces))
        .map(|rows| cut_block(&rows::plain(&rows, size), size))
    {
        Some(unwrapped) if has_only_boards(&unwrapped) => unwrapped,
        _ => pieces,
    }
}

fn are_sound(pieces: &[Piece]) -> bool {
    !pieces.iter().any(|piece| matches!(piece, Piece::Board(Found { board: Err(_), .. })))
}

fn cut_block(mut rows: &[Row], size: Option<Size>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut header = None;
    while let [first, rest @ ..] = rows {
        if let Some(count) = rows_of_boards(rows, header, size) {
            pieces.extend(lay_out(&rows[..count], size).into_iter().map(Piece::Board));
            header = None;
            rows = &rows[count..];
        } else {
            match pieces.last_mut() {
                Some(Piece::Numbers(row)) if row.line == first.line => {
                    row.cells.extend_from_slice(&first.cells)
                }
                _ => pieces.push(Piece::Numbers(first.clone())),
            }
            header = Some(first);
            rows = rest;
        }
    }
    pieces
}

/// How many of the first rows go together, whole or damaged. `None` if the first is lone numbers.
fn rows_of_boards(rows: &[Row], header: Option<&Row>, size: Option<Size>) -> Option<usize> {
    if let Some(count) = header.and_then(|header| narrow_grid(header, rows)) {
        return Some(count);
    }
    let width = rows[0].width();
    let alike = rows.iter().take_while(|row| row.width() == width && !row.is_ending()).count();
    let rest = &rows[alike..];
    if width <= 2 && (width == 1 || alike < 2) {
        let is_short_row = width == 2
            && rest.len() == 2
            && rest[0].width() == 3
            && !Found::are_whole(&lay_out(rest, size));
        return is_short_row.then_some(rows.len());
    }
    let boards = lay_out(&rows[..alike], size);
    if Found::are_whole(&boards) {
        let is_stated = size.is_some()
            || header.zip(boards[0].size()).is_some_and(|(header, size)| header.states(size));
        let is_ended = rest.first().is_none_or(Row::is_ending) || begins_with_size(rest);
        let may_go_on = boards[0].may_lack_rows() && !is_stated && !is_ended;
        return Some(alike + usize::from(may_go_on));
    }
    if narrow_grid(&rows[0], &rows[1..]).is_some() {
        return None;
    }
    let is_of_damaged_grid = |&at: &usize| {
        let is_next_size = header.is_some() && begins_with_size(&rest[at..]);
        rest[at].width().abs_diff(width) <= 2 && !is_next_size && !rest[at].is_ending()
    };
    Some(alike + (0..rest.len()).take_while(is_of_damaged_grid).count())
}

/// The height of a whole grid two tiles wide, if it stands under its size. Its rows look like sizes.
fn narrow_grid(header: &Row, rows: &[Row]) -> Option<usize> {
    let size = Size::new(header.numbers()?.into_iter().max()?, 2).ok()?;
    let is_whole =
        header.states(size) && Found::are_whole(&lay_out(rows.get(..size.rows())?, Some(size)));
    is_whole.then_some(size.rows())
}

fn begins_with_size(rows: &[Row]) -> bool {
    let [row, next, ..] = rows else { return false };
    let has_width = row.numbers().is_some_and(|sides| sides.contains(&next.width()));
    has_width && row.width() <= 2 && row.width() < next.width()
}
