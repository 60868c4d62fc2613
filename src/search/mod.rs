//! Finding routes: one file a method, and the solver that picks among them.

mod heuristic;
mod idastar;
mod limits;
mod options;
mod rank;
mod solution;
mod solver;
mod table;

pub use heuristic::{Estimator, LinearConflict, Manhattan, lower_bound};
pub use limits::{Cancel, Effort, Limit};
pub use options::{Algorithm, Heuristic, Options};
pub use solution::{Solution, SolveError};
pub use solver::{solve, solve_reporting};
pub use table::DistanceTable;

use crate::puzzle::Direction;

/// The moves from a start to a goal.
pub type Route = Vec<Direction>;
