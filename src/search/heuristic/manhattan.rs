use super::{Estimator, Slide, Term, Terms, terms::by_tile};
use crate::puzzle::{BLANK, Board, Cell, Size, Tile};

/// The sum of the tiles' distances from home, along rows and columns. A move shifts one tile one step.
#[derive(Clone, Debug)]
pub struct Manhattan {
    pub(crate) goal: Board,
    /// By tile, then by cell. The blank is no tile, so its row is all zeros.
    distances: Vec<[u8; Size::MAX_CELLS]>,
}

impl Manhattan {
    /// The estimate toward this goal.
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let mut distances = vec![[0; Size::MAX_CELLS]; size.cells()];
        for (home, &tile) in goal.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            for (cell, distance) in
                distances[usize::from(tile)][..size.cells()].iter_mut().enumerate()
            {
                *distance = size.distance(cell, home) as u8;
            }
        }
        Self { goal: *goal, distances }
    }

    pub(crate) fn distance(&self, tile: Tile, cell: Cell) -> usize {
        self.distances[usize::from(tile)][cell].into()
    }
}

impl Estimator for Manhattan {
    type State = usize;

    fn assess(&self, board: &Board) -> usize {
        board.tiles().iter().enumerate().map(|(cell, &tile)| self.distance(tile, cell)).sum()
    }

    #[inline]
    fn after(&self, &sum: &usize, _: &Board, slide: Slide) -> usize {
        sum + self.distance(slide.tile, slide.to) - self.distance(slide.tile, slide.from)
    }

    fn moves(&sum: &usize) -> usize {
        sum
    }
}

impl Terms for Manhattan {
    fn terms(&self, board: &Board) -> Vec<Term> {
        by_tile(board, |tile, cell| self.distance(tile, cell) as f64)
    }
}
