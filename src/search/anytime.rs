//! `auto` where no answer is instant: a route at once, then better ones, and a proof if time allows.
//!
//! Beam searches bring the route's length down and IDA* brings the lower bound up. When the two
//! meet, the route is proven shortest.

use std::time::{Duration, Instant};

use super::{
    Limit, Options, Progress, Route, Solution, Tier,
    approximate::{
        beam::{self, beam},
        human::human_route,
    },
    budget::Budget,
    heuristic::{Estimator, LinearConflict, pattern},
    optimal::Deepening,
    route::{reversed, without_loops},
};
use crate::puzzle::Puzzle;

/// Enough for linear conflict to prove a shallow board, so that it needs no tables.
const GLANCE: Duration = Duration::from_millis(5);
/// Enough for the tables to prove nearly any board dealt, so that it needs no beam.
const FIRST_TRY: Duration = Duration::from_millis(100);
const FIRST_WIDTH: usize = 64;
/// Where tables may yet give a proof, the beam only tides the player over.
const STOPGAP_WIDTH: usize = 4096;
/// Linear conflict has a fair chance at a proof where the bounds are no farther apart than this.
const PROVABLE_GAP: usize = 14;

/// The puzzle must be solvable.
pub fn anytime(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    report: &mut dyn FnMut(Progress),
) -> Solution {
    let estimator = LinearConflict::new(puzzle.goal());
    let mut proof = Deepening::new(puzzle, &estimator, options.threads);
    let mut search =
        Search { puzzle, options, report, route: human_route(puzzle), lower_bound: proof.bound };
    search.announce(budget);
    // Whichever limit ends the work, the best route so far is the answer.
    if Tier::of(puzzle.size()) == Tier::Large
        || search.with_tables(&mut proof, budget) == Err(Limit::Tables)
    {
        let _ = search.without_tables(proof, budget);
    }
    Solution { route: search.route, lower_bound: search.lower_bound, effort: budget.effort() }
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    options: &'a Options,
    report: &'a mut dyn FnMut(Progress),
    route: Route,
    lower_bound: usize,
}

impl Search<'_> {
    fn with_tables(
        &mut self,
        glance: &mut Deepening<LinearConflict>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let goal = self.puzzle.goal();
        if !pattern::Pending::was_requested(goal) {
            budget.within(GLANCE, |budget| self.prove(glance, budget))?;
        }
        if self.is_proven() {
            return Ok(());
        }
        let tables = pattern::Pending::request(goal, self.options.table_folder.as_deref());
        let prove_with_tables = |search: &mut Self, budget: &mut Budget| {
            let patterns =
                tables.wait(budget, &mut |percent| (search.report)(Progress::Tables(percent)))?;
            search.prove(
                &mut Deepening::new(search.puzzle, &patterns, search.options.threads),
                budget,
            )
        };
        budget.within(FIRST_TRY.min(budget.time_left() / 2), |budget| {
            prove_with_tables(self, budget)
        })?;
        let widths = std::iter::successors(Some(FIRST_WIDTH), |width| Some(8 * width));
        for width in widths.take_while(|&width| width <= STOPGAP_WIDTH) {
            budget.within(budget.time_left() / 2, |budget| self.shorten(width, budget))?;
        }
        if self.is_proven() { Ok(()) } else { prove_with_tables(self, budget) }
    }

    /// Beams and proofs take turns, each turn longer than the last.
    fn without_tables(
        &mut self,
        mut proof: Deepening<LinearConflict>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let (mut width, mut last_width) = (FIRST_WIDTH, 0);
        while width > last_width && !self.is_proven() {
            let started = Instant::now();
            self.shorten(width, budget)?;
            let took = started.elapsed();
            let proof_share =
                if self.route.len() - self.lower_bound <= PROVABLE_GAP { 3.0 } else { 0.02 };
            budget.within(took.mul_f64(proof_share), |budget| self.prove(&mut proof, budget))?;

            // Only the widest beam counts in the end, so the last is given nearly all that is left.
            let affordable = 0.9 * budget.time_left().div_duration_f64(took) / (1.0 + proof_share);
            let growth = if affordable < 40.0 { affordable } else { 4.0 };
            let widest = self.options.memory_limit
                / beam::bytes_a_board(self.puzzle.size(), self.route.len());
            (last_width, width) = (width, widest.min((width as f64 * growth) as usize));
        }
        self.prove(&mut proof, budget)
    }

    /// Raises the lower bound until it meets the route, or a route of its length turns up.
    fn prove<E: Estimator + Sync>(
        &mut self,
        proof: &mut Deepening<E>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        proof.bound = proof.bound.max(self.lower_bound);
        self.lower_bound = proof.bound;
        while !self.is_proven() {
            if let Some(route) = proof.deepen(budget)? {
                self.route = route;
            }
            self.lower_bound = proof.bound;
        }
        Ok(())
    }

    /// Runs a beam each way, for one is often much luckier than the other.
    fn shorten(&mut self, width: usize, budget: &mut Budget) -> Result<(), Limit> {
        for (puzzle, is_backward) in [(*self.puzzle, false), (self.puzzle.reversed(), true)] {
            if self.is_proven() {
                break;
            }
            let mut route = match beam(&puzzle, width, self.route.len(), budget) {
                // A proof needs next to no memory, and may still come.
                Err(Limit::Memory) => break,
                route => route?,
            };
            // On the largest boards the beam stalls with a few tiles astray.
            let reached = puzzle.start().after(&route);
            route.extend(human_route(&puzzle.starting_at(reached)));
            let route = without_loops(puzzle.start(), &route);
            if route.len() < self.route.len() {
                self.route = if is_backward { reversed(&route).collect() } else { route };
                self.announce(budget);
            }
        }
        Ok(())
    }

    fn is_proven(&self) -> bool {
        self.lower_bound == self.route.len()
    }

    fn announce(&mut self, budget: &Budget) {
        let solution = Solution {
            route: self.route.clone(),
            lower_bound: self.lower_bound,
            effort: budget.effort(),
        };
        (self.report)(Progress::Route(solution));
    }
}
