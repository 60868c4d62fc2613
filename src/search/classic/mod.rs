//! The methods of the textbooks, one a file, to be read beside chapters 3 and 4 of Russell and Norvig's
//! *Artificial Intelligence: A Modern Approach*.
//!
//! All have one shape: take a node from the frontier, make its children, and queue some of them.
//! They differ in which node is next and which children are kept. [`Search`] does what they share,
//! and shows each step to an [`Observer`]. Each returns its route with what it has proved about it,
//! and needs a solvable puzzle: [`solve`](crate::solve) checks that first.

mod annealing;
mod astar;
mod beam;
mod best_first;
mod bfs;
mod bidirectional;
mod depth_limited;
mod dfs;
mod formula;
mod frontier;
mod greedy;
mod hill_climbing;
mod idastar;
mod iddfs;
mod layers;
mod node;
mod observer;
mod search;
mod seen;
mod ucs;

pub use annealing::annealing;
pub use astar::astar;
pub use beam::beam;
pub use bfs::bfs;
pub use bidirectional::bidirectional;
pub use depth_limited::depth_limited;
pub use dfs::dfs;
pub use formula::Formula;
pub use greedy::greedy;
pub use hill_climbing::hill_climbing;
pub use idastar::idastar;
pub use iddfs::iddfs;
pub use node::Link;
pub use observer::{Fate, Observer, Reporter, Side, Visit};
pub use search::Search;
pub use seen::{ByRank, Hashed, Ordered};
pub use ucs::ucs;
