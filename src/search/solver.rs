//! Checks parity, then hands the puzzle to the method asked for.

use super::{
    DistanceTable, Found, Heuristic, Limit, Method, Metric, Options, Order, Patterns, Priced,
    Progress, Route, Solution, SolveError, Tier, Weight,
    anytime::anytime,
    budget::Budget,
    classic::{
        Hashed, Observer, Ordered, Reporter, Search, annealing, astar, beam, bfs, bidirectional,
        depth_limited, dfs, greedy, hill_climbing, idastar, iddfs, ucs,
    },
    estimate::Afresh,
    heuristic::{Blind, Euclidean, LinearConflict, Manhattan, Misplaced},
    human_route,
    key::{Key, Packed},
    optimal::{ExactSearch, FewestRuns, IdaStar, RunGuide, TileCosts, Walk},
};
use crate::puzzle::{Board, Puzzle};

/// Finds a route from the puzzle's start to its goal.
///
/// Tables that a method needs are built on first use, and kept in memory for later calls.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Solution, SolveError> {
    solve_reporting(puzzle, options, &mut |_| {})
}

/// The same as [`solve`], with news of its progress. `report` is called on this thread, and the
/// search waits for it. A quick search may have nothing to report.
///
/// ```
/// use ninefold::{Cancel, Dealer, Difficulty, Goal, Options, Progress, solve_reporting};
///
/// let puzzle = Dealer::new("5".parse()?, &Goal::Last, Difficulty::Random, 1)?.deal();
/// let cancel = Cancel::default();
/// let mut options = Options::default();
/// options.cancel = Some(cancel.clone());
///
/// // Stops as soon as a route is short enough.
/// let solution = solve_reporting(&puzzle, &options, &mut |progress| {
///     if let Progress::Route(best) = progress && best.moves().len() < 200 {
///         cancel.cancel();
///     }
/// })?;
/// assert!(solution.moves().len() < 200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_reporting(
    puzzle: &Puzzle,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Result<Solution, SolveError> {
    let method = Method::of(options);
    let mut budget = begin(puzzle, method, options)?;
    let observer = &mut Reporter(report);
    // The tuned IDA* counts moves, in an order of its own and with no weight.
    let suits_tuned_idastar = method == Method::IdaStar(Heuristic::Pattern, Weight::ONE)
        && options.order == Order::default()
        && options.metric == Metric::Moves;
    let outcome = if suits_tuned_idastar {
        patterns(puzzle, options, &budget, observer)
            .and_then(|patterns| {
                IdaStar::new(puzzle, &patterns, options.threads).cheapest(&mut budget)
            })
            .map(Found::cheapest)
    } else {
        run(puzzle, method, options, &mut budget, observer)
    };
    Solution::of(puzzle, options.metric, outcome, &budget)
}

/// The fewest runs, if they can be proven with no large tables to build.
pub fn fewest_runs(puzzle: &Puzzle, limits: &Options) -> Option<usize> {
    if !super::heuristic::runs::Ending::are_at_hand(puzzle.goal(), limits.table_folder.as_deref()) {
        return None;
    }
    let options =
        Options { algorithm: super::Algorithm::Auto, metric: Metric::Runs, ..limits.clone() };
    let solution = solve(puzzle, &options).ok()?;
    solution.is_optimal().then_some(solution.cost())
}

/// Runs a method's textbook form in front of `observer`. One that [has none](Method::is_classic)
/// shows it no steps.
pub fn solve_observed(
    puzzle: &Puzzle,
    options: &Options,
    observer: &mut dyn Observer,
) -> Result<Solution, SolveError> {
    let method = Method::of(options);
    let mut budget = begin(puzzle, method, options)?;
    let outcome = run(puzzle, method, options, &mut budget, observer);
    Solution::of(puzzle, options.metric, outcome, &budget)
}

fn begin<'a>(
    puzzle: &Puzzle,
    method: Method,
    options: &'a Options,
) -> Result<Budget<'a>, SolveError> {
    puzzle.check_parity()?;
    method.check_size(puzzle.size())?;
    Ok(Budget::of(options))
}

fn patterns(
    puzzle: &Puzzle,
    options: &Options,
    budget: &Budget,
    observer: &mut dyn Observer,
) -> Result<Patterns, Limit> {
    Patterns::wait(puzzle.goal(), options, budget, &mut |percent| {
        observer.report(Progress::Tables(percent))
    })
}

fn priced(
    heuristic: Heuristic,
    puzzle: &Puzzle,
    options: &Options,
    budget: &Budget,
    observer: &mut dyn Observer,
) -> Result<Priced, Limit> {
    let patterns = || patterns(puzzle, options, budget, observer);
    Priced::new(heuristic, puzzle.goal(), options.metric, patterns)
}

