//! Finding routes: the methods, their estimates, and the solver that picks among them.

mod anytime;
pub mod approximate;
mod automaton;
mod budget;
pub mod classic;
mod estimate;
mod found;
mod heuristic;
mod key;
mod method;
mod moves;
mod optimal;
mod options;
mod policy;
mod rank;
mod route;
mod rules;
mod solution;
mod solver;
pub mod trace;

pub use approximate::human::{HumanMethod, Pattern, Stage, Step, human_route};
pub use budget::{Budget, Cancel, Effort, Limit};
pub use estimate::{Estimate, astar, idastar};
pub use found::{Found, Proof};
pub use heuristic::{
    Blind, Cause, Estimator, Euclidean, LinearConflict, Manhattan, Misplaced, Slide, Term, Terms,
    lower_bound,
    pattern::{Patterns, Pending},
    terms_for,
};
pub use key::Packed;
pub use method::{Method, Unsuited};
pub use optimal::DistanceTable;
pub use options::{Algorithm, Heuristic, Options};
pub use policy::Tier;
pub use route::{Route, reversed};
pub use rules::{Order, Weight};
pub use solution::{Solution, SolveError};
pub use solver::{Progress, solve, solve_observed, solve_reporting};
