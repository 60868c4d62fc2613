//! Steepest-ascent hill climbing (Russell and Norvig, section 4.1.1).

use super::{Fate, Formula, Search, frontier::Stack, node::Path};
use crate::{
    puzzle::Board,
    search::{Estimator, Found, Limit},
};

/// Always moves to the child with the lowest h, and is stuck where none is lower than its parent.
///
/// It never looks back, so it remembers only its path. It may find no route, and proves nothing of
/// one that it finds. h falls at every step, so it soon ends.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::HillClimbing;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hill_climbing(mut search: Search<impl Estimator>) -> Result<Found, Limit> {
    search.formula = Formula::H_ALONE;
    let mut frontier = Stack::<Board, _>::new(search.start());
    let mut path = Path::default();
    while let Some(node) = frontier.pop() {
        search.take(&node);
        path.go_to(&node);
        if search.is_goal(&node) {
            search.finish(&mut frontier);
            return Ok(Found::with_no_bound(path.0));
        }
        let children = Vec::from_iter(search.expand(&node)?);
        let mut best = node;
        for child in &children {
            if search.h(child) < search.h(&best) {
                best = *child;
            }
        }
        for child in children {
            if child.board == best.board {
                search.note(&child, Fate::Queued);
                frontier.push(child);
            } else {
                search.note(&child, Fate::Rejected);
            }
        }
        search.settle(&mut frontier, path.0.len())?;
    }
    Err(Limit::Stuck)
}