/// `auto` on a small board.
fn instant(puzzle: &Puzzle, options: &Options, budget: &mut Budget) -> Result<Route, Limit> {
    match options.metric {
        Metric::Moves => Ok(DistanceTable::toward(puzzle.goal()).route(puzzle.start())),
        Metric::Runs => {
            let guide = RunGuide::wait(puzzle, options, budget, &mut |_| {})?;
            FewestRuns::new(puzzle, &guide).cheapest(budget)
        }
        Metric::Tiles => Walk::new(puzzle, Metric::Tiles, TileCosts::new(puzzle)).cheapest(budget),
    }
}

/// Picks the smallest key that holds the board.
fn run(
    puzzle: &Puzzle,
    method: Method,
    options: &Options,
    budget: &mut Budget,
    observer: &mut dyn Observer,
) -> Result<Found, Limit> {
    if puzzle.size().cells() <= Packed::MAX_CELLS {
        run_keyed::<Packed>(puzzle, method, options, budget, observer)
    } else {
        run_keyed::<Board>(puzzle, method, options, budget, observer)
    }
}

/// The estimate and the key are types, so that the compiler makes a fast search for each pair.
fn run_keyed<K: Key>(
    puzzle: &Puzzle,
    method: Method,
    options: &Options,
    budget: &mut Budget,
    observer: &mut dyn Observer,
) -> Result<Found, Limit> {
    let goal = puzzle.goal();
    macro_rules! search {
        ($estimator:expr) => {
            Search::new(puzzle, &$estimator, budget, observer).with(options)
        };
    }
    // What a closure would do, if one could be generic over the estimator.
    macro_rules! informed {
        ($heuristic:expr, |$estimator:ident| $run:expr) => {
            match $heuristic {
                heuristic if options.metric == Metric::Tiles => {
                    let priced = priced(heuristic, puzzle, options, budget, observer)?;
                    let $estimator = Afresh(&priced);
                    $run
                }
                Heuristic::Misplaced => {
                    let $estimator = Misplaced::new(goal);
                    $run
                }
                Heuristic::Euclidean => {
                    let $estimator = Euclidean::new(goal);
                    $run
                }
                Heuristic::Manhattan => {
                    let $estimator = Manhattan::new(goal);
                    $run
                }
                Heuristic::LinearConflict => {
                    let $estimator = LinearConflict::new(goal);
                    $run
                }
                Heuristic::Pattern => {
                    let $estimator = patterns(puzzle, options, budget, observer)?;
                    $run
                }
            }
        };
    }
    match method {
        Method::Auto if Tier::of(puzzle.size()) == Tier::Instant => {
            instant(puzzle, options, budget).map(Found::cheapest)
        }
        Method::Auto => {
            Ok(anytime(puzzle, options, budget, &mut |progress| observer.report(progress)))
        }
        Method::Human => Ok(Found::unproven(human_route(puzzle))),
        Method::Bfs | Method::BfsHash => {
            bfs::<K>(search!(Blind), Hashed::<K>::default(), options.goal_test)
        }
        Method::BfsSet => bfs::<K>(search!(Blind), Ordered::<K>::new(), options.goal_test),
        Method::BfsCantor => {
            let mut search = search!(Blind);
            let seen = search.array_by_rank()?;
            bfs::<K>(search, seen, options.goal_test)
        }
        Method::Dfs => match options.depth_limit {
            Some(limit) => depth_limited::<K>(search!(Blind), limit),
            None => dfs::<K>(search!(Blind)),
        },
        Method::Ucs => ucs::<K>(search!(Blind)),
        Method::Bidirectional => bidirectional::<K>(search!(Blind), options.goal_test),
        Method::Iddfs => iddfs(search!(Blind), options.depth_limit),
        Method::Greedy(heuristic) => informed!(heuristic, |h| greedy::<K>(search!(h))),
        Method::AStar(heuristic, weight) => {
            informed!(heuristic, |h| astar::<K>(search!(h), weight))
        }
        Method::IdaStar(heuristic, weight) => informed!(heuristic, |h| idastar(search!(h), weight)),
        Method::Beam(heuristic, width) => informed!(heuristic, |h| beam::<K>(search!(h), width)),
        Method::HillClimbing(heuristic) => informed!(heuristic, |h| hill_climbing(search!(h))),
        Method::Annealing(heuristic) => {
            informed!(heuristic, |h| annealing(search!(h), options.seed))
        }
    }
}
