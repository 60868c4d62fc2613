//! Additive pattern databases.
//!
//! The tiles are split into groups. A group's table gives the fewest moves *of its own tiles* that
//! take them home, with the other tiles moving for free. No move is counted by two groups, so the
//! sum is a lower bound. These tables also know which pocket of free cells the blank is in, which
//! makes them stronger, and makes each move change a group's distance by exactly one: so one bit
//! an entry is enough to tell, from the distance before a move, the distance after it.

mod build;
mod frame;
mod loading;
mod patterns;
mod space;
mod tables;

pub use frame::{GROUPS, View};
pub use patterns::{Groups, Patterns};
pub use space::{MAX_CELLS, Placement};
pub use tables::Tables;
