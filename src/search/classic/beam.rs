//! Beam search (Lowerre, 1976). `auto` runs a tuned form of it: see `approximate/beam.rs`.

use std::num::NonZeroUsize;

use super::{
    Fate, Formula, Search,
    layers::Layers,
    seen::{Hashed, Seen},
};
use crate::search::{Estimator, Found, Limit, key::Key};

/// Searches breadth first, but keeps only the `width` boards of lowest h at each depth.
///
/// It remembers the boards that it has kept, so it never goes in circles, and forgets the rest, so
/// its memory grows only as width times depth. It may drop every shortest route, and so proves
/// nothing. It is stuck if a whole depth has no new child.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Beam;
/// options.width = 2.try_into()?;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn beam<K: Key>(
    mut search: Search<impl Estimator>,
    width: NonZeroUsize,
) -> Result<Found, Limit> {
    search.formula = Formula::H_ALONE;
    let mut frontier = Layers::<K, _>::new(search.start(), width);
    let mut seen = Hashed::<K>::default();
    seen.meet(&search.start().board, None);
    while let Some(node) = frontier.pop() {
        search.take(&node);
        if search.is_goal(&node) {
            search.finish(&mut frontier);
            return Ok(Found::with_no_bound(seen.route_to(&node.board)));
        }
        for child in search.expand(&node)? {
            if !seen.meet(&child.board, child.came_by()) {
                search.note(&child, Fate::Repeated);
                continue;
            }
            let dropped = frontier.offer(child, search.h(&child));
            if let Some(board) = &dropped {
                seen.remove(board);
            }
            let is_kept = dropped != Some(K::pack(&child.board));
            search.note(&child, if is_kept { Fate::Queued } else { Fate::Rejected });
        }
        search.settle(&mut frontier, seen.bytes())?;
    }
    Err(Limit::Stuck)
}
