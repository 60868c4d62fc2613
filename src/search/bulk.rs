//! Small puzzles by the thousand, where reading the clock for each would be much of the work.

use super::{DistanceTable, Method, Metric, Options, Solution, SolveError, Tier};
use crate::puzzle::Puzzle;

/// What [`solve`](super::solve) gives for each, with no effort counted. `None` unless one table of
/// every board answers them all.
pub fn look_up_all<'a>(
    puzzles: &'a [&Puzzle],
    options: &Options,
) -> Option<impl Iterator<Item = Result<Solution, SolveError>> + use<'a>> {
    let goal = puzzles.first()?.goal();
    let has_table = Method::of(options) == Method::Auto
        && options.metric == Metric::Moves
        && Tier::of(goal.size()) == Tier::Instant;
    if !has_table || puzzles.iter().any(|puzzle| puzzle.goal() != goal) {
        return None;
    }
    let starts = puzzles.iter().map(|puzzle| puzzle.start()).collect();
    let routes = DistanceTable::toward(goal).routes(starts);
    let is_goal_odd = goal.is_odd();
    Some(puzzles.iter().zip(routes).map(move |(puzzle, route)| {
        // The full check, which makes the error, would work out the goal's parity each time.
        if puzzle.start().is_odd() != is_goal_odd {
            puzzle.check_parity()?;
        }
        Ok(Solution::looked_up(route))
    }))
}
