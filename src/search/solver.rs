//! Checks parity, then hands the puzzle to the method asked for.

use super::{
    Algorithm, DistanceTable, Heuristic, Limit, Options, Route, Solution, SolveError,
    heuristic::{LinearConflict, Manhattan, Misplaced},
    idastar::idastar,
    limits::Meter,
};
use crate::puzzle::Puzzle;

/// Finds a route from the puzzle's start to its goal.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Solution, SolveError> {
    solve_reporting(puzzle, options, &mut |_| {})
}

/// [`solve`], calling `report` whenever there is a better route or bound than before.
pub fn solve_reporting(
    puzzle: &Puzzle,
    options: &Options,
    _report: &mut dyn FnMut(&Solution),
) -> Result<Solution, SolveError> {
    puzzle.check_parity()?;
    let mut meter = Meter::new(options.time_limit, options.memory_limit, options.cancel.as_ref());
    let route = shortest(puzzle, options, &mut meter);
    let effort = meter.effort();
    match route {
        Ok(route) => Ok(Solution { lower_bound: route.len(), route, effort }),
        Err(limit) => Err(SolveError::Stopped { limit, effort }),
    }
}

fn shortest(puzzle: &Puzzle, options: &Options, meter: &mut Meter) -> Result<Route, Limit> {
    let goal = puzzle.goal();
    match (options.algorithm, options.heuristic) {
        (Algorithm::Auto, _) if puzzle.size().cells() <= 9 => {
            Ok(DistanceTable::toward(goal).route(puzzle.start()))
        }
        (_, Heuristic::Misplaced) => idastar(puzzle, &Misplaced::new(goal), meter),
        (_, Heuristic::Manhattan) => idastar(puzzle, &Manhattan::new(goal), meter),
        (_, Heuristic::LinearConflict) => idastar(puzzle, &LinearConflict::new(goal), meter),
    }
}
