//! Finding the boards of one size among the tokens, each on a line or as a grid.

use std::{collections::HashSet, ops::Range};

use super::{
    RouteError,
    outcome::check_length,
    tokens::{Kind, Line, Token},
};
use crate::puzzle::{Board, Size, Tile};

pub struct Printed {
    /// From 1.
    pub line: usize,
    /// None if one tile is wrong.
    pub board: Option<Board>,
}

/// Cells that follow one another on a line.
struct Run {
    line: usize,
    tokens: Range<usize>,
    cells: Vec<Cell>,
    /// Written with no spaces, as in `405`.
    is_packed: bool,
}

#[derive(Clone, Copy)]
struct Cell {
    tile: usize,
    column: usize,
}

/// Takes the boards out of the lines, so that their tiles are read as nothing else.
pub fn take(lines: &mut [Line], size: Size) -> Result<Vec<Printed>, RouteError> {
    let runs = Vec::from_iter(
        lines.iter().enumerate().flat_map(|(number, line)| runs_of(number, line, size)),
    );
    let mut printed = Vec::new();
    let mut rest = &runs[..];
    while let Some(run) = rest.first() {
        let mut boards = on_one_line(run, size);
        let mut used = &rest[..1];
        if boards.is_empty()
            && let Some(rows) = rest.get(..size.rows())
        {
            boards.extend(grid(rows, size).and_then(|tiles| laid_out(&tiles, size)));
            used = if boards.is_empty() { used } else { rows };
        }
        if !boards.is_empty() {
            for run in used {
                lines[run.line][run.tokens.clone()]
                    .iter_mut()
                    .for_each(|it| it.kind = Kind::Figure);
            }
        }
        printed.extend(boards.into_iter().map(|board| Printed { line: run.line + 1, board }));
        check_length(printed.len().saturating_sub(1))?;
        rest = &rest[used.len()..];
    }
    Ok(printed)
}

/// The runs that are long enough to be a row, even without its blank.
fn runs_of(number: usize, line: &[Token], size: Size) -> Vec<Run> {
    let is_cell = |token: &Token| matches!(token.kind, Kind::Number | Kind::Blank);
    let mut runs = Vec::new();
    let mut end = 0;
    for chunk in line.chunk_by(|a, b| is_cell(a) && is_cell(b)) {
        let tokens = end..end + chunk.len();
        end = tokens.end;
        let touch =
            |pair: &[Token]| pair[0].column + pair[0].text.chars().count() == pair[1].column;
        let cells = Vec::from_iter(chunk.iter().flat_map(|token| cells_of(token, size)));
        if chunk.iter().any(|token| token.kind == Kind::Number) && cells.len() + 1 >= size.cols() {
            runs.push(Run { line: number, tokens, cells, is_packed: chunk.windows(2).all(touch) });
        }
    }
    runs
}

/// Where no tile has two digits, each digit is a cell.
fn cells_of(token: &Token, size: Size) -> Vec<Cell> {
    let cell = |tile, column| Cell { tile: if tile == size.cells() { 0 } else { tile }, column };
    match token.number() {
        Some(_) if size.cells() <= 10 => {
            let digits = token.text.bytes().map(|digit| usize::from(digit - b'0'));
            digits.zip(token.column..).map(|(tile, column)| cell(tile, column)).collect()
        }
        number => vec![cell(number.unwrap_or(0), token.column + token.text.len() / 2)],
    }
}

/// Whole boards, or one with its number before it or its values after.
fn on_one_line(run: &Run, size: Size) -> Vec<Option<Board>> {
    let tiles = Vec::from_iter(run.cells.iter().map(|cell| cell.tile));
    if tiles.len() % size.cells() == 0 {
        let boards = tiles.chunks(size.cells()).map(|tiles| laid_out(tiles, size));
        return boards.collect::<Option<_>>().unwrap_or_default();
    }
    let ends = [tiles.windows(size.cells()).next(), tiles.windows(size.cells()).next_back()];
    let boards = Vec::from_iter(ends.into_iter().flatten().filter_map(|it| laid_out(it, size)?));
    let has_blank = tiles.contains(&0);
    match boards[..] {
        _ if !has_blank || tiles.len() > size.cells() + 4 => Vec::new(),
        [board] => vec![Some(board)],
        [_, _] => vec![None],
        _ => Vec::new(),
    }
}

/// The tiles of these rows. One row may have a gap for the blank.
fn grid(rows: &[Run], size: Size) -> Option<Vec<usize>> {
    let full = rows.iter().find(|row| row.cells.len() == size.cols())?;
    let mut tiles = Vec::new();
    for row in rows {
        if row.cells.len() > size.cols() {
            return None;
        }
        let start = tiles.len();
        tiles.extend(row.cells.iter().map(|cell| cell.tile));
        if row.cells.len() < size.cols() {
            tiles.insert(start + gap(&row.cells, &full.cells)?, 0);
        } else if row.is_packed != full.is_packed {
            return None;
        }
    }
    let has_gap = rows.iter().any(|row| row.cells.len() < size.cols());
    // A gap is too little to go by, unless the rest is a board.
    (!has_gap || laid_out(&tiles, size)?.is_some()).then_some(tiles)
}

/// The column that a short row leaves out, if its layout shows one.
fn gap(short: &[Cell], full: &[Cell]) -> Option<usize> {
    let misfit = |gap: usize| -> usize {
        let above = full[..gap].iter().chain(&full[gap + 1..]);
        short.iter().zip(above).map(|(cell, above)| cell.column.abs_diff(above.column)).sum()
    };
    let least = (0..full.len()).map(misfit).min().filter(|&least| least <= short.len())?;
    let mut gaps = (0..full.len()).filter(|&gap| misfit(gap) == least);
    gaps.next().filter(|_| gaps.next().is_none())
}

/// None unless the tiles are a board, or would be but for one.
fn laid_out(tiles: &[usize], size: Size) -> Option<Option<Board>> {
    let known = HashSet::<&usize>::from_iter(tiles.iter().filter(|&&tile| tile < size.cells()));
    if known.len() + 1 < size.cells() || !known.contains(&0) {
        return None;
    }
    let is_whole = known.len() == size.cells();
    Some(is_whole.then(|| Board::from_fn(size, |cell| tiles[cell] as Tile)))
}
