//! Turns clicks, drags and hovering into runs of tiles to slide. The gap follows the pointer.

use ratatui::layout::Position;

use super::{Input, widgets::grid::Grid};
use crate::{
    puzzle::{Board, Cell, Direction},
    store::Pointing,
};

#[derive(Default)]
pub struct Pointer {
    last: Option<Position>,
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
    /// Forgets where it was, so that no sweep crosses what happened in between.
    pub fn lift(&mut self) {
        *self = Self::default();
    }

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
                let run = grid.cell_at(position).map(|cell| board.run_to(cell)).unwrap_or_default();
                self.last = Some(position);
                self.drag = run.first().copied().map_or(Drag::LeadsTheGap, Drag::Begun);
                return run;
            }
            Input::Point { position, is_pressed } => {
                if !is_pressed {
                    self.drag = Drag::LeadsTheGap;
                }
                (position, is_pressed || pointing == Pointing::Hover)
            }
            _ => return Vec::new(),
        };
        let mut board = *board;
        let mut moves = Vec::new();
        for cell in cells_entered(grid, self.last.replace(to), to).filter(|_| slides) {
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
