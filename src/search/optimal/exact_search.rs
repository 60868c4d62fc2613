//! A search that takes one bound at a time, for a caller with other things to try in between.

use std::ops::ControlFlow;

use crate::{
    puzzle::Direction,
    search::{Budget, Limit, Route},
};

/// Is shown each route, and says whether to go on.
pub type Visitor<'a> = dyn FnMut(&[Direction], &Budget) -> ControlFlow<()> + 'a;

pub trait ExactSearch {
    /// No route costs less than this.
    fn bound(&self) -> usize;

    /// Takes in a bound that another search has proved, if it is higher.
    fn raise_to(&mut self, bound: usize);

    /// Shows `visit` routes that cost just the bound: at least one, if there is any.
    fn search(&mut self, budget: &mut Budget, visit: &mut Visitor) -> Result<(), Limit>;

    /// From one cost that a route can have to the next. It is 2 where all have the same parity.
    fn cost_step(&self) -> usize;

    /// Finds a route as cheap as the bound, or proves that there is none and raises it.
    fn deepen(&mut self, budget: &mut Budget) -> Result<Option<Route>, Limit> {
        let mut found = None;
        self.search(budget, &mut |route, _| {
            found = Some(route.to_vec());
            ControlFlow::Break(())
        })?;
        if found.is_none() {
            self.raise_to(self.bound() + self.cost_step());
        }
        Ok(found)
    }

    /// The puzzle must be solvable, or only a limit ends the search.
    fn cheapest(&mut self, budget: &mut Budget) -> Result<Route, Limit> {
        loop {
            if let Some(route) = self.deepen(budget)? {
                return Ok(route);
            }
        }
    }
}
