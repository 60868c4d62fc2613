//! Lists every cheapest route, on several threads: each takes the routes that begin in one way.

use std::{num::NonZeroUsize, ops::ControlFlow};

use super::{
    exact_search::{ExactSearch, Visitor},
    relay,
    walk::ALPHABETICAL,
};
use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{Budget, Limit, Route},
};

/// A search that finds every route of its bound, in the alphabetical order of their letters.
pub trait EveryRoute: ExactSearch + Sync {
    /// Shows `visit` those that begin with `opening`.
    fn search_after(
        &self,
        opening: &[Direction],
        budget: &mut Budget,
        visit: &mut Visitor,
    ) -> Result<(), Limit>;
}

/// Raises the bound until it has routes, and shows them to `visit`. The puzzle must be solvable.
pub fn list_cheapest(
    search: &mut dyn EveryRoute,
    puzzle: &Puzzle,
    threads: NonZeroUsize,
    budget: &mut Budget,
    visit: &mut Visitor,
) -> Result<(), Limit> {
    let mut has_route = false;
    while !has_route {
        let visit = &mut |route: &[Direction], budget: &Budget| -> ControlFlow<()> {
            has_route = true;
            visit(route, budget)
        };
        match relay::parts_wanted(threads, budget) {
            Some(count) => {
                let openings = openings(puzzle, count);
                let work: &relay::Work =
                    &|part, budget, visit| search.search_after(&openings[part], budget, visit);
                relay::in_order(threads, openings.len(), work, budget, visit)?;
            }
            None => search.search(budget, visit)?,
        }
        search.raise_to(search.bound() + search.cost_step());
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
