//! The fastest ways to a proven shortest route.

mod idastar;
mod table;

pub use idastar::{Deepening, Subtree, idastar};
pub use table::DistanceTable;
