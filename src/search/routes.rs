//! Every cheapest route, each as it is found.

use std::ops::ControlFlow;

use super::{
    Budget, Found, Limit, LinearConflict, Metric, Options, Patterns, Solution, SolveError, Tier,
    optimal::{
        Distances, Estimated, EveryRoute, EveryShortest, ExactSearch, FewestRuns, RunGuide,
        TileCosts, Walk, list_cheapest,
    },
};
use crate::puzzle::{Puzzle, runs};

/// Shows `visit` the cheapest routes in the alphabetical order of their blank letters, until it has
/// had enough. `building` is told the percentage built of any tables. The algorithm is always `auto`.
pub fn cheapest_routes(
    puzzle: &Puzzle,
    options: &Options,
    building: &mut dyn FnMut(u8),
    visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
) -> Result<(), SolveError> {
    puzzle.check_parity()?;
    let mut budget = Budget::of(options);
    list(puzzle, options, &mut budget, building, visit).map_err(|limit| budget.stopped(limit))
}

fn list(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    building: &mut dyn FnMut(u8),
    visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
) -> Result<(), Limit> {
    let metric = options.metric;
    let has_tables = Tier::in_metric(metric, puzzle.size()) < Tier::Large;
    let conflicts;
    let search: &dyn EveryRoute = match metric {
        Metric::Moves if has_tables => {
            &EveryShortest::new(puzzle, Patterns::wait(puzzle.goal(), options, budget, building)?)
        }
        Metric::Runs if has_tables => {
            let guide = RunGuide::wait(puzzle, options, budget, building)?;
            // A walk is far slower, so it is spared the bounds that have no route.
            let route = FewestRuns::new(puzzle, &guide, options.threads).cheapest(budget)?;
            &Walk::new(puzzle, metric, guide).with_first_bound(runs(&route))
        }
        Metric::Tiles if has_tables => &Walk::new(puzzle, metric, TileCosts::new(puzzle)),
        Metric::Moves => {
            conflicts = LinearConflict::new(puzzle.goal());
            &Walk::new(puzzle, metric, Estimated::new(puzzle, &conflicts))
        }
        Metric::Runs | Metric::Tiles => &Walk::new(puzzle, metric, Distances::new(puzzle, metric)),
    };
    list_cheapest(search, puzzle, options.threads, budget, &mut |route, budget| {
        visit(Solution::new(puzzle, metric, Found::cheapest(route.to_vec()), budget))
    })
}
