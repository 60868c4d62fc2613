//! The order in which tiles are placed: rows until two are left, then columns, then a 2×2.

use super::walking::Cells;
use crate::puzzle::{BLANK, Board, Cell, Direction, Tile};

/// One to three tiles that are placed together, and never moved again.
#[derive(Clone, Debug)]
pub struct MethodStage {
    pub tiles: Vec<Tile>,
    homes: Vec<Cell>,
    pub(super) task: Task,
    /// The cells that earlier stages leave to work in.
    pub(super) room: Cells,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Task {
    One {
        home: Cell,
    },
    /// The last two cells of a line. The unfinished part of the board lies `inward` of them.
    Pair {
        inner: Cell,
        corner: Cell,
        inward: Direction,
    },
    /// The last four cells, clockwise.
    Block([Cell; 4]),
}

impl MethodStage {
    pub fn is_finished(&self, board: &Board) -> bool {
        self.homes.iter().zip(&self.tiles).all(|(&home, &tile)| board.tile(home) == tile)
    }
}

/// Each line is peeled from the top or the left, unless the blank's home is in that one.
pub fn toward(goal: &Board) -> Vec<MethodStage> {
    let size = goal.size();
    let mut stages = Vec::new();
    let mut room = (1 << size.cells()) - 1;
    let mut add = |task, cells: &[Cell]| {
        let mut homes: Vec<_> =
            cells.iter().copied().filter(|&cell| goal.tile(cell) != BLANK).collect();
        homes.sort_unstable();
        let tiles = homes.iter().map(|&home| goal.tile(home)).collect();
        stages.push(MethodStage { tiles, homes, task, room });
        for cell in cells {
            room ^= 1 << cell;
        }
    };
    let (blank_row, blank_col) = size.row_col(goal.blank());
    let mut rows = 0..size.rows();
    let mut cols = 0..size.cols();
    while rows.len() > 2 || cols.len() > 2 {
        let row = |row| cols.clone().map(|col| size.cell(row, col)).collect::<Vec<_>>();
        let column = |col| rows.clone().map(|row| size.cell(row, col)).collect::<Vec<_>>();
        let (line, inward) = match rows.len() {
            3.. if rows.start != blank_row => (row(rows.start), Direction::Down),
            3.. => (row(rows.end - 1), Direction::Up),
            _ if cols.start != blank_col => (column(cols.start), Direction::Right),
            _ => (column(cols.end - 1), Direction::Left),
        };
        match inward {
            Direction::Down => rows.start += 1,
            Direction::Up => rows.end -= 1,
            Direction::Right => cols.start += 1,
            Direction::Left => cols.end -= 1,
        }
        let (singles, &[inner, corner]) = line.split_last_chunk().expect("a side is 2 or more");
        for &home in singles {
            add(Task::One { home }, &[home]);
        }
        add(Task::Pair { inner, corner, inward }, &[inner, corner]);
    }
    let block = [(0, 0), (0, 1), (1, 1), (1, 0)]
        .map(|(down, across)| size.cell(rows.start + down, cols.start + across));
    add(Task::Block(block), &block);
    stages
}
