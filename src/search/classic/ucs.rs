//! Uniform-cost search (Dijkstra, 1959).

use super::{Search, astar};
use crate::search::{Blind, Found, Limit, Weight, key::Key};

/// Always takes the board with the lowest g, which is A* with h = 0.
///
/// The route is a cheapest one. Where every move costs the same, it takes boards in the order
/// that breadth-first search does, but it tests for the goal later and so makes one layer more.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Ucs;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn ucs<K: Key>(search: Search<Blind>) -> Result<Found, Limit> {
    astar::<K>(search, Weight::ONE)
}
