//! Checks parity, then hands the puzzle to the method asked for.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{
    Algorithm, DistanceTable, Heuristic, Limit, Options, Route, Solution, SolveError, Tier,
    anytime::anytime,
    budget::Budget,
    classic::{ByRank, astar, bfs, bidirectional, iddfs},
    heuristic::{Estimator, LinearConflict, Manhattan, Misplaced, pattern},
    key::{Key, SMALL_KEY_CELLS},
    optimal::idastar,
};
use crate::puzzle::{Board, Direction, Puzzle};

/// News from a search that is still running.
#[derive(Clone, Debug)]
pub enum Progress {
    /// The best route and bound so far.
    Route(Solution),
    /// The percentage built of the tables that it is waiting for.
    Tables(u8),
}

/// Finds a route from the puzzle's start to its goal.
///
/// Tables that a method needs are built on first use, and kept in memory for later calls.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Solution, SolveError> {
    solve_reporting(puzzle, options, &mut |_| {})
}

pub fn solve_reporting(
    puzzle: &Puzzle,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Result<Solution, SolveError> {
    puzzle.check_parity()?;
    let cells = puzzle.size().cells();
    check_suited(cells, options)?;
    let mut budget = Budget::new(options.time_limit, options.memory_limit, options.cancel.as_ref());
    if options.algorithm == Algorithm::Auto && Tier::of(puzzle.size()) > Tier::Instant {
        return Ok(anytime(puzzle, options, &mut budget, report));
    }
    let route = match cells {
        ..=SMALL_KEY_CELLS => shortest::<u64>(puzzle, options, &mut budget, report),
        _ => shortest::<Board>(puzzle, options, &mut budget, report),
    };
    let effort = budget.effort();
    match route {
        Ok(route) => Ok(Solution { lower_bound: route.len(), route, effort }),
        Err(limit) => Err(SolveError::Stopped { limit, effort }),
    }
}

fn check_suited(cells: usize, options: &Options) -> Result<(), SolveError> {
    let reason = match (options.algorithm, options.heuristic) {
        (Algorithm::BfsCantor, _) if cells > ByRank::MAX_CELLS => {
            format!(
                "bfs-cantor needs a byte for each of the {cells}! permutations; it serves up to {} cells",
                ByRank::MAX_CELLS
            )
        }
        (Algorithm::AStar | Algorithm::IdaStar, Heuristic::Pattern)
            if cells > pattern::MAX_CELLS =>
        {
            format!(
                "pattern tables serve up to {} cells, and this board has {cells}",
                pattern::MAX_CELLS
            )
        }
        _ => return Ok(()),
    };
    Err(SolveError::Unsuited(reason))
}

fn shortest<K: Key>(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<Route, Limit> {
    let goal = puzzle.goal();
    match options.algorithm {
        Algorithm::Auto => Ok(DistanceTable::toward(goal).route(puzzle.start())),
        Algorithm::BfsSet => bfs::<K>(puzzle, BTreeMap::<K, Direction>::new(), budget),
        Algorithm::BfsHash => bfs::<K>(puzzle, FxHashMap::<K, Direction>::default(), budget),
        Algorithm::BfsCantor => bfs::<K>(puzzle, ByRank::new(puzzle.size(), budget)?, budget),
        Algorithm::Bidirectional => bidirectional::<K>(puzzle, budget),
        Algorithm::Iddfs => iddfs(puzzle, budget),
        Algorithm::AStar | Algorithm::IdaStar => match options.heuristic {
            Heuristic::Misplaced => informed::<K>(puzzle, &Misplaced::new(goal), options, budget),
            Heuristic::Manhattan => informed::<K>(puzzle, &Manhattan::new(goal), options, budget),
            Heuristic::LinearConflict => {
                informed::<K>(puzzle, &LinearConflict::new(goal), options, budget)
            }
            Heuristic::Pattern => {
                let tables = pattern::Pending::request(goal, options.cache.as_ref());
                let patterns =
                    tables.wait(budget, &mut |percent| report(Progress::Tables(percent)))?;
                informed::<K>(puzzle, &patterns, options, budget)
            }
        },
    }
}

fn informed<K: Key>(
    puzzle: &Puzzle,
    estimator: &impl Estimator,
    options: &Options,
    budget: &mut Budget,
) -> Result<Route, Limit> {
    match options.algorithm {
        Algorithm::AStar => astar::<K, _>(puzzle, estimator, budget),
        _ => idastar(puzzle, estimator, options.threads, budget),
    }
}
