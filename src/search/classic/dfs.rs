//! Depth-first search.

use super::{
    Fate, Search,
    frontier::Stack,
    seen::{Hashed, Seen},
};
use crate::search::{Blind, Found, Limit, key::Key};

/// Always takes a child of the board taken last, and backs up only where there is no new one.
///
/// It finds a route, because no board is queued twice, but one that may run through most of the
/// boards there are. That is why it keeps a stack of its own instead of calling itself.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Dfs;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert!(solution.moves().len() > 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn dfs<K: Key>(mut search: Search<Blind>) -> Result<Found, Limit> {
    let mut frontier = Stack::<K, _>::new(search.start());
    let mut seen = Hashed::<K>::default();
    seen.meet(&search.start().board, None);
    while let Some(node) = frontier.pop() {
        search.take(&node);
        if search.is_goal(&node) {
            search.finish(&mut frontier);
            return Ok(Found::unproven(seen.route_to(&node.board)));
        }
        for child in search.expand(&node)? {
            if seen.meet(&child.board, child.came_by()) {
                search.note(&child, Fate::Queued);
                frontier.push(child);
            } else {
                search.note(&child, Fate::Repeated);
            }
        }
        search.settle(&mut frontier, seen.bytes())?;
    }
    unreachable!("the puzzle is solvable")
}
