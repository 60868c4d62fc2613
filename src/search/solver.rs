//! Checks parity, then hands the puzzle to the method asked for.

use super::{
    Algorithm, DistanceTable, Heuristic, Limit, Method, Options, Order, Patterns, Pending, Route,
    Solution, SolveError, Tier, Weight,
    anytime::anytime,
    budget::Budget,
    classic::{
        Hashed, Observer, Ordered, Search, astar, bfs, bidirectional, dfs, greedy, idastar, iddfs,
        ucs,
    },
    heuristic::{Blind, Estimator, Euclidean, LinearConflict, Manhattan, Misplaced},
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
    let mut budget = begin(puzzle, options)?;
    let route = match options.algorithm {
        Algorithm::Auto if Tier::of(puzzle.size()) > Tier::Instant => {
            return Ok(anytime(puzzle, options, &mut budget, report));
        }
        Algorithm::Auto => Ok(DistanceTable::toward(puzzle.goal()).route(puzzle.start())),
        Algorithm::Human => Ok(human_route(puzzle)),
        _ if suits_tuned_idastar(options) => patterns(puzzle, options, &budget, report)
            .and_then(|patterns| optimal::idastar(puzzle, &patterns, options.threads, &mut budget)),
        _ => classic(puzzle, options, &mut budget, report, &mut ()),
    };
    Solution::of(puzzle, route, Method::of(options).is_exact(), &budget)
}

/// Runs the textbook form of a method that [has one](Method::is_classic), in front of `observer`.
pub fn solve_observed(
    puzzle: &Puzzle,
    options: &Options,
    observer: &mut impl Observer,
) -> Result<Solution, SolveError> {
    let mut budget = begin(puzzle, options)?;
    let route = classic(puzzle, options, &mut budget, &mut |_| {}, observer);
    Solution::of(puzzle, route, Method::of(options).is_exact(), &budget)
}

fn begin<'a>(puzzle: &Puzzle, options: &'a Options) -> Result<Budget<'a>, SolveError> {
    puzzle.check_parity()?;
    Method::of(options).check_size(puzzle.size())?;
    Ok(Budget::of(options))
}

/// It has an order of its own, and no weight.
fn suits_tuned_idastar(options: &Options) -> bool {
    (options.algorithm, options.heuristic, options.weight, options.order)
        == (Algorithm::IdaStar, Heuristic::Pattern, Weight::ONE, Order::default())
}

fn patterns(
    puzzle: &Puzzle,
    options: &Options,
    budget: &Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<Patterns, Limit> {
    let tables = Pending::request(puzzle.goal(), options.table_folder.as_deref());
    tables.wait(budget, &mut |percent| report(Progress::Tables(percent)))
}

fn classic(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    report: &mut dyn FnMut(Progress),
    observer: &mut impl Observer,
) -> Result<Route, Limit> {
    // The estimate and the key are types, so that the compiler makes a fast search for each pair.
    macro_rules! run {
        ($method:ident, $estimator:expr) => {{
            let estimator = $estimator;
            let search = Search::new(puzzle, &estimator, budget, observer).under(options);
            match puzzle.size().cells() {
                ..=Packed::MAX_CELLS => $method::<Packed>(options.algorithm, search),
                _ => $method::<Board>(options.algorithm, search),
            }
        }};
    }
    match Method::of(options).heuristic {
        None => run!(blind, Blind),
        Some(Heuristic::Misplaced) => run!(informed, Misplaced::new(puzzle.goal())),
        Some(Heuristic::Euclidean) => run!(informed, Euclidean::new(puzzle.goal())),
        Some(Heuristic::Manhattan) => run!(informed, Manhattan::new(puzzle.goal())),
        Some(Heuristic::LinearConflict) => run!(informed, LinearConflict::new(puzzle.goal())),
        Some(Heuristic::Pattern) => run!(informed, patterns(puzzle, options, budget, report)?),
    }
}

fn blind<K: Key>(
    algorithm: Algorithm,
    mut search: Search<Blind, impl Observer>,
) -> Result<Route, Limit> {
    match algorithm {
        Algorithm::BfsSet => bfs::<K, _>(search, Ordered::<K>::new()),
        Algorithm::BfsCantor => {
            let seen = search.array_by_rank()?;
            bfs::<K, _>(search, seen)
        }
        Algorithm::Dfs => dfs::<K>(search),
        Algorithm::Ucs => ucs::<K>(search),
        Algorithm::Bidirectional => bidirectional::<K, _>(search),
        Algorithm::Iddfs => iddfs(search),
        _ => bfs::<K, _>(search, Hashed::<K>::default()),
    }
}

fn informed<K: Key>(
    algorithm: Algorithm,
    search: Search<impl Estimator, impl Observer>,
) -> Result<Route, Limit> {
    match algorithm {
        Algorithm::Greedy => greedy::<K>(search),
        Algorithm::AStar => astar::<K>(search),
        _ => idastar(search),
    }
}
