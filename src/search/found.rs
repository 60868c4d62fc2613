//! What a search hands back: a route, and what the search itself has proved about it.

use super::Route;

#[derive(Debug)]
pub struct Found {
    pub route: Route,
    pub proof: Proof,
}

#[derive(Clone, Copy, Debug)]
pub enum Proof {
    /// No route costs less.
    Cheapest,
    /// No route has fewer moves, though in another metric one may cost less.
    Shortest,
    /// No route costs less than this.
    AtLeast(usize),
    Nothing,
}

impl Found {
    pub fn shortest(route: Route) -> Self {
        Self { route, proof: Proof::Shortest }
    }

    pub fn cheapest(route: Route) -> Self {
        Self { route, proof: Proof::Cheapest }
    }

    pub fn unproven(route: Route) -> Self {
        Self { route, proof: Proof::Nothing }
    }

    /// Not even the bound that needs no search goes with it, so it is never called shortest.
    pub fn with_no_bound(route: Route) -> Self {
        Self { route, proof: Proof::AtLeast(0) }
    }

    pub fn cheapest_if(is_proven: bool, route: Route) -> Self {
        if is_proven { Self::cheapest(route) } else { Self::unproven(route) }
    }
}
