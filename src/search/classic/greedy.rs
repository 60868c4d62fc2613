//! Greedy best-first search.

use super::{Fate, Formula, Search, best_first::PriorityQueue, node::Tree};
use crate::search::{Estimator, Found, Limit, key::Key};

/// Always takes the board with the lowest h, however many moves led to it.
///
/// It finds a route quickly, and proves nothing about it. So a shorter way to a board that it has
/// met is of no interest, and no board is queued twice.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Greedy;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn greedy<K: Key>(mut search: Search<impl Estimator>) -> Result<Found, Limit> {
    search.formula = Formula::H_ALONE;
    let mut frontier = PriorityQueue::<K, _>::new(search.start(), search.metric);
    let mut tree = Tree::default();
    while let Some(node) = frontier.pop() {
        search.take(&node);
        tree.add(&node);
        if search.is_goal(&node) {
            search.finish(&mut frontier);
            return Ok(Found::unproven(tree.route_to(node.link)));
        }
        for child in search.expand(&node)? {
            let fate = if frontier.has_met(&child) {
                Fate::Repeated
            } else {
                frontier.offer(child, search.f(&child), search.h(&child))
            };
            search.note(&child, fate);
        }
        search.settle(&mut frontier, tree.bytes())?;
    }
    unreachable!("the puzzle is solvable")
}
