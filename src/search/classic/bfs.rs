//! Breadth-first search.

use super::{Fate, Observer, Search, frontier::Queue, seen::Seen};
use crate::search::{Blind, Found, Limit, Route, key::Key};

/// Tries all boards one move out, then all two moves out, and so on.
///
/// The route is a shortest one: no board is made before all nearer ones have been, so the goal can
/// be tested for as soon as it is made. Every board met is remembered, in `seen`.
///
/// ```
/// use ninefold::search::{Blind, Budget, Packed, classic::{Hashed, Search, bfs}};
///
/// let puzzle: ninefold::Puzzle = "4 1 3/0 2 5/7 8 6".parse()?;
/// let estimate = Blind;
/// let mut budget = Budget::unlimited();
/// let mut observer = ();
/// let search = Search::new(&puzzle, &estimate, &mut budget, &mut observer);
/// assert_eq!(bfs::<Packed, _>(search, Hashed::<Packed>::default())?.route.len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn bfs<K: Key, O: Observer>(
    mut search: Search<Blind, O>,
    mut seen: impl Seen,
) -> Result<Found, Limit> {
    let mut frontier = Queue::<K>::new(search.start(), O::IS_WATCHING);
    seen.meet(&search.start().board, None);
    while let Some(node) = frontier.pop() {
        search.take(&node);
        if search.is_goal(&node) {
            break; // Only the start can be: any other goal is caught below.
        }
        for child in search.expand(&node)? {
            if !seen.meet(&child.board, child.came_by()) {
                search.note(&child, Fate::Repeated);
            } else if search.is_goal(&child) {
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
    search.finish(&mut frontier);
    Ok(Found::shortest(Route::new()))
}
