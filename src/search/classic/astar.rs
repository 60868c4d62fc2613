//! A* (Hart, Nilsson and Raphael, 1968).

use super::{Formula, Search, best_first::PriorityQueue, node::Tree};
use crate::search::{Estimator, Found, Limit, Weight, key::Key};

/// Always takes the board with the lowest f = g + h: the cost so far plus the cost estimated.
///
/// If h is admissible (never too high), the route is a cheapest one: when the goal is taken, every
/// board left on the frontier costs at least as much. That is why the goal is tested for when
/// it is taken, and why a board is queued again if a cheaper route to it turns up.
///
/// With a weight, f = g + W·h, and the route is at most W times as dear as the cheapest.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::AStar;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn astar<K: Key>(mut search: Search<impl Estimator>, weight: Weight) -> Result<Found, Limit> {
    search.formula = Formula::weighted(weight);
    let mut frontier = PriorityQueue::<K, _>::new(search.start(), search.metric);
    let mut tree = Tree::default();
    while let Some(node) = frontier.pop() {
        search.take(&node);
        tree.add(&node);
        if search.is_goal(&node) {
            search.finish(&mut frontier);
            return Ok(Found::cheapest_if(
                search.never_overestimates(weight),
                tree.route_to(node.link),
            ));
        }
        for child in search.expand(&node)? {
            let fate = frontier.offer(child, search.f(&child), search.h(&child));
            search.note(&child, fate);
        }
        search.settle(&mut frontier, tree.bytes())?;
    }
    unreachable!("the puzzle is solvable")
}
