//! Lets an estimate with a faster search of its own go ahead of IDA*.

use std::ops::ControlFlow;

use super::{batched, subtree::Subtree};
use crate::search::{
    Limit, Route,
    automaton::Automaton,
    budget::Budget,
    heuristic::{Estimator, LinearConflict, pattern::Patterns},
};

/// Tables smaller than this stay in the processor's cache, and leave no wait to hide.
const CACHED_BYTES: usize = 1 << 20;

/// An estimate that the tuned IDA* can run on.
pub trait Lookahead: Estimator + Sync {
    /// `None` if the subtree holds no route within the allowance, else the moves to make before looking.
    fn first_moves(
        &self,
        _: &Subtree<Self>,
        _allowance: usize,
        _: &Automaton,
        _: &mut Budget,
    ) -> Result<Option<Route>, Limit> {
        Ok(Some(Route::new()))
    }
}

impl Lookahead for LinearConflict {}

impl Lookahead for Patterns {
    fn first_moves(
        &self,
        subtree: &Subtree<Self>,
        allowance: usize,
        automaton: &Automaton,
        budget: &mut Budget,
    ) -> Result<Option<Route>, Limit> {
        if self.tables.bits.len() < CACHED_BYTES {
            return Ok(Some(Route::new()));
        }
        let mut first = None;
        batched::each_lead(self, subtree, allowance, automaton, budget, &mut |lead, _| {
            first = Some(lead);
            ControlFlow::Break(())
        })?;
        Ok(first)
    }
}
