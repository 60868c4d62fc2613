//! Brings rows to one plain form: a cell for each tile, and nothing around them.

use super::cells::{Cell, Gap, Row, Value, count_up};
use crate::puzzle::Size;

/// Fewer lone numbers than this are a header or an ending.
const SHORTEST_COLUMN: usize = 4;

/// Where each tile has a line to itself, only a wider gap than that ends a row.
pub fn join_columns(rows: Vec<Row>) -> Vec<Row> {
    let is_single =
        |row: &Row| !row.cells[0].is_joined() && row.cells[1..].iter().all(Cell::is_empty);
    let mut joined: Vec<Row> = Vec::new();
    for column in rows.chunk_by(|a, b| is_single(a) && is_single(b)) {
        if column.len() < SHORTEST_COLUMN {
            joined.extend_from_slice(column);
            continue;
        }
        let least = column[1..].iter().map(|row| row.gap).min();
        for part in column.chunk_by(|_, row| Some(row.gap) == least) {
            let cells = part.iter().map(|row| row.cells[0].clone()).collect();
            joined.push(Row { cells, ..part[0].clone() });
        }
    }
    joined
}

/// Where slashes end the rows, a line's end may be only a space, and two boards may meet in one row.
pub fn unwrapped(rows: &[Row]) -> Option<Vec<Row>> {
    let is_on_same_line = |row: &Row| row.gap == Gap::default();
    rows.get(1..)?.iter().find(|row| is_on_same_line(row))?;
    let joined = rows.chunk_by(|_, row| row.gap == Gap { brackets: 0, lines: 1 });
    let joined: Vec<Vec<Cell>> =
        joined.map(|parts| parts.iter().flat_map(|row| row.cells.clone()).collect()).collect();
    let width = joined[0].len();
    let row = |cells: &[Cell]| Row { cells: cells.to_vec(), line: rows[0].line, ..Row::default() };
    let mut unwrapped: Vec<Row> =
        joined.iter().flat_map(|cells| cells.chunks(width)).map(row).collect();
    unwrapped[0].label = rows[0].label.clone();
    joined.iter().all(|cells| [width, 2 * width].contains(&cells.len())).then_some(unwrapped)
}

/// The rows between gaps that are wider than those within a grid.
pub fn blocks(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    let least_gap = |is_within: fn(&Row, &Row) -> bool| {
        rows.windows(2).filter(|pair| is_within(&pair[0], &pair[1])).map(|pair| pair[1].gap).min()
    };
    let between_equals = least_gap(|a, b| a.width() == b.width() && a.width() > 1);
    let between_any =
        least_gap(|a, b| [a, b].iter().all(|row| row.width() > 1 || row.cells[0].is_joined()));
    let on_one_line = least_gap(|a, b| a.width() == b.width() && a.line == b.line);
    let usual = on_one_line.or(between_equals).or(between_any);
    rows.chunk_by(move |_, row| usual.is_none_or(|usual| row.gap <= usual))
}

/// Without a first row that names the columns, and a first column that names the rows. `None` if
/// it has neither.
pub fn without_names(rows: &[Row]) -> Option<Vec<Row>> {
    let [first, second, ..] = rows else { return None };
    let names: Vec<&Cell> = first.cells.iter().filter(|cell| !cell.is_empty()).collect();
    let has_header =
        count_up(names.iter().copied()) && (second.width() > names.len() || names[0].is_blank());
    let mut inner = rows[usize::from(has_header)..].to_vec();
    let has_index =
        count_up(inner.iter().map(|row| &row.cells[0])) && inner.iter().all(|row| row.width() > 2);
    if has_index {
        for row in &mut inner {
            row.cells.remove(0);
        }
    }
    inner[0].label = first.label.clone();
    (has_header || has_index).then_some(inner)
}

pub fn plain(rows: &[Row], size: Option<Size>) -> Vec<Row> {
    let mut rows: Vec<Row> = (0..rows.len()).map(|at| parted(rows, at, size)).collect();
    fill_gaps(&mut rows);
    drop_empty_cells(&mut rows);
    rows.retain(|row| row.width() > 0);
    rows
}

/// A row of joined cells has a tile for each character. A long number that stands alone stays one.
fn parted(rows: &[Row], at: usize, size: Option<Size>) -> Row {
    let length = |row: &Row| -> Option<usize> {
        row.cells.iter().filter(|cell| !cell.is_empty()).map(Cell::joined_length).sum()
    };
    let row = &rows[at];
    let Some(own) = length(row) else { return row.clone() };
    let is_alike = |other: &Row| {
        length(other) == Some(own)
            || own == 3 && other.width() == 2 && other.cells[1].columns.end <= 3
    };
    let has_like_neighbour =
        [at.wrapping_sub(1), at + 1].iter().any(|&at| rows.get(at).is_some_and(is_alike));
    let is_number = row.cells[0].number().is_some()
        && (own < 5 && row.width() == 1
            || own < 9 && row.is_no_tile() && !row.cells[0].is_like_board());
    if is_number && !has_like_neighbour && size.map(Size::cells) != Some(own) {
        return row.clone();
    }
    Row { cells: row.cells.iter().flat_map(Cell::parted).collect(), ..row.clone() }
}

/// Where all the rows line up, spaces in a tile's place are an empty cell.
fn fill_gaps(rows: &mut [Row]) {
    let Some(full) = rows.iter().max_by_key(|row| row.width()).map(|row| row.cells.clone()) else {
        return;
    };
    // Two boards side by side may each have theirs in one row.
    let most_gaps = if full.len() < 6 { 1 } else { 2 };
    let is_of_grid = |row: &Row| row.width() + most_gaps >= full.len();
    let edges: [fn(&Cell) -> u32; 2] = [|cell| cell.columns.end, |cell| cell.columns.start];
    let lines_up = |edge: &fn(&Cell) -> u32| {
        let mut cells = rows.iter().filter(|row| is_of_grid(row)).flat_map(|row| &row.cells);
        cells.all(|cell| full.binary_search_by_key(&edge(cell), edge).is_ok())
    };
    let Some(edge) = edges.into_iter().find(lines_up) else { return };
    for row in rows.iter_mut().filter(|row| is_of_grid(row)) {
        for (at, above) in full.iter().enumerate() {
            let is_gap = match row.cells.get(at) {
                Some(cell) => edge(cell) > edge(above),
                // A row that only stops short may have been cut.
                None => at == row.width() && row.room >= above.columns.end,
            };
            if is_gap {
                row.cells.insert(at, Cell { value: Value::Empty, ..above.clone() });
            }
        }
    }
}

/// Keeps only those that can be the blank.
fn drop_empty_cells(rows: &mut [Row]) {
    let has_blank = rows.iter().any(|row| !row.is_ending() && row.cells.iter().any(Cell::is_blank));
    let is_grid = rows.iter().filter(|row| row.width() > 1).count() > 1;
    let mut is_used = vec![!is_grid; rows.iter().map(Row::width).max().unwrap_or(0)];
    for (at, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
        is_used[at] |= !cell.is_empty();
    }
    for row in rows {
        let mut is_used = is_used.iter();
        row.cells.retain(|cell| is_used.next() == Some(&true) && !(has_blank && cell.is_empty()));
        if !is_grid && row.cells.iter().filter(|cell| cell.is_empty()).count() > 1 {
            row.cells.pop_if(|cell| cell.is_empty());
        }
    }
}
