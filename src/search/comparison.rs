//! Setting methods side by side: which ones, how each is measured, and how it stands.

use super::{Effort, Limit, Method, Options, Solution, SolveError, solve};
use crate::puzzle::Puzzle;

/// From the blindest to the best informed, in as many lines as a small screen has.
const COMPARED: &str = "bfs-set,bfs-hash,bfs-cantor,dfs,ucs,bidirectional,iddfs,greedy:manhattan,\
    astar:misplaced,astar:euclidean,astar:manhattan,astar:manhattan:2,astar:linear-conflict,\
    astar:pattern,idastar:misplaced,idastar:manhattan,idastar:linear-conflict,idastar:pattern,auto";

impl Method {
    /// Those that are compared unless others are asked for.
    pub fn all() -> Vec<Self> {
        COMPARED.split(',').map(|name| name.parse().expect("each is a method")).collect()
    }

    /// Makes its tables, so that they are no part of any search's time.
    pub fn prepare(self, puzzle: &Puzzle, limits: &Options) -> Result<(), SolveError> {
        puzzle.check_parity()?;
        let options = Options { time_limit: None, ..self.options(limits) };
        solve(&Puzzle::solved(*puzzle.goal()), &options).map(drop)
    }

    /// Solves with its tables made beforehand.
    pub fn measure(self, puzzle: &Puzzle, limits: &Options) -> Result<Solution, SolveError> {
        self.prepare(puzzle, limits)?;
        solve(puzzle, &self.options(limits))
    }
}

/// One method of a comparison.
#[derive(Clone, Debug)]
pub struct Row {
    pub method: Method,
    pub result: Standing,
    pub effort: Option<Effort>,
    pub branching: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    Running,
    Route {
        cost: usize,
        is_proven: bool,
    },
    OutOfMemory,
    OutOfTime,
    /// It ended by its own rules, with no route.
    GaveUp,
    Unsuited,
    Failed,
}

impl Row {
    pub fn waiting(method: Method) -> Self {
        Self { method, result: Standing::Waiting, effort: None, branching: None }
    }

    pub fn finished(method: Method, outcome: &Result<Solution, SolveError>) -> Self {
        let (result, effort) = match outcome {
            Ok(found) => {
                let cost = found.cost();
                let is_proven = found.is_optimal();
                (Standing::Route { cost, is_proven }, Some(found.effort()))
            }
            Err(SolveError::Stopped {
                limit: Limit::Memory | Limit::SystemMemory | Limit::Tables,
                effort,
            }) => (Standing::OutOfMemory, Some(*effort)),
            Err(SolveError::Stopped { limit, effort }) if limit.is_the_methods_own() => {
                (Standing::GaveUp, Some(*effort))
            }
            Err(SolveError::Stopped { effort, .. }) => (Standing::OutOfTime, Some(*effort)),
            Err(_) => (Standing::Unsuited, None),
        };
        Self {
            method,
            result,
            effort,
            branching: outcome.as_ref().ok().and_then(Solution::branching),
        }
    }
}
