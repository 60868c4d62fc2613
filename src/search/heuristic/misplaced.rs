use super::{Estimator, Slide};
use crate::puzzle::{BLANK, Board};

/// Each tile that is not at home must move at least once.
pub struct Misplaced {
    goal: Board,
}

impl Misplaced {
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
