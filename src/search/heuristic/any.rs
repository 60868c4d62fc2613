//! One type for every estimate that is carried along as a single number, so that each textbook
//! search is compiled once for them all.

use super::{Estimator, Euclidean, LinearConflict, Manhattan, Misplaced, Slide};
use crate::puzzle::Board;

pub enum AnyEstimator<'a> {
    Misplaced(Misplaced),
    Euclidean(Euclidean),
    Manhattan(Manhattan),
    LinearConflict(Box<LinearConflict>),
    /// It is asked about each board anew.
    Afresh {
        estimate: &'a dyn Fn(&Board) -> f64,
        is_admissible: bool,
    },
}

impl Estimator for AnyEstimator<'_> {
    type State = f64;

    fn assess(&self, board: &Board) -> f64 {
        match self {
            Self::Misplaced(it) => it.assess(board) as f64,
            Self::Euclidean(it) => it.assess(board),
            Self::Manhattan(it) => it.assess(board) as f64,
            Self::LinearConflict(it) => it.assess(board) as f64,
            Self::Afresh { estimate, .. } => estimate(board).max(0.0),
        }
    }

    #[inline(always)]
    fn after(&self, before: &f64, board: &Board, slide: Slide) -> f64 {
        let moves = &(*before as u32 as usize);
        match self {
            Self::Misplaced(it) => it.after(moves, board, slide) as u32 as f64,
            Self::Euclidean(it) => it.after(before, board, slide),
            Self::Manhattan(it) => it.after(moves, board, slide) as u32 as f64,
            Self::LinearConflict(it) => it.after(moves, board, slide) as u32 as f64,
            Self::Afresh { .. } => {
                let mut next = *board;
                next.slide_from(slide.from);
                self.assess(&next)
            }
        }
    }

    fn moves(&estimate: &f64) -> usize {
        estimate as usize
    }

    #[inline]
    fn value(&estimate: &f64) -> f64 {
        estimate
    }

    fn is_admissible(&self) -> bool {
        !matches!(self, Self::Afresh { is_admissible: false, .. })
    }
}
