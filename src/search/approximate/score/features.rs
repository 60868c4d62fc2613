//! What the learned score sees of a board. It sees where tiles are bound and not their names, so
//! one set of weights serves every shape and goal.

use crate::puzzle::{Board, Cell, Size};

/// The ways that a tile can be from home along one axis: from 9 before it to 9 after.
pub const OFFSETS: usize = 19;
/// A cell's content as the network sees it: a tile's offset from home, the blank's, or the wall.
pub const SYMBOLS: usize = WALL + 1;
pub const BLANK_SYMBOLS: usize = OFFSETS * OFFSETS;
pub const WALL: usize = 2 * BLANK_SYMBOLS;

/// Where each kind of plain weight begins.
pub const BY_OFFSET: usize = 0;
const BY_HOME_RIM: usize = BY_OFFSET + 100;
const BY_CELL_RIM: usize = BY_HOME_RIM + 144;
const BY_LAST_CELL: usize = BY_CELL_RIM + 144;
const BY_SIZE: usize = BY_LAST_CELL + 4 * OFFSETS;
pub const CONFLICT: usize = BY_SIZE + 6 * OFFSETS;
pub const PULL: usize = CONFLICT + 3;
pub const PLAIN_WEIGHTS: usize = PULL + 2;

/// A symbol is its tile's `base` less its cell's `place`.
pub fn place(size: Size, cell: Cell) -> usize {
    let (row, col) = size.row_col(cell);
    row * OFFSETS + col
}

pub fn base(goal: &Board, home: Cell) -> usize {
    place(goal.size(), home)
        + BLANK_SYMBOLS / 2
        + if home == goal.blank() { BLANK_SYMBOLS } else { 0 }
}

/// How far a line is from the nearer edge, up to 2.
fn rim(line: usize, lines: usize) -> usize {
    line.min(lines - 1 - line).min(2)
}

/// The plain weights that a tile on a cell is charged.
pub fn of_tile(goal: &Board, home: Cell, cell: Cell) -> [usize; 5] {
    let size = goal.size();
    let here = size.row_col(cell);
    let there = size.row_col(home);
    let down = here.0.abs_diff(there.0);
    let across = here.1.abs_diff(there.1);
    let by_rim = |(row, col)| {
        let axes =
            [4 * rim(row, size.rows()) + down.min(3), 4 * rim(col, size.cols()) + across.min(3)];
        12 * axes[0].max(axes[1]) + axes[0].min(axes[1])
    };
    [
        BY_OFFSET + 10 * down.max(across) + down.min(across),
        BY_HOME_RIM + by_rim(there),
        BY_CELL_RIM + by_rim(here),
        BY_LAST_CELL + 4 * size.distance(home, goal.blank()) + (down + across).min(3),
        BY_SIZE + OFFSETS * (size.cells().isqrt().max(5) - 5) + down + across,
    ]
}

/// The weight of two tiles that are in this home line, in the wrong order.
pub fn of_conflict(line: usize, lines: usize) -> usize {
    CONFLICT + rim(line, lines)
}

/// What each weight of the pull counts for, for each step from the blank to one of so many tiles
/// that are away. Without it, the blank would not cross a finished stretch to the work beyond.
pub fn of_pull(away: usize) -> [f32; 2] {
    let away = away.max(1) as f32;
    [1.0 / away, 8.0 / (8.0 + away) / away]
}

/// How much of each plain weight a whole board is charged.
#[cfg(feature = "internals")]
pub fn plain(board: &Board, goal: &Board) -> [f32; PLAIN_WEIGHTS] {
    use crate::puzzle::BLANK;

    let size = board.size();
    let homes = goal.cells_by_tile();
    let mut amounts = [0.0; PLAIN_WEIGHTS];
    let mut away = 0;
    let mut spread = 0;
    // For each row and each column, the places along it of the homes of its own tiles met so far.
    let mut met = [[0_u16; 10]; 2];
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
        let home = Cell::from(homes[usize::from(tile)]);
        for weight in of_tile(goal, home, cell) {
            amounts[weight] += 1.0;
        }
        let [here, there]: [[usize; 2]; 2] = [cell, home].map(|cell| size.row_col(cell).into());
        for axis in (0..2).filter(|&axis| here[axis] == there[axis]) {
            let line = here[axis];
            let met = &mut met[axis][here[axis]];
            amounts[of_conflict(line, [size.rows(), size.cols()][axis])] +=
                (*met >> there[1 - axis]).count_ones() as f32;
            *met |= 1 << there[1 - axis];
        }
        if cell != home {
            away += 1;
            spread += size.distance(cell, board.blank());
        }
    }
    amounts[PULL..].copy_from_slice(&of_pull(away).map(|share| share * spread as f32));
    amounts
}
