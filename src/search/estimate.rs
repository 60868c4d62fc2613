//! A* and IDA* with an estimate that the caller brings.

use super::{
    Budget, Estimator, Euclidean, LinearConflict, Manhattan, Misplaced, Options, Patterns, Priced,
    Slide, Solution, SolveError, Terms,
    classic::{self, Search},
    key::Packed,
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

/// It is only made for the goal that it is asked about.
impl Estimate for Priced {
    fn estimate(&self, board: &Board) -> f64 {
        self.sum(board)
    }

    fn is_admissible(&self, _: &Board) -> bool {
        true
    }
}

/// A* with this estimate, under `options`, whose algorithm and heuristic are not used.
pub fn astar(
    puzzle: &Puzzle,
    estimate: &(impl Estimate + ?Sized),
    options: &Options,
) -> Result<Solution, SolveError> {
    puzzle.check_parity()?;
    let estimator = Afresh(estimate);
    let mut budget = Budget::of(options);
    let observer = &mut ();
    let search = Search::new(puzzle, &estimator, &mut budget, observer).with(options);
    let outcome = match puzzle.size().cells() {
        ..=Packed::MAX_CELLS => classic::astar::<Packed>(search, options.weight),
        _ => classic::astar::<Board>(search, options.weight),
    };
    Solution::of(puzzle, options.metric, outcome, &budget)
}

/// IDA* with this estimate, under `options`, whose algorithm and heuristic are not used.
pub fn idastar(
    puzzle: &Puzzle,
    estimate: &(impl Estimate + ?Sized),
    options: &Options,
) -> Result<Solution, SolveError> {
    puzzle.check_parity()?;
    let estimator = Afresh(estimate);
    let mut budget = Budget::of(options);
    let observer = &mut ();
    let search = Search::new(puzzle, &estimator, &mut budget, observer).with(options);
    let outcome = classic::idastar(search, options.weight);
    Solution::of(puzzle, options.metric, outcome, &budget)
}

/// Asks an [`Estimate`] about each board anew.
pub(super) struct Afresh<'a, E: ?Sized>(pub &'a E);

impl<E: Estimate + ?Sized> Estimator for Afresh<'_, E> {
    type State = f64;

    fn assess(&self, board: &Board) -> f64 {
        self.0.estimate(board).max(0.0)
    }

    fn after(&self, _: &f64, board: &Board, slide: Slide) -> f64 {
        let mut next = *board;
        next.slide_from(slide.from);
        self.assess(&next)
    }

    fn moves(&estimate: &f64) -> usize {
        estimate as usize
    }

    fn value(&estimate: &f64) -> f64 {
        estimate
    }

    fn is_admissible(&self, goal: &Board) -> bool {
        self.0.is_admissible(goal)
    }
}
