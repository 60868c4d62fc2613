//! A search that takes one bound at a time, for a caller with other things to try in between.

use crate::search::{Limit, Route, budget::Budget};

pub trait ExactSearch {
    /// No route costs less than this.
    fn first_bound(&self) -> usize;

    /// From one cost that a route can have to the next. It is 2 where all have the same parity.
    fn cost_step(&self) -> usize;

    /// A route that costs `bound`, if there is one. It must be known that none costs less.
    fn route_within(&mut self, bound: usize, budget: &mut Budget) -> Result<Option<Route>, Limit>;

    /// The puzzle must be solvable, or only a limit ends the search.
    fn cheapest(&mut self, budget: &mut Budget) -> Result<Route, Limit> {
        let mut bound = self.first_bound();
        loop {
            if let Some(route) = self.route_within(bound, budget)? {
                return Ok(route);
            }
            bound += self.cost_step();
        }
    }
}
