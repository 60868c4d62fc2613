//! Depth-limited search.

use rustc_hash::FxHashMap;

use super::{Fate, Search, frontier::Stack, node::Path};
use crate::search::{
    Blind, Found, Limit,
    key::{Key, table_footprint},
};

/// Searches depth first, and expands no board that is `limit` moves out.
///
/// It finds a route if there is one within the limit, though seldom a shortest one. For that it must
/// queue a board again when it comes by a shorter route: the first may have left too few moves.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Dfs;
/// options.depth_limit = Some(9);
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert!(solution.moves().len() <= 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn depth_limited<K: Key>(mut search: Search<Blind>, limit: u32) -> Result<Found, Limit> {
    let mut frontier = Stack::<K, _>::new(search.start());
    let mut depths = FxHashMap::from_iter([(K::pack(&search.start().board), 0)]);
    let mut path = Path::default();
    while let Some(node) = frontier.pop() {
        search.take(&node);
        path.go_to(&node);
        if search.is_goal(&node) {
            search.finish(&mut frontier);
            return Ok(Found::unproven(path.0));
        }
        if node.depth < limit {
            for child in search.expand(&node)? {
                let key = K::pack(&child.board);
                let fate = match depths.get(&key) {
                    None => Fate::Queued,
                    Some(&depth) if child.depth < depth => Fate::Requeued,
                    Some(_) => Fate::Repeated,
                };
                search.note(&child, fate);
                if fate != Fate::Repeated {
                    depths.insert(key, child.depth);
                    frontier.push(child);
                }
            }
        }
        let bytes = table_footprint::<(K, u32)>(depths.len(), depths.capacity());
        search.settle(&mut frontier, bytes + path.0.len())?;
    }
    Err(Limit::Depth)
}
