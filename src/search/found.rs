//! What a search hands back: a route, and what the search itself has proved about it.

use super::Route;

#[derive(Debug)]
pub struct Found {
    pub route: Route,
    pub proof: Proof,
}

#[derive(Clone, Copy, Debug)]
pub enum Proof {
    /// No route has fewer moves than this.
    AtLeast(usize),
    Nothing,
}

impl Found {
    pub fn shortest(route: Route) -> Self {
        Self { proof: Proof::AtLeast(route.len()), route }
    }

    pub fn unproven(route: Route) -> Self {
        Self { route, proof: Proof::Nothing }
    }

    /// Not even the bound that needs no search goes with it, so it is never called shortest.
    pub fn with_no_bound(route: Route) -> Self {
        Self { route, proof: Proof::AtLeast(0) }
    }

    pub fn shortest_if(is_proven: bool, route: Route) -> Self {
        if is_proven { Self::shortest(route) } else { Self::unproven(route) }
    }
}
