//! `auto` where no answer is instant: a route at once, then better ones, and a proof if time allows.
//!
//! Beam searches bring the route's cost down and IDA* brings the lower bound up. When the two
//! meet, the route is proven cheapest.

use std::time::{Duration, Instant};

use super::{
    Found, Limit, Metric, Options, Progress, Proof, Solution, Tier,
    approximate::shorten::{Shortener, Stretch, WHOLE},
    budget::Budget,
    heuristic::{LinearConflict, pattern::Patterns, runs::Ending},
    optimal::{Distances, ExactSearch, FewestRuns, IdaStar, RunGuide, Walk},
};
use crate::puzzle::{Puzzle, Tile};

/// Enough for linear conflict to prove a shallow board, so that it needs no tables.
const GLANCE: Duration = Duration::from_millis(5);
/// Enough for the tables to prove nearly any board dealt, so that it needs no beam.
const FIRST_TRY: Duration = Duration::from_millis(100);
const FIRST_BEAMS: Duration = Duration::from_millis(10);
/// Where tables may yet give a proof, the beams only tide the player over.
const STOPGAP_BEAMS: [Duration; 2] = [Duration::from_millis(2), Duration::from_millis(12)];
const LONGEST_TURN: Duration = Duration::from_secs(3600);
/// The last beams, each pair with its share of the time left. A beam is at its worst as it ends, so
/// the route's ends are searched again from outside, and then its middle.
const LAST_BEAMS: [([Stretch; 2], f64); 3] =
    [(WHOLE, 0.74), ([(0.0, 0.3), (1.0, 0.7)], 0.15), ([(0.7, 0.3), (0.3, 0.7)], 0.15)];
/// Linear conflict has a fair chance at a proof where the bounds are no more moves apart than this.
const PROVABLE_GAP: usize = 14;

/// The puzzle must be solvable.
pub fn anytime(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    report: &mut dyn FnMut(Progress),
) -> Found {
    let estimator = LinearConflict::new(puzzle.goal());
    let proof: &mut dyn ExactSearch = match options.metric {
        Metric::Moves => &mut IdaStar::new(puzzle, &estimator, options.threads),
        metric => &mut Walk::new(puzzle, metric, Distances::new(puzzle, metric)),
    };
    let mut search = Anytime {
        puzzle,
        options,
        report,
        best: Shortener::new(puzzle, options),
        lower_bound: proof.first_bound(),
    };
    search.announce(budget);
    // Whichever limit ends the work, the best route so far is the answer.
    if Tier::in_metric(options.metric, puzzle.size()) == Tier::Large
        || search.with_tables(proof, budget) == Err(Limit::Tables)
    {
        let _ = search.without_tables(proof, budget);
    }
    search.found()
}

/// The best route and the best bound so far.
struct Anytime<'a> {
    puzzle: &'a Puzzle,
    options: &'a Options,
    report: &'a mut dyn FnMut(Progress),
    best: Shortener<'a>,
    lower_bound: usize,
}

impl Anytime<'_> {
    fn with_tables(
        &mut self,
        glance: &mut dyn ExactSearch,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let goal = self.puzzle.goal();
        let were_requested = match self.options.metric {
            Metric::Runs => Ending::was_requested(goal),
            Metric::Moves | Metric::Tiles => Patterns::were_requested(goal),
        };
        if !were_requested {
            budget.within(GLANCE, |budget| self.prove(glance, budget))?;
        }
        if self.is_proven() {
            return Ok(());
        }
        budget.within(FIRST_TRY.min(budget.time_left() / 2), |budget| {
            self.prove_with_tables(budget)
        })?;
        for time in STOPGAP_BEAMS {
            self.shorten(WHOLE, time.min(budget.time_left() / 2), budget)?;
        }
        if self.is_proven() { Ok(()) } else { self.prove_with_tables(budget) }
    }

    fn prove_with_tables(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        let Self { puzzle, options, .. } = *self;
        let building = &mut |percent| (self.report)(Progress::Tables(percent));
        if options.metric == Metric::Runs {
            let guide = RunGuide::wait(puzzle, options, budget, building)?;
            return self.prove(&mut FewestRuns::new(puzzle, &guide, options.threads), budget);
        }
        let patterns = Patterns::wait(puzzle.goal(), options, budget, building)?;
        self.prove(&mut IdaStar::new(puzzle, &patterns, options.threads), budget)
    }

    /// Beams and proofs take turns, each turn longer than the last.
    fn without_tables(
        &mut self,
        proof: &mut dyn ExactSearch,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let mut time = FIRST_BEAMS;
        while !self.is_proven() {
            if !self.is_near_proof() && time > FIRST_BEAMS && time > budget.time_left() / 12 {
                let left = budget.time_left();
                for (stretches, share) in LAST_BEAMS {
                    self.shorten(
                        stretches,
                        left.mul_f64(share).min(budget.time_left().mul_f64(0.97)),
                        budget,
                    )?;
                }
                if budget.time_left() > left / 2 {
                    return self.prove(proof, budget);
                }
                continue;
            }
            let began = Instant::now();
            let turn = time.min(budget.time_left() / 4);
            self.shorten(WHOLE, turn, budget)?;
            // Beams that end early are as wide as memory allows, or have tried every board.
            let is_provable = self.is_near_proof() || began.elapsed() < turn / 4;
            budget.within(time.mul_f64(if is_provable { 3.0 } else { 0.05 }), |budget| {
                self.prove(proof, budget)
            })?;
            time = LONGEST_TURN.min(5 * time);
        }
        Ok(())
    }

    /// Raises the lower bound until it meets the route, or a route of that cost turns up.
    fn prove(&mut self, proof: &mut dyn ExactSearch, budget: &mut Budget) -> Result<(), Limit> {
        self.lower_bound = self.lower_bound.max(proof.first_bound());
        while !self.is_proven() {
            match proof.route_within(self.lower_bound, budget)? {
                Some(route) => self.best.route = route,
                None => self.lower_bound += proof.cost_step(),
            }
        }
        Ok(())
    }

    fn shorten(
        &mut self,
        stretches: [Stretch; 2],
        time: Duration,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let before = self.best.cost();
        if !self.is_proven() {
            self.best.search(stretches, time, budget)?;
        }
        if self.best.cost() < before {
            self.announce(budget);
        }
        Ok(())
    }

    fn is_near_proof(&self) -> bool {
        let usual_price = self.options.metric.price(self.puzzle.size().cells() as Tile / 2, true);
        self.best.cost() - self.lower_bound <= PROVABLE_GAP * usual_price
    }

    fn is_proven(&self) -> bool {
        self.lower_bound == self.best.cost()
    }

    fn found(&self) -> Found {
        Found { route: self.best.route.clone(), proof: Proof::AtLeast(self.lower_bound) }
    }

    fn announce(&mut self, budget: &Budget) {
        let solution = Solution::new(self.puzzle, self.options.metric, self.found(), budget);
        (self.report)(Progress::Route(solution));
    }
}
