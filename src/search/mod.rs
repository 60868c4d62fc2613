//! Finding routes: one file a method, and the solver that picks among them.

mod anytime;
mod astar;
mod automaton;
mod beam;
mod bfs;
mod bidirectional;
mod budget;
mod heuristic;
mod idastar;
mod iddfs;
mod memory;
mod method;
mod moves;
mod options;
mod rank;
mod rows;
mod solution;
mod solver;
mod table;

pub use budget::{Budget, Cancel, Effort, Limit};
pub use heuristic::{
    Estimator, LinearConflict, Manhattan, Misplaced, Slide, lower_bound,
    pattern::{Pending, TableCache},
};
pub use method::Method;
pub use options::{Algorithm, Heuristic, Options};
pub use rows::row_by_row;
pub use solution::{Solution, SolveError};
pub use solver::{Progress, solve, solve_reporting};
pub use table::DistanceTable;

use crate::puzzle::Direction;

/// The moves from a start to a goal.
pub type Route = Vec<Direction>;
