//! Iterative-deepening A* (Korf, 1985). Hints run a tuned form of it: see `optimal/idastar.rs`.

use super::{Fate, Formula, Search, frontier::Stack, node::Path};
use crate::{
    puzzle::Board,
    search::{Estimator, Found, Limit, Weight},
};

/// Searches depth first, dropping any board whose f = g + h is over a bound. If that finds nothing,
/// it starts over with the bound raised to the lowest f that was dropped.
///
/// If h is admissible (never too high), the route is a cheapest one: a round that fails proves that
/// no route is within its bound. It remembers only one path and the boards beside it.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::IdaStar;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn idastar(mut search: Search<impl Estimator>, weight: Weight) -> Result<Found, Limit> {
    search.formula = Formula::weighted(weight);
    let mut lowest_dropped = search.f(&search.start());
    loop {
        // A cost is a whole number, even where h is not.
        let bound = lowest_dropped.ceil();
        lowest_dropped = f64::INFINITY;
        search.begin_round(bound);
        let mut frontier = Stack::<Board, _>::new(search.start());
        let mut path = Path::default();
        while let Some(node) = frontier.pop() {
            search.take(&node);
            path.go_to(&node);
            if search.is_goal(&node) {
                search.finish(&mut frontier);
                return Ok(Found::cheapest_if(search.never_overestimates(weight), path.0));
            }
            for child in search.expand_onward(&node)? {
                if search.f(&child) <= bound {
                    search.note(&child, Fate::Queued);
                    frontier.push(child);
                } else {
                    search.note(&child, Fate::OverBound);
                    lowest_dropped = lowest_dropped.min(search.f(&child));
                }
            }
            search.settle(&mut frontier, path.0.len())?;
        }
    }
}
