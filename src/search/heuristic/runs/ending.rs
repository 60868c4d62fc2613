//! The estimate that the tables give, for the routes whose last run is along one axis.

use std::{path::Path, sync::Arc};

use super::{
    ranking::Colours,
    tables::{PAINTINGS, Tables},
    tracks::{Axis, MAX_CELLS},
};
use crate::{
    puzzle::{BLANK, Board, Cell, Size, Tile},
    search::heuristic::table_cache::{Frame, Pending},
};

/// Each painting is looked up as it is and in a mirror, which leaves the blank's row alone.
pub const VIEWS: usize = 2 * PAINTINGS;

/// A goal, turned so that the last run is along a row in the lower half of the board.
pub struct Ending {
    tables: Arc<Tables>,
    is_vertical: bool,
    /// Where each cell is turned to, and then where it is in the mirror.
    cells: [[u8; MAX_CELLS]; 2],
    /// By view, then tile.
    colours: [[u8; MAX_CELLS]; VIEWS],
}

/// What each view knows of the blank's track.
#[derive(Clone, Copy)]
pub struct Estimates {
    axis: Axis,
    colours: [Colours; VIEWS],
    turns: [u8; VIEWS],
}

impl Estimates {
    /// No route with this ending turns less often.
    pub fn turns(&self) -> usize {
        self.turns.into_iter().fold(0, u8::max).into()
    }

    #[inline(always)]
    pub fn turns_in(&self, view: usize) -> usize {
        self.turns[view].into()
    }
}

impl Ending {
    /// Asks for the tables of the goal's routes whose last run is vertical, or is not.
    pub fn request(goal: &Board, is_vertical: bool, folder: Option<&Path>) -> Pending<Tables> {
        Pending::request(frame(goal, is_vertical), folder)
    }

    pub fn was_requested(goal: &Board) -> bool {
        Pending::<Tables>::was_requested(frame(goal, false))
    }

    pub fn are_at_hand(goal: &Board, folder: Option<&Path>) -> bool {
        let is_at_hand =
            |is_vertical| Pending::<Tables>::is_at_hand(frame(goal, is_vertical), folder);
        goal.size().cells() <= MAX_CELLS && is_at_hand(false) && is_at_hand(true)
    }

    pub fn new(tables: Arc<Tables>, goal: &Board, is_vertical: bool) -> Self {
        let cells = [false, true].map(|is_mirrored| turning(goal, is_vertical, is_mirrored).1);
        let mut colours = [[0; MAX_CELLS]; VIEWS];
        for (view, by_tile) in colours.iter_mut().enumerate() {
            let tiles = in_order(goal, &cells[view % 2], tables.tracks.size, Axis::Row);
            for (place, tile) in tiles.enumerate() {
                by_tile[usize::from(tile)] = (tables.goals[view / 2] >> (2 * place) & 3) as u8;
            }
        }
        Self { tables, is_vertical, cells, colours }
    }

    /// For the blank's column if `is_vertical`, and else for its row.
    pub fn assess(&self, board: &Board, is_vertical: bool) -> Estimates {
        let axis = self.axis(is_vertical);
        let mut estimates = Estimates { axis, colours: [0; VIEWS], turns: [0; VIEWS] };
        for view in 0..VIEWS {
            let cells = &self.cells[view % 2];
            let mut colours = 0;
            for (place, tile) in in_order(board, cells, self.tables.tracks.size, axis).enumerate() {
                colours |= Colours::from(self.colours[view][usize::from(tile)]) << (2 * place);
            }
            estimates.colours[view] = colours;
            estimates.turns[view] =
                self.tables.turns(view / 2, axis, cells[board.blank()].into(), colours);
        }
        estimates
    }

    /// The estimates once the blank leaves this cell vertically, or sideways.
    pub fn after(&self, before: &Estimates, blank: Cell, is_vertical: bool) -> Estimates {
        let mut after = *before;
        if self.axis(is_vertical) != before.axis {
            for view in 0..VIEWS {
                let entry = self.turn(&mut after, view, blank, is_vertical);
                self.look_up(&mut after, view, entry);
            }
        }
        after
    }

    /// Turns one view at this cell, to go on vertically or sideways. Returns the entry to look up.
    #[inline(always)]
    pub fn turn(
        &self,
        estimates: &mut Estimates,
        view: usize,
        blank: Cell,
        is_vertical: bool,
    ) -> usize {
        let tracks = &self.tables.tracks;
        let axis = self.axis(is_vertical);
        let blank = self.cells[view % 2][blank % MAX_CELLS].into();
        let colours = tracks.turned(axis.other(), blank, estimates.colours[view]);
        estimates.axis = axis;
        estimates.colours[view] = colours;
        tracks.entry(axis, blank, colours)
    }

    /// Finishes that view's turn.
    #[inline(always)]
    pub fn look_up(&self, estimates: &mut Estimates, view: usize, entry: usize) {
        estimates.turns[view] = self.tables.turns_after(estimates.turns[view], view / 2, entry);
    }

    #[inline(always)]
    fn axis(&self, is_vertical: bool) -> Axis {
        if is_vertical == self.is_vertical { Axis::Row } else { Axis::Column }
    }
}

/// The blank is at the end of its row, since any place in it is the same track.
fn frame(goal: &Board, is_vertical: bool) -> Frame {
    let (size, cells) = turning(goal, is_vertical, false);
    let (row, _) = size.row_col(cells[goal.blank()].into());
    Frame { size, blank: size.cell(row, size.cols() - 1) }
}

/// The turned size, and where each cell goes.
fn turning(goal: &Board, is_vertical: bool, is_mirrored: bool) -> (Size, [u8; MAX_CELLS]) {
    let size = if is_vertical { goal.size().transposed() } else { goal.size() };
    let row_col = |cell| {
        let (row, col) = goal.size().row_col(cell);
        if is_vertical { (col, row) } else { (row, col) }
    };
    let is_flipped = row_col(goal.blank()).0 < size.rows() / 2;
    let mut cells = [0; MAX_CELLS];
    for (cell, to) in cells[..size.cells()].iter_mut().enumerate() {
        let (row, col) = row_col(cell);
        let row = if is_flipped { size.rows() - 1 - row } else { row };
        let col = if is_mirrored { size.cols() - 1 - col } else { col };
        *to = size.cell(row, col) as u8;
    }
    (size, cells)
}

/// The tiles of a board that is turned by `cells` to `size`, read along an axis.
fn in_order(
    board: &Board,
    cells: &[u8; MAX_CELLS],
    size: Size,
    axis: Axis,
) -> impl Iterator<Item = Tile> + use<> {
    let mut tiles = [BLANK; MAX_CELLS];
    for (&tile, &cell) in board.tiles().iter().zip(cells) {
        let (row, col) = size.row_col(cell.into());
        let place = if axis == Axis::Row { cell.into() } else { size.transposed().cell(col, row) };
        tiles[place] = tile;
    }
    tiles.into_iter().filter(|&tile| tile != BLANK)
}
