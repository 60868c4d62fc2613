//! A* (Hart, Nilsson and Raphael, 1968).

use super::{Fate, Observer, Search, frontier::PriorityQueue, node::Tree, seen::BestRoutes};
use crate::search::{Estimator, Limit, Route, key::Key};

/// Always takes the board with the lowest f = g + h: moves made plus moves estimated.
///
/// If h is admissible (never too high), the route is a shortest one: when the goal is taken, every
/// board left on the frontier needs at least as many moves. That is why the goal is tested for when
/// it is taken, and why a board is queued again if a shorter route to it turns up.
///
/// ```
/// use ninefold::search::{Budget, Manhattan, Packed, classic::{Search, astar}};
///
/// let puzzle: ninefold::Puzzle = "4 1 3/0 2 5/7 8 6".parse()?;
/// let (estimate, mut budget, mut observer) = (Manhattan::new(puzzle.goal()), Budget::unlimited(), ());
/// let search = Search::new(&puzzle, &estimate, &mut budget, &mut observer);
/// assert_eq!(astar::<Packed>(search)?.len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn astar<K: Key>(mut search: Search<impl Estimator, impl Observer>) -> Result<Route, Limit> {
    let mut frontier = PriorityQueue::<K, _>::new(search.start());
    let (mut best, mut tree) = (BestRoutes::<K>::new(&search.start()), Tree::default());
    while let Some(node) = frontier.pop() {
        if !best.claim(&node) {
            continue;
        }
        search.take(&node);
        tree.add(&node);
        if search.is_goal(&node) {
            search.finish(best.waiting);
            return Ok(tree.route_to(node.link));
        }
        for child in search.expand(&node)? {
            let fate = best.offer(&child);
            search.note(&child, fate);
            if fate != Fate::Repeated {
                frontier.push(child, search.f(&child), search.h(&child));
            }
        }
        search.settle(best.waiting, frontier.bytes() + best.bytes() + tree.bytes())?;
    }
    unreachable!("the puzzle is solvable")
}
