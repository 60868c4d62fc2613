//! Lists every cheapest route, on several threads: each takes the routes that begin in one way.

use std::{
    iter::StepBy,
    num::NonZeroUsize,
    ops::{ControlFlow, RangeFrom},
};

use super::{relay, walk::ALPHABETICAL};
use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{Budget, Limit, Route},
};

/// Is shown each route, and says whether to go on.
pub type Visitor<'a> = dyn FnMut(&[Direction], &Budget) -> ControlFlow<()> + 'a;

/// A search that finds every route of a cost, in the alphabetical order of their letters.
pub trait EveryRoute: Sync {
    /// Those that a route may have, lowest first.
    fn costs(&self) -> StepBy<RangeFrom<usize>>;

    /// Shows `visit` those that begin with `opening`. It must be known that none costs less.
    fn each_route(
        &self,
        cost: usize,
        opening: &[Direction],
        budget: &mut Budget,
        visit: &mut Visitor,
    ) -> Result<(), Limit>;
}

/// Tries each cost until one has routes, and shows them to `visit`. The puzzle must be solvable.
pub fn list_cheapest(
    search: &dyn EveryRoute,
    puzzle: &Puzzle,
    threads: NonZeroUsize,
    budget: &mut Budget,
    visit: &mut Visitor,
) -> Result<(), Limit> {
    let mut has_route = false;
    for cost in search.costs() {
        let visit = &mut |route: &[Direction], budget: &Budget| -> ControlFlow<()> {
            has_route = true;
            visit(route, budget)
        };
        match relay::parts_wanted(threads, budget) {
            Some(count) => {
                let openings = openings(puzzle, count);
                let work: &relay::Work =
                    &|part, budget, visit| search.each_route(cost, &openings[part], budget, visit);
                relay::in_order(threads, openings.len(), work, budget, visit)?;
            }
            None => search.each_route(cost, &[], budget, visit)?,
        }
        if has_route {
            break;
        }
    }
    Ok(())
}

/// Every way to begin, in alphabetical order: long enough that there are `count`, or ending at the goal.
fn openings(puzzle: &Puzzle, count: usize) -> Vec<Route> {
    let mut openings: Vec<(Route, Board)> = vec![(Route::new(), *puzzle.start())];
    while openings.len() < count && openings.iter().any(|(_, board)| board != puzzle.goal()) {
        for (opening, board) in std::mem::take(&mut openings) {
            if board == *puzzle.goal() {
                openings.push((opening, board));
                continue;
            }
            for way in
                ALPHABETICAL.into_iter().filter(|way| opening.last() != Some(&way.opposite()))
            {
                if let Some(next) = board.moved(way) {
                    openings.push(([&opening[..], &[way]].concat(), next));
                }
            }
        }
    }
    openings.into_iter().map(|(opening, _)| opening).collect()
}
