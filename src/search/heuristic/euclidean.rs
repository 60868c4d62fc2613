use super::{Estimator, Slide, Term, Terms, terms::by_tile};
use crate::puzzle::{BLANK, Board, Cell, Size, Tile};

/// The sum of the tiles' straight-line distances from home. It is never above Manhattan distance.
#[derive(Clone, Debug)]
pub struct Euclidean {
    pub(crate) goal: Board,
    /// By tile, then by cell.
    distances: Vec<[f64; Size::MAX_CELLS]>,
}

/// Distances are whole numbers of a small unit, so that sums which should tie do, in any order.
const UNITS_A_STEP: f64 = (1_u64 << 36) as f64;

/// √8 is made as 2√2, so that it equals √2 + √2.
fn root(square: usize) -> f64 {
    let factor =
        (1..=square.isqrt()).rfind(|factor| square.is_multiple_of(factor * factor)).unwrap_or(1);
    let units = (((square / (factor * factor)) as f64).sqrt() * UNITS_A_STEP).floor();
    factor as f64 * units / UNITS_A_STEP
}

impl Euclidean {
    /// The estimate toward this goal.
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let mut distances = vec![[0.0; Size::MAX_CELLS]; size.cells()];
        for (home, &tile) in goal.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            for (cell, distance) in
                distances[usize::from(tile)][..size.cells()].iter_mut().enumerate()
            {
                let here = size.row_col(cell);
                let there = size.row_col(home);
                *distance = root(here.0.abs_diff(there.0).pow(2) + here.1.abs_diff(there.1).pow(2));
            }
        }
        Self { goal: *goal, distances }
    }

    fn distance(&self, tile: Tile, cell: Cell) -> f64 {
        self.distances[usize::from(tile)][cell]
    }
}

impl Estimator for Euclidean {
    type State = f64;

    fn assess(&self, board: &Board) -> f64 {
        board.tiles().iter().enumerate().map(|(cell, &tile)| self.distance(tile, cell)).sum()
    }

    fn after(&self, &sum: &f64, _: &Board, slide: Slide) -> f64 {
        sum + self.distance(slide.tile, slide.to) - self.distance(slide.tile, slide.from)
    }

    fn moves(&sum: &f64) -> usize {
        sum as usize
    }

    fn value(&sum: &f64) -> f64 {
        sum
    }
}

impl Terms for Euclidean {
    fn terms(&self, board: &Board) -> Vec<Term> {
        by_tile(board, |tile, cell| self.distance(tile, cell))
    }
}
