//! The methods that a comparison runs.

use std::{fmt, str::FromStr};

use super::{
    Algorithm, Heuristic, Options, Solution, SolveError, Weight, classic::ByRank,
    heuristic::pattern, solve,
};
use crate::puzzle::{Fault, InputError, Puzzle, Size};

/// An algorithm, with its heuristic and its weight if it takes them.
///
/// It parses from `bfs`, `astar:manhattan` or `astar:manhattan:2`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub heuristic: Option<Heuristic>,
    pub weight: Option<Weight>,
}

/// From the blindest to the best informed, in as many lines as a small screen has.
const COMPARED: &str = "bfs-set,bfs-hash,bfs-cantor,dfs,ucs,bidirectional,iddfs,greedy:manhattan,\
    astar:misplaced,astar:euclidean,astar:manhattan,astar:manhattan:2,astar:linear-conflict,\
    astar:pattern,idastar:misplaced,idastar:manhattan,idastar:linear-conflict,idastar:pattern,auto";

/// A board has more cells than a method can serve.
#[derive(Clone, Copy, Debug)]
pub enum Unsuited {
    Permutations { cells: usize, most: usize },
    Tables { cells: usize, most: usize },
}

impl Method {
    pub fn new(algorithm: Algorithm, heuristic: Heuristic, weight: Weight) -> Self {
        let is_weighted = matches!(algorithm, Algorithm::AStar | Algorithm::IdaStar);
        let is_informed = is_weighted || algorithm == Algorithm::Greedy;
        Self {
            algorithm,
            heuristic: is_informed.then_some(heuristic),
            weight: is_weighted.then_some(weight),
        }
    }

    pub fn of(options: &Options) -> Self {
        Self::new(options.algorithm, options.heuristic, options.weight)
    }

    /// Those that are compared unless others are asked for.
    pub fn all() -> Vec<Self> {
        COMPARED.split(',').map(|name| name.parse().expect("each is a method")).collect()
    }

    /// This method, within those limits.
    pub fn options(self, limits: &Options) -> Options {
        let (heuristic, weight) =
            (self.heuristic.unwrap_or_default(), self.weight.unwrap_or_default());
        Options { algorithm: self.algorithm, heuristic, weight, ..limits.clone() }
    }

    /// Whether it is in `classic/`, and so can be traced.
    pub fn is_classic(self) -> bool {
        !matches!(self.algorithm, Algorithm::Auto | Algorithm::Human)
    }

    /// Whether a route that it finds is for that reason a shortest one.
    pub fn is_exact(self) -> bool {
        !matches!(self.algorithm, Algorithm::Dfs | Algorithm::Greedy | Algorithm::Human)
            && self.weight <= Some(Weight::ONE)
    }

    /// Whether it orders or bounds its boards by some f.
    pub fn has_f(self) -> bool {
        self.heuristic.is_some() || matches!(self.algorithm, Algorithm::Ucs | Algorithm::Iddfs)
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

    /// Fails if it cannot serve boards of this size.
    pub fn check_size(self, size: Size) -> Result<(), Unsuited> {
        let cells = size.cells();
        if self.algorithm == Algorithm::BfsCantor && cells > ByRank::MAX_CELLS {
            Err(Unsuited::Permutations { cells, most: ByRank::MAX_CELLS })
        } else if self.heuristic == Some(Heuristic::Pattern) && cells > pattern::MAX_CELLS {
            Err(Unsuited::Tables { cells, most: pattern::MAX_CELLS })
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.algorithm)?;
        self.heuristic.iter().try_for_each(|heuristic| write!(f, " {heuristic}"))?;
        let weight = self.weight.filter(|&weight| weight != Weight::ONE);
        weight.iter().try_for_each(|weight| write!(f, " ×{weight}"))
    }
}

impl FromStr for Method {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut parts = text.splitn(3, ':').map(str::trim);
        let algorithm = parts.next().unwrap_or_default().parse()?;
        let heuristic = parts.next().map(str::parse).transpose()?;
        let weight = parts.next().map(str::parse).transpose()?;
        let method =
            Self::new(algorithm, heuristic.unwrap_or_default(), weight.unwrap_or_default());
        let is_all_used = heuristic.is_some() <= method.heuristic.is_some()
            && weight.is_some() <= method.weight.is_some();
        if is_all_used { Ok(method) } else { Err(Fault::NotAMethod(text.into()).into()) }
    }
}
