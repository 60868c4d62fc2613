use super::automaton;
use crate::puzzle::{Cell, Direction, Size};

/// The moves worth trying, found with no division and no branch.
pub struct OpenMoves {
    /// By cell, one bit for each direction that stays on the board.
    legal: [u8; Size::MAX_CELLS],
    /// By direction, what it adds to the blank's cell.
    strides: [isize; 4],
}

impl OpenMoves {
    pub fn on(size: Size) -> Self {
        let mut legal = [0; Size::MAX_CELLS];
        for (cell, bits) in legal[..size.cells()].iter_mut().enumerate() {
            *bits = size.neighbours(cell).map(|(direction, _)| 1 << direction as u8).sum();
        }
        Self { legal, strides: [-(size.cols() as isize), size.cols() as isize, -1, 1] }
    }

    #[inline(always)]
    pub fn open(
        &self,
        blank: Cell,
        history: automaton::State,
    ) -> impl Iterator<Item = (Direction, Cell)> + '_ {
        let mut open = self.bits(blank, history);
        std::iter::from_fn(move || {
            let direction = *Direction::ALL.get(open.trailing_zeros() as usize)?;
            open &= open - 1;
            Some(self.step(blank, direction))
        })
    }

    #[inline(always)]
    pub fn neighbour(&self, blank: Cell, direction: Direction) -> Option<Cell> {
        (self.legal[blank] >> direction as u8 & 1 == 1).then(|| self.step(blank, direction).1)
    }

    /// One bit for each direction worth trying.
    #[inline(always)]
    pub fn bits(&self, blank: Cell, history: automaton::State) -> u8 {
        self.legal[blank] & history.allowed
    }

    #[inline(always)]
    pub fn step(&self, blank: Cell, direction: Direction) -> (Direction, Cell) {
        (direction, blank.wrapping_add_signed(self.strides[direction as usize]))
    }
}
