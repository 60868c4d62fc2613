//! What earlier play means for a board that comes up again.

use std::time::Instant;

use rustc_hash::FxHashSet;

use super::{Attempt, Deal, DealId};
use crate::puzzle::Puzzle;

/// The saved game, and the deals that help was taken on.
#[derive(Debug, Default)]
pub struct Past {
    pub saved: Option<Attempt>,
    pub helped: FxHashSet<DealId>,
}

impl Past {
    /// The saved game, to go on with.
    pub fn resume(&self) -> Option<Attempt> {
        self.saved.clone().map(|saved| self.marked(saved))
    }

    /// An attempt at a deal. If that is the saved game, a daily goes on and any other restarts.
    pub fn attempt(&self, puzzle: Puzzle, deal: Deal, now: Instant) -> Attempt {
        let new = Attempt::new(puzzle, Some(deal));
        self.marked(match self.saved.as_ref().filter(|saved| saved.deal_id() == new.deal_id()) {
            Some(saved) if deal.daily.is_some() && saved.deal() == Some(deal) => saved.clone(),
            Some(saved) => saved.restarted(now).relabelled(deal),
            None => new,
        })
    }

    /// The saved game, if it is ranked and `next` does not go on with it. That is a DNF, once.
    pub fn give_up_for(&mut self, next: &Attempt) -> Option<Attempt> {
        let saved = self.saved.as_mut().filter(|saved| saved.is_ranked(false))?;
        let is_helped = saved.deal_id().is_some_and(|id| self.helped.contains(&id));
        let goes_on = saved.deal_id() == next.deal_id() && next.marks().first_try;
        let given_up = (!goes_on && !is_helped).then(|| saved.clone())?;
        saved.give_up();
        Some(given_up)
    }

    /// Remembers an attempt's help, and returns its deal if that is news.
    pub fn note_help(&mut self, attempt: &Attempt) -> Option<DealId> {
        attempt.deal_id().filter(|&id| attempt.marks().assisted && self.helped.insert(id))
    }

    fn marked(&self, mut attempt: Attempt) -> Attempt {
        if attempt.deal_id().is_some_and(|id| self.helped.contains(&id)) {
            attempt.take_help();
        }
        attempt
    }
}
