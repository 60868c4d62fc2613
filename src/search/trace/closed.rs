//! The CLOSED list of the textbooks. No search here keeps one, so it is worked out from the steps.

use rustc_hash::FxHashSet;

use super::TraceStep;
use crate::puzzle::Board;

/// The boards taken in this round that do not wait again, the oldest first.
#[derive(Default)]
pub struct Closed {
    boards: Vec<Board>,
    bound: Option<f64>,
}

impl Closed {
    /// OPEN and CLOSED after the next step, if that has its OPEN.
    pub fn lists_after<'a>(
        &'a mut self,
        step: &'a TraceStep,
    ) -> Option<(&'a [Board], &'a [Board])> {
        let open = step.open.as_ref()?;
        if step.bound != self.bound {
            self.bound = step.bound;
            self.boards.clear();
        }
        if !self.boards.contains(&step.taken.board) {
            self.boards.push(step.taken.board);
        }
        let waiting = FxHashSet::from_iter(open);
        self.boards.retain(|board| !waiting.contains(board));
        Some((open, &self.boards))
    }
}
