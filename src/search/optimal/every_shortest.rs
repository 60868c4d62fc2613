//! Every shortest route on pattern tables: the batched search finds how each begins, and a walk the rest.

use std::{
    iter::StepBy,
    ops::{ControlFlow, RangeFrom},
};

use super::{
    batched::each_lead,
    every_route::{EveryRoute, Visitor},
    guides::Estimated,
    subtree::Subtree,
    walk::Walk,
};
use crate::{
    puzzle::{Direction, Puzzle},
    search::{
        Budget, Estimator, Limit, Metric, Patterns, Route, automaton, heuristic::with_parity,
    },
};

pub struct EveryShortest {
    puzzle: Puzzle,
    patterns: Patterns,
    root: Subtree<Patterns>,
}

impl EveryShortest {
    pub fn new(puzzle: &Puzzle, patterns: Patterns) -> Self {
        let root = Subtree::root(puzzle.start(), &patterns);
        Self { puzzle: *puzzle, patterns, root }
    }

    fn each_that_begins(
        &self,
        length: usize,
        lead: &[Direction],
        budget: &mut Budget,
        visit: &mut Visitor,
    ) -> Result<ControlFlow<()>, Limit> {
        let rest = self.puzzle.starting_at(self.puzzle.start().after(lead));
        let guide = Estimated::new(&rest, &self.patterns);
        let walk = Walk::new(&rest, Metric::Moves, guide);
        let mut flow = ControlFlow::Continue(());
        walk.each_route(length - lead.len(), &[], budget, &mut |ending, budget| {
            flow = visit(&[lead, ending].concat(), budget);
            flow
        })?;
        Ok(flow)
    }
}

impl EveryRoute for EveryShortest {
    fn costs(&self) -> StepBy<RangeFrom<usize>> {
        (with_parity(Patterns::moves(&self.root.estimate), &self.puzzle)..).step_by(2)
    }

    fn each_route(
        &self,
        length: usize,
        opening: &[Direction],
        budget: &mut Budget,
        visit: &mut Visitor,
    ) -> Result<(), Limit> {
        let automaton = &*automaton::KEEPING_TIES;
        let subtree = self.root.after(opening, &self.patterns, automaton);
        if opening.len() + Patterns::moves(&subtree.estimate) > length {
            return Ok(());
        }

        let mut last_lead = None;
        let mut outcome = Ok(ControlFlow::Continue(()));
        let follow = &mut |lead: Route, budget: &mut Budget| {
            // Routes that begin alike come together, and the first walk has shown them all.
            if last_lead.as_ref() != Some(&lead) {
                outcome = self.each_that_begins(length, &[opening, &lead].concat(), budget, visit);
                last_lead = Some(lead);
            }
            outcome.unwrap_or(ControlFlow::Break(()))
        };
        each_lead(&self.patterns, &subtree, length - opening.len(), automaton, budget, follow)?;
        outcome.map(drop)
    }
}
