//! Breadth-first search.

use super::{Fate, Search, frontier::Queue, seen::Seen};
use crate::search::{Blind, Found, GoalTest, Limit, key::Key};

/// Tries all boards one move out, then all two moves out, and so on.
///
/// The route is a shortest one: no board is made before all nearer ones have been, so the goal can
/// be tested for as soon as it is made, though many courses wait until it is taken. Every board met
/// is remembered, in `seen`.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Bfs;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn bfs<K: Key>(
    mut search: Search<Blind>,
    mut seen: impl Seen,
    goal_test: GoalTest,
) -> Result<Found, Limit> {
    let mut frontier = Queue::<K>::new(search.start(), search.is_watched);
    seen.meet(&search.start().board, None);
    while let Some(node) = frontier.pop() {
        search.take(&node);
        if search.is_goal(&node) {
            search.finish(&mut frontier);
            return Ok(Found::shortest(seen.route_to(&node.board)));
        }
        for child in search.expand(&node)? {
            if !seen.meet(&child.board, child.came_by()) {
                search.note(&child, Fate::Repeated);
            } else if search.is_goal(&child) && goal_test == GoalTest::Generated {
                search.note(&child, Fate::Found);
                search.finish(&mut frontier);
                return Ok(Found::shortest(seen.route_to(&child.board)));
            } else {
                search.note(&child, Fate::Queued);
                frontier.push(child);
            }
        }
        search.settle(&mut frontier, seen.bytes())?;
    }
    unreachable!("the puzzle is solvable")
}
