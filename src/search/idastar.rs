//! Iterative-deepening A*.
//!
//! A depth-first search that gives up a path once its length plus the estimate of the rest passes
//! a bound. If it finds nothing, no route is that short, and the bound goes up. The first route
//! found is thus a shortest one, and the only memory used is the current path.

use super::{
    Limit, Route,
    heuristic::{Estimator, Slide, with_parity},
    limits::Meter,
};
use crate::puzzle::{Board, Cell, Direction, Puzzle};

/// The puzzle must be solvable, or only a limit ends the search.
pub fn idastar<E: Estimator>(
    puzzle: &Puzzle,
    estimator: &E,
    meter: &mut Meter,
) -> Result<Route, Limit> {
    let start = estimator.assess(puzzle.start());
    let exits = puzzle.size().exits();
    let mut bound = with_parity(E::moves(&start), puzzle);
    loop {
        meter.hold(bound * size_of::<(E::State, Direction)>())?;
        let mut dive = Dive { estimator, exits: &exits, board: *puzzle.start(), meter };
        if let Some(mut route) = dive.descend(&start, bound, None)? {
            route.reverse();
            return Ok(route);
        }
        // Every route has the same parity, so no odd step need be tried.
        bound += 2;
    }
}

struct Dive<'a, 'm, E> {
    estimator: &'a E,
    exits: &'a [Vec<(Direction, Cell)>],
    board: Board,
    meter: &'a mut Meter<'m>,
}

impl<E: Estimator> Dive<'_, '_, E> {
    /// Looks for a route of at most `allowance` moves, and returns it last move first.
    fn descend(
        &mut self,
        state: &E::State,
        allowance: usize,
        came_from: Option<Cell>,
    ) -> Result<Option<Route>, Limit> {
        if E::moves(state) == 0 {
            return Ok(Some(Route::new()));
        }
        self.meter.expand()?;
        let blank = self.board.blank();
        for &(direction, cell) in &self.exits[blank] {
            if Some(cell) == came_from {
                continue;
            }
            let slide = Slide::on(&self.board, direction, cell);
            let Some(next) = self.estimator.after(state, &self.board, slide, allowance - 1) else {
                continue;
            };
            self.board.slide_from(cell);
            if let Some(mut route) = self.descend(&next, allowance - 1, Some(blank))? {
                route.push(direction);
                return Ok(Some(route));
            }
            self.board.slide_from(blank);
        }
        Ok(None)
    }
}
