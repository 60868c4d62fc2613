//! Finding routes: the methods, their estimates, and the solver that picks among them.

mod anytime;
pub mod approximate;
mod automaton;
mod budget;
#[cfg(feature = "app")]
mod bulk;
mod cancel;
pub mod classic;
#[cfg(feature = "app")]
pub mod comparison;
mod effort;
mod error;
mod estimate;
mod found;
mod heuristic;
mod key;
mod method;
mod metric;
mod moves;
mod optimal;
mod options;
#[cfg(feature = "app")]
pub mod placing;
mod policy;
mod progress;
mod rank;
mod room;
mod route;
mod routes;
mod rules;
mod solution;
mod solver;
pub mod threads;
#[cfg(feature = "app")]
pub mod trace;

pub use approximate::human::{HumanMethod, MethodStage, Pattern, Step, Trap, human_route};
pub use budget::Budget;
#[cfg(feature = "app")]
pub use bulk::look_up_all;
pub use cancel::Cancel;
pub use effort::Effort;
pub use error::{Limit, SolveError, Unsuited};
pub use estimate::{Estimate, astar, idastar};
pub use found::{Found, Proof};
pub use heuristic::{
    Blind, Cause, Estimator, Euclidean, LinearConflict, Manhattan, Misplaced, Priced, Slide, Term,
    Terms, lower_bound, lower_bound_in, pattern::Patterns, shelf::finish_caching,
};
pub use key::Packed;
pub use method::Method;
pub use metric::Metric;
pub use optimal::DistanceTable;
#[cfg(feature = "app")]
pub(crate) use options::Aliased;
pub use options::{Algorithm, Heuristic, Options};
pub use policy::Tier;
pub use progress::Progress;
pub use route::{Route, reversed};
pub use routes::cheapest_routes;
pub use rules::{GoalTest, Order, Weight};
pub use solution::Solution;
#[cfg(feature = "app")]
pub use solver::fewest_runs;
pub use solver::{solve, solve_observed, solve_reporting};
