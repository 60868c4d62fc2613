//! Turns clicks, drags and hovering into runs of tiles to slide. The gap follows the pointer.
//!
//! It follows only a pointer that is in it, so reaching for the gap across the tiles slides none.

use ratatui::layout::Position;

use super::{Input, widgets::grid::Grid};
use crate::{
    puzzle::{Board, Cell, Direction},
    settings::Pointing,
};

#[derive(Default)]
pub struct Pointer {
    last: Option<Position>,
    /// It outlasts leaving the board, so that a sweep which overshoots the edge can go on.
    last_cell: Option<Cell>,
    drag: Drag,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Drag {
    #[default]
    LeadsTheGap,
    /// The press has slid tiles by this move of the blank.
    Begun(Direction),
    /// It goes the way that those tiles went, so the player means only to carry them there.
    CarriesTiles,
}

impl Pointer {
    /// The moves that an input makes on a board.
    pub fn moves(
        &mut self,
        input: &Input,
        pointing: Pointing,
        grid: &Grid,
        board: &Board,
    ) -> Vec<Direction> {
        let (to, slides) = match *input {
            Input::Click(position) => {
                self.last = Some(position);
                self.last_cell = grid.cell_at(position);
                let run = self.last_cell.map(|cell| board.run_to(cell)).unwrap_or_default();
                self.drag = run.first().copied().map_or(Drag::LeadsTheGap, Drag::Begun);
                return run;
            }
            Input::Point { position, is_pressed, .. } => {
                if !is_pressed {
                    self.drag = Drag::LeadsTheGap;
                }
                (position, is_pressed || pointing == Pointing::Hover)
            }
            _ => return Vec::new(),
        };
        let mut board = *board;
        let mut moves = Vec::new();
        for cell in cells_entered(grid, self.last.replace(to), to) {
            let leaves_the_gap = self.last_cell == Some(board.blank());
            self.last_cell = Some(cell);
            if !slides || !leaves_the_gap {
                continue;
            }
            let run = board.run_to(cell);
            if let Drag::Begun(pressed) = self.drag {
                self.drag = if run.first() == Some(&pressed.opposite()) {
                    Drag::CarriesTiles
                } else {
                    Drag::LeadsTheGap
                };
            }
            if self.drag == Drag::LeadsTheGap {
                board = board.after(&run);
                moves.extend(run);
            }
        }
        moves
    }
}

/// Along the straight line, one column or one row at a time, so that none is skipped.
fn cells_entered(grid: &Grid, from: Option<Position>, to: Position) -> impl Iterator<Item = Cell> {
    let start = from.unwrap_or(to);
    let across = i64::from(to.x) - i64::from(start.x);
    let down = i64::from(to.y) - i64::from(start.y);
    let steps = across.abs() + down.abs();
    let mut last = from.and_then(|from| grid.cell_at(from));
    (0..=steps).filter_map(move |step| {
        let sideways = (step * across.abs() + steps / 2) / steps.max(1);
        let x = i64::from(start.x) + sideways * across.signum();
        let y = i64::from(start.y) + (step - sideways) * down.signum();
        let cell = grid.cell_at(Position::new(x as u16, y as u16));
        let is_new = std::mem::replace(&mut last, cell) != cell;
        cell.filter(|_| is_new)
    })
}
