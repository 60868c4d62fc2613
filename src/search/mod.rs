//! Finding routes: the methods, their estimates, and the solver that picks among them.

mod anytime;
pub mod approximate;
mod automaton;
mod budget;
mod bulk;
mod cancel;
pub mod classic;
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
pub mod placing;
mod policy;
mod progress;
mod rank;
pub mod room;
mod route;
mod routes;
mod rules;
mod solution;
mod solver;
mod textbook;
pub mod threads;
pub mod trace;

pub use approximate::human::{HumanMethod, MethodStage, Pattern, Step, Trap, human_route};
pub use budget::Budget;
pub use bulk::look_up_all;
pub use cancel::Cancel;
pub use effort::Effort;
pub use error::{Limit, SolveError, Unsuited};
pub use estimate::{Estimate, astar, idastar};
pub use found::{Found, Proof};
pub use heuristic::{
    Blind, Cause, Estimator, Euclidean, LinearConflict, Manhattan, Misplaced, Priced, Slide, Term,
    Terms, lower_bound, lower_bound_in, pattern::Patterns, table_cache::finish_caching,
};

pub use method::Method;
pub use metric::Metric;
pub use optimal::DistanceTable;
pub(crate) use options::Aliased;
pub use options::{Algorithm, Heuristic, Options};
pub use policy::Tier;
pub use progress::Progress;
pub use route::{Route, reversed};
pub use routes::cheapest_routes;
pub use rules::{GoalTest, Order, Weight};
pub use solution::Solution;
pub use solver::{fewest_runs, solve, solve_for_hint, solve_observed, solve_reporting};
