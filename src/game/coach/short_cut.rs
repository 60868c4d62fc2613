//! A hint that breaks up a finished row or column, which looks like a mistake unless explained.

use crate::{
    puzzle::{Board, Cell, Direction},
    search::HumanMethod,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortCut {
    /// The guide takes lines in its own order, and so keeps only those that it has got to.
    pub is_line_kept_by_guide: bool,
}

impl ShortCut {
    /// `None` unless the move takes a tile out of a finished line.
    pub fn of(board: &Board, goal: &Board, direction: Direction) -> Option<Self> {
        let size = board.size();
        let (row, col) = size.row_col(size.neighbour(board.blank(), direction)?);
        let mut lines = vec![
            (0..size.cols()).map(|col| size.cell(row, col)).collect::<Vec<_>>(),
            (0..size.rows()).map(|row| size.cell(row, col)).collect::<Vec<_>>(),
        ];
        let is_home = |&cell: &Cell| board.tile(cell) == goal.tile(cell) && cell != board.blank();
        lines.retain(|line| line.iter().all(is_home));
        if lines.is_empty() {
            return None;
        }
        let method = HumanMethod::new(goal);
        let finished = &method.stages()[..method.progress(board)];
        let is_kept =
            |&cell: &Cell| finished.iter().any(|stage| stage.tiles.contains(&board.tile(cell)));
        Some(Self { is_line_kept_by_guide: lines.iter().any(|line| line.iter().all(is_kept)) })
    }
}
