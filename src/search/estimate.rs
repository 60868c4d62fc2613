//! A* and IDA* with an estimate that the caller brings.

use super::{
    Algorithm, Budget, Estimator, Euclidean, LinearConflict, Manhattan, Misplaced, Options,
    Patterns, Solution, SolveError, heuristic::AnyEstimator, textbook,
};
use crate::puzzle::{Board, Puzzle};

/// A heuristic: a guess at the moves that a board still needs to reach one goal.
///
/// In another [`Metric`](crate::Metric), a search takes it for the least that so many moves can cost.
///
/// ```
/// use ninefold::{Board, Estimate, Manhattan, Options, Puzzle, astar};
///
/// /// Quick to find a route, which may not be a shortest one.
/// struct Doubled(Manhattan);
///
/// impl Estimate for Doubled {
///     fn estimate(&self, board: &Board) -> f64 {
///         2.0 * self.0.estimate(board)
///     }
/// }
///
/// let puzzle: Puzzle = "8 6 7/2 5 4/3 0 1".parse()?;
/// let manhattan = Manhattan::new(puzzle.goal());
/// assert!(astar(&puzzle, &manhattan, &Options::default())?.is_optimal());
/// assert!(!astar(&puzzle, &Doubled(manhattan), &Options::default())?.is_optimal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Estimate {
    /// The guess. A search takes one that is negative or not a number for 0.
    fn estimate(&self, board: &Board) -> f64;

    /// Whether no guess is ever above the true distance to `goal`. A search takes your word for
    /// it, and only then reports its route as [shortest](Solution::is_optimal). False by default.
    fn is_admissible(&self, goal: &Board) -> bool {
        let _ = goal;
        false
    }
}

macro_rules! built_in {
    ($($estimator:ty),+) => {$(
        /// A board that cannot reach the goal is infinitely far from it.
        impl Estimate for $estimator {
            fn estimate(&self, board: &Board) -> f64 {
                let can_reach = Puzzle::new(*board, self.goal).is_ok_and(|puzzle| puzzle.is_solvable());
                if can_reach { Self::value(&self.assess(board)) } else { f64::INFINITY }
            }

            fn is_admissible(&self, goal: &Board) -> bool {
                self.goal == *goal
            }
        }
    )+};
}

built_in!(Misplaced, Euclidean, Manhattan, LinearConflict, Patterns);

/// A* with this estimate, under `options`, whose algorithm and heuristic are not used.
pub fn astar(
    puzzle: &Puzzle,
    estimate: &(impl Estimate + ?Sized),
    options: &Options,
) -> Result<Solution, SolveError> {
    solve_with(Algorithm::AStar, puzzle, estimate, options)
}

/// IDA* with this estimate, under `options`, whose algorithm and heuristic are not used.
pub fn idastar(
    puzzle: &Puzzle,
    estimate: &(impl Estimate + ?Sized),
    options: &Options,
) -> Result<Solution, SolveError> {
    solve_with(Algorithm::IdaStar, puzzle, estimate, options)
}

fn solve_with(
    algorithm: Algorithm,
    puzzle: &Puzzle,
    estimate: &(impl Estimate + ?Sized),
    options: &Options,
) -> Result<Solution, SolveError> {
    puzzle.check_parity()?;
    let is_admissible = estimate.is_admissible(puzzle.goal());
    let estimator =
        AnyEstimator::Afresh { estimate: &|board| estimate.estimate(board), is_admissible };
    let options = &Options { algorithm, ..options.clone() };
    let mut budget = Budget::of(options);
    let outcome = textbook::run_with(&estimator, puzzle, options, &mut budget, &mut ());
    Solution::of(puzzle, options.metric, outcome, &budget)
}
