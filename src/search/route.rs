use rustc_hash::FxHashMap;

use crate::puzzle::{Board, Direction};

/// The moves from a start to a goal.
pub type Route = Vec<Direction>;

/// The moves that undo a route.
pub fn reversed(route: &[Direction]) -> impl Iterator<Item = Direction> {
    route.iter().rev().map(|direction| direction.opposite())
}

/// The route with every stretch that comes back to a board cut out.
pub fn without_loops(start: &Board, route: &[Direction]) -> Route {
    let boards: Vec<Board> = start.along(route).collect();
    let last_visit: FxHashMap<&Board, usize> = boards.iter().zip(0..).collect();
    let leaving =
        std::iter::successors(Some(last_visit[start]), |&at| Some(last_visit[boards.get(at + 1)?]));
    leaving.filter_map(|at| route.get(at).copied()).collect()
}
