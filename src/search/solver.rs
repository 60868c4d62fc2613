//! Checks parity, then hands the puzzle to the method asked for.

use super::{
    Algorithm, DistanceTable, Found, Heuristic, Limit, Method, Metric, Options, Order, Progress,
    Route, Solution, SolveError, Tier, Weight,
    anytime::anytime,
    budget::Budget,
    classic::{Observer, Reporter},
    human_route,
    optimal::{ExactSearch, FewestRuns, RunGuide, TileCosts, Walk, shortest_route},
    textbook,
};
use crate::puzzle::Puzzle;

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
    // The tuned IDA* counts moves, in an order of its own and with no weight.
    let can_be_tuned = Method::of(options) == Method::IdaStar(Heuristic::Pattern, Weight::ONE)
        && options.order == Order::default()
        && options.metric == Metric::Moves;
    if can_be_tuned {
        solve_by_idastar(puzzle, options, report)
    } else {
        solve_observed(puzzle, options, &mut Reporter(report))
    }
}

/// The search behind a hint, within the limits of `options`.
pub fn solve_for_hint(
    puzzle: &Puzzle,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Result<Solution, SolveError> {
    match Tier::of(puzzle.size()) {
        // IDA* has a 3×3's answer sooner than the table of every board could be built.
        Tier::Instant => solve_by_idastar(puzzle, options, report),
        Tier::Provable | Tier::Large => solve_reporting(puzzle, options, report),
    }
}

fn solve_by_idastar(
    puzzle: &Puzzle,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Result<Solution, SolveError> {
    let mut budget = begin(puzzle, options)?;
    let route = shortest_route(puzzle, options, &mut budget, &mut |percent| {
        report(Progress::Tables(percent))
    });
    Solution::of(puzzle, Metric::Moves, route.map(Found::cheapest), &budget)
}

/// The fewest runs, if they can be proven with no large tables to build.
pub fn fewest_runs(puzzle: &Puzzle, limits: &Options) -> Option<usize> {
    if !super::heuristic::runs::Ending::are_at_hand(puzzle.goal(), limits.table_folder.as_deref()) {
        return None;
    }
    let options = Options { algorithm: Algorithm::Auto, metric: Metric::Runs, ..limits.clone() };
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
    let mut budget = begin(puzzle, options)?;
    let outcome = match options.algorithm {
        Algorithm::Auto if Tier::of(puzzle.size()) == Tier::Instant => {
            instant(puzzle, options, &mut budget).map(Found::cheapest)
        }
        Algorithm::Auto => {
            Ok(anytime(puzzle, options, &mut budget, &mut |progress| observer.report(progress)))
        }
        Algorithm::Human => Ok(Found::unproven(human_route(puzzle))),
        _ => textbook::run(puzzle, options, &mut budget, observer),
    };
    Solution::of(puzzle, options.metric, outcome, &budget)
}

fn begin<'a>(puzzle: &Puzzle, options: &'a Options) -> Result<Budget<'a>, SolveError> {
    puzzle.check_parity()?;
    Method::of(options).check_size(puzzle.size())?;
    Ok(Budget::of(options))
}

/// `auto` on a small board.
fn instant(puzzle: &Puzzle, options: &Options, budget: &mut Budget) -> Result<Route, Limit> {
    match options.metric {
        Metric::Moves => Ok(DistanceTable::toward(puzzle.goal()).route(puzzle.start())),
        Metric::Runs => {
            let guide = RunGuide::wait(puzzle, options, budget, &mut |_| {})?;
            FewestRuns::new(puzzle, &guide, options.threads).cheapest(budget)
        }
        Metric::Tiles => Walk::new(puzzle, Metric::Tiles, TileCosts::new(puzzle)).cheapest(budget),
    }
}
