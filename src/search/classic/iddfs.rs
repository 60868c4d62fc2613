//! Iterative-deepening depth-first search.

use super::{Fate, Search, frontier::Stack, node::Path};
use crate::{
    puzzle::Board,
    search::{Blind, Found, Limit},
};

/// Searches depth first to 0 moves, then to 1, then 2, up to `limit` if there is one.
///
/// The route is a shortest one, since every shorter path has been tried. It remembers only one path
/// and the boards beside it. The price is that it meets the same boards again and again.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Iddfs;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn iddfs(mut search: Search<Blind>, limit: Option<u32>) -> Result<Found, Limit> {
    let mut depth = 0;
    loop {
        search.begin_round(depth.into());
        let mut frontier = Stack::<Board, _>::new(search.start());
        let mut path = Path::default();
        while let Some(node) = frontier.pop() {
            search.take(&node);
            path.go_to(&node);
            if search.is_goal(&node) {
                search.finish(&mut frontier);
                return Ok(Found::shortest(path.0));
            }
            if node.depth < depth {
                for child in search.expand_onward(&node)? {
                    search.note(&child, Fate::Queued);
                    frontier.push(child);
                }
            }
            search.settle(&mut frontier, path.0.len())?;
        }
        if limit == Some(depth) {
            return Err(Limit::Depth);
        }
        depth += 1;
    }
}
