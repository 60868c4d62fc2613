//! A* over positions, which raises a par's lower bound until it meets a route.

use super::{
    Par,
    floor::{Floor, Position},
    trail::Trail,
};
use crate::search::{Budget, Limit};

/// The estimate must be consistent, and zero only where the tiles are home.
pub fn prove(
    par: &mut Par,
    start: Position,
    floor: &Floor,
    estimate: impl Fn(&Position) -> usize,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let mut trail = Trail::beginning_at(start);
    // By f. A position that cannot beat the route in hand has no place here.
    let mut open = vec![Vec::new(); par.moves()];
    if let Some(first) = open.get_mut(estimate(&start)) {
        first.push((start, 0));
    }
    for f in 0..open.len() {
        par.lower_bound = par.lower_bound.max(f);
        while let Some((position, depth)) = open[f].pop() {
            if trail.depth(&position) != Some(depth) {
                continue;
            }
            if depth == f {
                par.route = trail.route_to(position, floor);
                return Ok(());
            }
            budget.expand()?;
            budget.hold(trail.bytes())?;
            for (way, next) in floor.successors(position) {
                if let Some(waiting) = open.get_mut(depth + 1 + estimate(&next))
                    && trail.reach(next, depth + 1, way)
                {
                    waiting.push((next, depth + 1));
                }
            }
        }
        open[f] = Vec::new();
    }
    par.lower_bound = par.moves();
    Ok(())
}
