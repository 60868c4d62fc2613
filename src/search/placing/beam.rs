//! A short route for a placing, with no proof: at each depth only the best positions go on.

use super::{
    Par,
    floor::{Floor, Position, Spot},
    trail::Trail,
};
use crate::search::{Budget, Limit};

/// A tile's step takes three to five moves, as the blank goes round it.
const MOVES_A_STEP: usize = 4;

pub fn shorten(
    par: &mut Par,
    start: Position,
    homes: &[Spot],
    floor: &Floor,
    width: usize,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let distances = floor.distances();
    let mut trail = Trail::beginning_at(start);
    let mut layer = vec![start];
    for depth in 1..par.moves() {
        let mut candidates = Vec::new();
        for position in layer.drain(..) {
            budget.expand()?;
            let unseen = floor.successors(position).filter(|(_, next)| trail.depth(next).is_none());
            candidates
                .extend(unseen.map(|(way, next)| (score(&next, homes, &distances), way, next)));
        }
        candidates.sort_by_cached_key(|&(score, ..)| score);
        budget.hold(trail.bytes())?;
        for (score, way, next) in candidates {
            if layer.len() < width && trail.reach(next, depth, way) {
                layer.push(next);
            }
            if score == 0 {
                par.route = trail.route_to(next, floor);
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The tiles' way home, and the blank's way to the nearest that is not there.
fn score(position: &Position, homes: &[Spot], distances: &[Vec<usize>]) -> usize {
    let between = |a: Spot, b: Spot| distances[usize::from(a)][usize::from(b)];
    let away = position.tiles().iter().zip(homes).filter(|(spot, home)| spot != home);
    let steps: usize = away.clone().map(|(&spot, &home)| between(spot, home)).sum();
    let approach = away.map(|(&spot, _)| between(position.blank(), spot)).min();
    MOVES_A_STEP * steps + approach.unwrap_or(0)
}
