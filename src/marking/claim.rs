//! What is asked of a program, and what it claims about a board.

use crate::{
    puzzle::Puzzle,
    reading::routes::{Route, RouteError},
    search::Metric,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expect {
    #[default]
    RouteOrLength,
    Route,
    Length,
    Solvability,
    Estimate,
}

/// How answers are read and marked.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub expect: Expect,
    pub metric: Metric,
    pub allows_any_length: bool,
    pub blank: Option<String>,
    /// What this program prints for a board with no solution, besides the usual words.
    pub unsolvable: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// With the number of moves that it is said to have.
    Route(Box<Route>, Option<usize>),
    /// Or the cost, in another metric than moves.
    Length(usize),
    Solvable,
    Unsolvable,
    Estimate(f64),
    /// With the route reader's cause, if it found something like a route.
    Nothing(Option<RouteError>),
}

impl Claim {
    /// A route also says how far the goal is, and either says that there is a solution.
    pub(super) fn into_expected(self, puzzle: &Puzzle, rules: &Rules) -> Self {
        let is_at_goal = puzzle.start() == puzzle.goal();
        match (rules.expect, self) {
            (Expect::Solvability, Self::Length(0)) if !is_at_goal => Self::Unsolvable,
            (Expect::Solvability, Self::Length(_) | Self::Route(..)) => Self::Solvable,
            (Expect::Length, Self::Route(route, _)) if route.solves(puzzle) => {
                Self::Length(rules.metric.cost(puzzle.start(), &route.moves))
            }
            (_, claim) => claim,
        }
    }

    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Route(route, _) => Some(route),
            _ => None,
        }
    }
}
