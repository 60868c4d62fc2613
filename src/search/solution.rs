use super::{Budget, Effort, Found, Limit, Metric, Proof, Route, SolveError, lower_bound_in};
use crate::puzzle::{Direction, Puzzle};

/// A route from a puzzle's start to its goal, and how much is proven about it.
#[derive(Clone, Debug)]
pub struct Solution {
    route: Route,
    metric: Metric,
    cost: usize,
    lower_bound: usize,
    effort: Effort,
}

impl Solution {
    pub(super) fn of(
        puzzle: &Puzzle,
        metric: Metric,
        outcome: Result<Found, Limit>,
        budget: &Budget,
    ) -> Result<Self, SolveError> {
        let found = outcome.map_err(|limit| budget.stopped(limit))?;
        Ok(Self::new(puzzle, metric, found, budget))
    }

    /// A search that proved nothing still has the bound that needs no search.
    pub(super) fn new(puzzle: &Puzzle, metric: Metric, found: Found, budget: &Budget) -> Self {
        let Found { route, proof } = found;
        let cost = metric.cost(puzzle.start(), &route);
        let lower_bound = match proof {
            Proof::Cheapest => cost,
            Proof::Shortest if metric == Metric::Moves => cost,
            Proof::AtLeast(bound) => bound,
            Proof::Shortest | Proof::Nothing => lower_bound_in(metric, puzzle),
        };
        Self { route, metric, cost, lower_bound, effort: budget.effort() }
    }

    /// For a shortest route that took no search.
    pub(super) fn looked_up(route: Route) -> Self {
        let cost = route.len();
        Self { route, metric: Metric::Moves, cost, lower_bound: cost, effort: Effort::default() }
    }

    /// The moves in order, each named by the way the blank goes.
    pub fn moves(&self) -> &[Direction] {
        &self.route
    }

    /// What the route costs in [`Options::metric`](crate::Options::metric): by default, its moves.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// What its cost and its bound are counted in.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// It is proven that no route [costs](Solution::cost) less than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether the route is proven to be a cheapest one: by default, a shortest.
    pub fn is_optimal(&self) -> bool {
        self.lower_bound == self.cost
    }

    /// The effective branching factor: the b for which `generated` = b + b² + … + b^length. `None`
    /// for a route of no moves, or where [`Effort::generated`] is not counted.
    pub fn branching(&self) -> Option<f64> {
        let (generated, _) = self.effort.textbook_counts().filter(|_| !self.route.is_empty())?;
        let generated = generated as f64;
        let length = self.route.len() as f64;
        let mut low = 1.0;
        let mut high = generated.powf(1.0 / length);
        while high - low > 1e-12 {
            let b: f64 = (low + high) / 2.0;
            if b * (b.powf(length) - 1.0) / (b - 1.0) > generated { high = b } else { low = b }
        }
        Some((low * 1e9).round() / 1e9)
    }

    /// What finding it took.
    pub fn effort(&self) -> Effort {
        self.effort
    }
}
