use super::{Estimator, Slide, Term, Terms, terms::by_tile};
use crate::puzzle::{BLANK, Board};

/// The number of tiles away from home, each of which must move at least once.
#[derive(Clone, Debug)]
pub struct Misplaced {
    pub(crate) goal: Board,
}

impl Misplaced {
    /// The estimate toward this goal.
    pub fn new(goal: &Board) -> Self {
        Self { goal: *goal }
    }
}

impl Estimator for Misplaced {
    type State = usize;

    fn assess(&self, board: &Board) -> usize {
        let pairs = board.tiles().iter().zip(self.goal.tiles());
        pairs.filter(|&(&tile, &wanted)| tile != BLANK && tile != wanted).count()
    }

    fn after(&self, &count: &usize, _: &Board, slide: Slide) -> usize {
        let is_home = |cell| usize::from(self.goal.tile(cell) == slide.tile);
        count + is_home(slide.from) - is_home(slide.to)
    }

    fn moves(&count: &usize) -> usize {
        count
    }
}

impl Terms for Misplaced {
    fn terms(&self, board: &Board) -> Vec<Term> {
        by_tile(board, |tile, cell| f64::from(self.goal.tile(cell) != tile))
    }
}
