//! The methods of the textbooks, one a file.

mod astar;
mod bfs;
mod bidirectional;
mod iddfs;

pub use astar::astar;
pub use bfs::{ByRank, bfs};
pub use bidirectional::bidirectional;
pub use iddfs::iddfs;
