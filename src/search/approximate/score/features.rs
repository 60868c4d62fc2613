//! What the learned score sees of a board. It sees where tiles are bound and not their names, so
//! the same weights serve every shape and goal.

use crate::puzzle::{BLANK, Board, Cell, Size};

/// A tile that is farther than this along an axis looks only so far to the network.
pub const FARTHEST: usize = 7;
/// The ways that a tile can be from home along one axis.
pub const OFFSETS: usize = 2 * FARTHEST + 1;

/// What the network sees on a cell: an offset, the blank or the wall.
pub type Symbol = u8;
pub const BLANK_SYMBOL: Symbol = (OFFSETS * OFFSETS) as Symbol;
pub const WALL_SYMBOL: Symbol = BLANK_SYMBOL + 1;
pub const SYMBOLS: usize = WALL_SYMBOL as usize + 1;

/// Stands for the blank among [`Targets`].
pub const NO_TILE: u8 = 127;

/// For each cell of one board, the cell that its tile has on another.
pub type Targets = [u8; Size::MAX_CELLS];

/// The weights change as the mean distance of a tile from home falls below each of these.
const PHASE_ENDS: [f32; 3] = [3.2, 1.9, 0.9];
pub const PHASES: usize = PHASE_ENDS.len() + 1;

/// The rows, or the columns, that two cells can be apart: 0 to 9.
const LINES_APART: usize = 10;
/// The steps that they can be apart.
const DISTANCES: usize = 2 * LINES_APART - 1;
/// Some weights tell apart only 0, 1, 2 and more steps.
const NEAR_DISTANCES: usize = 4;
/// Along one axis: the three values of [`rim`], each with a near distance.
const RIM_KINDS: usize = 3 * NEAR_DISTANCES;
/// Boards up to this side share their weights by size, and each side above has its own.
const SMALLEST_SIDE: usize = 5;
const SIDES: usize = LINES_APART - SMALLEST_SIDE + 1;

/// Where each kind of plain weight begins.
pub const BY_OFFSET: usize = 0;
pub const BY_BLANK_OFFSET: usize = BY_OFFSET + LINES_APART * LINES_APART;
const BY_HOME_RIM: usize = BY_BLANK_OFFSET + LINES_APART * LINES_APART;
const BY_CELL_RIM: usize = BY_HOME_RIM + RIM_KINDS * RIM_KINDS;
const BY_LAST_CELL: usize = BY_CELL_RIM + RIM_KINDS * RIM_KINDS;
const BY_SIZE: usize = BY_LAST_CELL + NEAR_DISTANCES * DISTANCES;
pub const SPREAD: usize = BY_SIZE + SIDES * DISTANCES;
pub const PLAIN_WEIGHTS: usize = SPREAD + 3;

/// Which set of weights judges a board that has this Manhattan distance.
pub fn phase(size: Size, manhattan: usize) -> usize {
    let mean = manhattan as f32 / size.cells() as f32;
    PHASE_ENDS.iter().filter(|&&end| mean < end).count()
}

pub fn targets(board: &Board, other: &Board) -> Targets {
    let cells = other.cells_by_tile();
    let mut targets = [NO_TILE; Size::MAX_CELLS];
    for (target, &tile) in targets.iter_mut().zip(board.tiles()) {
        if tile != BLANK {
            *target = cells[usize::from(tile)];
        }
    }
    targets
}

pub fn manhattan(size: Size, targets: &Targets) -> usize {
    let tiles = targets.iter().enumerate().filter(|&(_, &target)| target != NO_TILE);
    tiles.map(|(cell, &target)| size.distance(cell, target.into())).sum()
}

/// What the network sees on a cell whose tile is bound for `target`.
pub fn symbol(size: Size, cell: Cell, target: u8) -> Symbol {
    if target == NO_TILE {
        return BLANK_SYMBOL;
    }
    let here = size.row_col(cell);
    let there = size.row_col(target.into());
    let offset = |from: usize, to: usize| (to + FARTHEST).saturating_sub(from).min(2 * FARTHEST);
    (OFFSETS * offset(here.0, there.0) + offset(here.1, there.1)) as Symbol
}

/// How far a line is from the nearer edge, up to 2.
fn rim(line: usize, lines: usize) -> usize {
    line.min(lines - 1 - line).min(2)
}

/// The rows and the columns between two cells.
fn apart(size: Size, cell: Cell, other: Cell) -> (usize, usize) {
    let here = size.row_col(cell);
    let there = size.row_col(other);
    (here.0.abs_diff(there.0), here.1.abs_diff(there.1))
}

/// One number for two that are below `count`, whichever comes first.
fn either_way(one: usize, other: usize, count: usize) -> usize {
    count * one.max(other) + one.min(other)
}

/// The plain weights that a tile on a cell is charged.
pub fn of_tile(goal: &Board, home: Cell, cell: Cell) -> [usize; 5] {
    let size = goal.size();
    let (down, across) = apart(size, cell, home);
    let near = |steps: usize| steps.min(NEAR_DISTANCES - 1);
    let by_rim = |cell| {
        let (row, col) = size.row_col(cell);
        let vertical = NEAR_DISTANCES * rim(row, size.rows()) + near(down);
        let horizontal = NEAR_DISTANCES * rim(col, size.cols()) + near(across);
        either_way(vertical, horizontal, RIM_KINDS)
    };
    let side = size.cells().isqrt().saturating_sub(SMALLEST_SIDE);
    [
        BY_OFFSET + either_way(down, across, LINES_APART),
        BY_HOME_RIM + by_rim(home),
        BY_CELL_RIM + by_rim(cell),
        BY_LAST_CELL + NEAR_DISTANCES * size.distance(home, goal.blank()) + near(down + across),
        BY_SIZE + DISTANCES * side + down + across,
    ]
}

/// The plain weight that the blank on a cell is charged.
pub fn of_blank(goal: &Board, cell: Cell) -> usize {
    let (down, across) = apart(goal.size(), cell, goal.blank());
    BY_BLANK_OFFSET + either_way(down, across, LINES_APART)
}
