//! Checks parity, then hands the puzzle to the method asked for.

use super::{
    Algorithm, DistanceTable, Heuristic, Limit, Method, Options, Route, Solution, SolveError, Tier,
    anytime::anytime,
    budget::Budget,
    classic::{
        ByRank, Hashed, Observer, Ordered, Search, astar, bfs, bidirectional, idastar, iddfs,
    },
    heuristic::{Blind, Estimator, LinearConflict, Manhattan, Misplaced, pattern},
    human_route,
    key::{Key, Packed},
    optimal,
};
use crate::puzzle::{Board, Puzzle};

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
    Method::new(options.algorithm, options.heuristic).check_size(puzzle.size())?;
    let mut budget = Budget::of(options);
    if options.algorithm == Algorithm::Auto && Tier::of(puzzle.size()) > Tier::Instant {
        return Ok(anytime(puzzle, options, &mut budget, report));
    }
    let route = match cells {
        ..=Packed::MAX_CELLS => route::<Packed>(puzzle, options, &mut budget, report),
        _ => route::<Board>(puzzle, options, &mut budget, report),
    };
    Solution::of(puzzle, route, options.algorithm != Algorithm::Human, &budget)
}

fn route<K: Key>(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<Route, Limit> {
    let (goal, observer) = (puzzle.goal(), &mut ());
    match (options.algorithm, options.heuristic) {
        (Algorithm::Auto, _) => Ok(DistanceTable::toward(goal).route(puzzle.start())),
        (Algorithm::Human, _) => Ok(human_route(puzzle)),
        (Algorithm::BfsSet, _) => {
            bfs::<K, _>(Search::new(puzzle, &Blind, budget, observer), Ordered::<K>::new())
        }
        (Algorithm::BfsHash, _) => {
            bfs::<K, _>(Search::new(puzzle, &Blind, budget, observer), Hashed::<K>::default())
        }
        (Algorithm::BfsCantor, _) => {
            let seen = ByRank::new(puzzle.size(), budget)?;
            bfs::<K, _>(Search::new(puzzle, &Blind, budget, observer), seen)
        }
        (Algorithm::Bidirectional, _) => {
            bidirectional::<K, _>(Search::new(puzzle, &Blind, budget, observer))
        }
        (Algorithm::Iddfs, _) => iddfs(Search::new(puzzle, &Blind, budget, observer)),
        (algorithm, Heuristic::Misplaced) => {
            informed::<K>(algorithm, Search::new(puzzle, &Misplaced::new(goal), budget, observer))
        }
        (algorithm, Heuristic::Manhattan) => {
            informed::<K>(algorithm, Search::new(puzzle, &Manhattan::new(goal), budget, observer))
        }
        (algorithm, Heuristic::LinearConflict) => {
            let estimator = LinearConflict::new(goal);
            informed::<K>(algorithm, Search::new(puzzle, &estimator, budget, observer))
        }
        (algorithm, Heuristic::Pattern) => {
            let tables = pattern::Pending::request(goal, options.table_folder.as_deref());
            let patterns = tables.wait(budget, &mut |percent| report(Progress::Tables(percent)))?;
            match algorithm {
                Algorithm::IdaStar => optimal::idastar(puzzle, &patterns, options.threads, budget),
                _ => informed::<K>(algorithm, Search::new(puzzle, &patterns, budget, observer)),
            }
        }
    }
}

fn informed<K: Key>(
    algorithm: Algorithm,
    search: Search<impl Estimator, impl Observer>,
) -> Result<Route, Limit> {
    match algorithm {
        Algorithm::AStar => astar::<K>(search),
        _ => idastar(search),
    }
}
