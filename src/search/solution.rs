use super::{Effort, Limit, Route};
use crate::puzzle::{Direction, Unsolvable};

/// A route from a puzzle's start to its goal, and how much is proven about it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) route: Route,
    pub(super) lower_bound: usize,
    pub(super) effort: Effort,
}

impl Solution {
    /// The moves in order, each named by the way the blank goes.
    pub fn moves(&self) -> &[Direction] {
        &self.route
    }

    /// It is proven that no route has fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether the route is proven to be a shortest one.
    pub fn is_optimal(&self) -> bool {
        self.lower_bound == self.route.len()
    }

    /// What finding it took.
    pub fn effort(&self) -> Effort {
        self.effort
    }
}

/// Why a search gave no route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// No route exists.
    Unsolvable(Unsolvable),
    /// A limit came first.
    Stopped {
        /// Which one.
        limit: Limit,
        /// The work done until then.
        effort: Effort,
    },
    /// The method cannot serve a board of this size. The text says why.
    Unsuited(String),
}

impl From<Unsolvable> for SolveError {
    fn from(reason: Unsolvable) -> Self {
        Self::Unsolvable(reason)
    }
}
