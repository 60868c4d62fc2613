//! Every shortest route on pattern tables: the batched search finds how each begins, and a walk the rest.

use std::ops::ControlFlow;

use super::{
    batched::each_lead,
    every_route::EveryRoute,
    exact_search::{ExactSearch, Visitor},
    guides::Estimated,
    subtree::Subtree,
    walk::Walk,
};
use crate::{
    puzzle::{Direction, Puzzle},
    search::{
        Budget, Estimator, Limit, Metric, Patterns, Route, automaton, heuristic::with_parity,
        moves::OpenMoves,
    },
};

pub struct EveryShortest {
    puzzle: Puzzle,
    patterns: Patterns,
    root: Subtree<Patterns>,
    bound: usize,
}

impl EveryShortest {
    pub fn new(puzzle: &Puzzle, patterns: Patterns) -> Self {
        let board = *puzzle.start();
        let estimate = patterns.assess(&board);
        let root =
            Subtree { board, estimate, history: automaton::State::START, path: Route::new() };
        let bound = with_parity(Patterns::moves(&estimate), puzzle);
        Self { puzzle: *puzzle, patterns, root, bound }
    }

    fn each_that_begins(
        &self,
        lead: &[Direction],
        budget: &mut Budget,
        visit: &mut Visitor,
    ) -> Result<ControlFlow<()>, Limit> {
        let rest = self.puzzle.starting_at(self.puzzle.start().after(lead));
        let guide = Estimated::new(&rest, &self.patterns);
        let mut walk = Walk::new(&rest, Metric::Moves, guide).with_bound(self.bound - lead.len());
        let mut flow = ControlFlow::Continue(());
        walk.search(budget, &mut |ending, budget| {
            flow = visit(&[lead, ending].concat(), budget);
            flow
        })?;
        Ok(flow)
    }
}

impl ExactSearch for EveryShortest {
    fn cost_step(&self) -> usize {
        2
    }

    fn bound(&self) -> usize {
        self.bound
    }

    fn raise_to(&mut self, bound: usize) {
        self.bound = self.bound.max(bound);
    }

    fn search(&mut self, budget: &mut Budget, visit: &mut Visitor) -> Result<(), Limit> {
        self.search_after(&[], budget, visit)
    }
}

impl EveryRoute for EveryShortest {
    fn search_after(
        &self,
        opening: &[Direction],
        budget: &mut Budget,
        visit: &mut Visitor,
    ) -> Result<(), Limit> {
        let automaton = &*automaton::KEEPING_TIES;
        let moves = OpenMoves::on(self.puzzle.size());
        let mut subtree = Subtree { path: Route::new(), ..self.root };
        for &direction in opening {
            subtree = subtree.child(
                moves.step(subtree.board.blank(), direction),
                &self.patterns,
                automaton,
            );
        }
        if opening.len() + Patterns::moves(&subtree.estimate) > self.bound {
            return Ok(());
        }

        let mut last_lead = None;
        let mut outcome = Ok(ControlFlow::Continue(()));
        let follow = &mut |lead: Route, budget: &mut Budget| {
            // Routes that begin alike come together, and the first walk has shown them all.
            if last_lead.as_ref() != Some(&lead) {
                outcome = self.each_that_begins(&[opening, &lead].concat(), budget, visit);
                last_lead = Some(lead);
            }
            outcome.unwrap_or(ControlFlow::Break(()))
        };
        each_lead(&self.patterns, &subtree, self.bound - opening.len(), automaton, budget, follow)?;
        outcome.map(drop)
    }
}
