//! The methods that a comparison runs.

use std::fmt;

use strum::VariantArray;

use super::{
    Algorithm, Heuristic, Options, Solution, SolveError, classic::ByRank, heuristic::pattern, solve,
};
use crate::puzzle::{Puzzle, Size};

/// An algorithm, with its heuristic if it takes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub heuristic: Option<Heuristic>,
}

/// A board has more cells than a method can serve.
#[derive(Clone, Copy, Debug)]
pub enum Unsuited {
    Permutations { cells: usize, most: usize },
    Tables { cells: usize, most: usize },
}

impl Method {
    pub fn new(algorithm: Algorithm, heuristic: Heuristic) -> Self {
        let is_informed = matches!(algorithm, Algorithm::AStar | Algorithm::IdaStar);
        Self { algorithm, heuristic: is_informed.then_some(heuristic) }
    }

    /// From the blindest to the best informed.
    pub fn all() -> Vec<Self> {
        let with_each = |&algorithm| {
            Heuristic::VARIANTS.iter().map(move |&heuristic| Self::new(algorithm, heuristic))
        };
        let searches = Algorithm::VARIANTS.iter().filter(|&&kind| kind != Algorithm::Human);
        let mut methods: Vec<Self> = searches.flat_map(with_each).collect();
        methods.dedup();
        methods
    }

    /// Solves with this method's tables made beforehand, so that only the search is measured.
    pub fn measure(self, puzzle: &Puzzle, limits: &Options) -> Result<Solution, SolveError> {
        puzzle.check_parity()?;
        let heuristic = self.heuristic.unwrap_or_default();
        let options = Options { algorithm: self.algorithm, heuristic, ..limits.clone() };
        solve(
            &puzzle.starting_at(*puzzle.goal()),
            &Options { time_limit: None, ..options.clone() },
        )?;
        solve(puzzle, &options)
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
        match self.heuristic {
            Some(heuristic) => f.pad(&format!("{} {heuristic}", self.algorithm)),
            None => self.algorithm.fmt(f),
        }
    }
}
