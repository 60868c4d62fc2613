//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983).

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Fate, Formula, Search, frontier::Stack, node::Path};
use crate::{
    puzzle::Board,
    search::{Estimator, Found, Limit},
};

const HOTTEST: f64 = 2.0;
const COLDEST: f64 = 0.25;
/// The share of the temperature that is left after a step.
const COOLING: f64 = 0.99995;

/// Tries one move at random. It makes the move if h does not rise, and otherwise with the chance
/// e^(-rise / T). The temperature T falls at each step, so it grows ever more like hill climbing.
///
/// Its route is every move that it made, detours and all, so it proves nothing. Once it is cold it
/// is stuck, which bounds its time and memory. The same seed makes the same moves.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Annealing;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert!(solution.moves().len() >= 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn annealing(mut search: Search<impl Estimator>, seed: u64) -> Result<Found, Limit> {
    search.formula = Formula::H_ALONE;
    // Only the raw stream is used, since rand's ranges may change between its releases.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut temperature = HOTTEST;
    let mut frontier = Stack::<Board, _>::new(search.start());
    let mut path = Path::default();
    while let Some(node) = frontier.pop() {
        search.take(&node);
        path.go_to(&node);
        if search.is_goal(&node) {
            search.finish(&mut frontier);
            return Ok(Found::with_no_bound(path.0));
        }
        if temperature >= COLDEST {
            let children = Vec::from_iter(search.expand(&node)?);
            let child = children[(random.next_u64() % children.len() as u64) as usize];
            let rise = search.h(&child) - search.h(&node);
            if rise <= 0.0 || fraction(random.next_u64()) < (-rise / temperature).exp() {
                search.note(&child, Fate::Queued);
                frontier.push(child);
            } else {
                search.note(&child, Fate::Rejected);
                frontier.push(node);
            }
        }
        temperature *= COOLING;
        search.settle(&mut frontier, path.0.len())?;
    }
    Err(Limit::Stuck)
}

/// From 0 up to 1.
fn fraction(bits: u64) -> f64 {
    bits as f64 / 2.0_f64.powi(64)
}
