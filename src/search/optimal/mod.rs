//! The fastest ways to a proven shortest route.

mod batched;
mod idastar;
mod scout;
mod subtree;
mod table;

pub use idastar::{Deepening, idastar};
pub use scout::Scout;
pub use table::DistanceTable;
