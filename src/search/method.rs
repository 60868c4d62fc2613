//! The methods that a comparison runs.

use std::fmt;

use strum::VariantArray;

use super::{Algorithm, Heuristic, Options, Solution, SolveError, solve};
use crate::puzzle::Puzzle;

/// An algorithm, with its heuristic if it takes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub heuristic: Option<Heuristic>,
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
        let mut methods: Vec<Self> = Algorithm::VARIANTS.iter().flat_map(with_each).collect();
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

    /// How it works, in a sentence.
    pub fn summary(self) -> String {
        let algorithm = match self.algorithm {
            Algorithm::BfsSet => {
                "Tries every board 1 move out, then 2, and so on; remembers them in an ordered set."
            }
            Algorithm::BfsHash => {
                "Tries every board 1 move out, then 2, and so on; remembers them in a hash table."
            }
            Algorithm::BfsCantor => {
                "Tries every board 1 move out, then 2, and so on; marks them in an array, by rank."
            }
            Algorithm::Bidirectional => {
                "Searches breadth first from the start and from the goal until the two meet."
            }
            Algorithm::Iddfs => {
                "Tries every path of 1 move, then 2, and so on; remembers nothing but the path."
            }
            Algorithm::AStar => {
                "Always expands the board with the fewest moves made plus estimated."
            }
            Algorithm::IdaStar => {
                "Goes depth first, and drops a path once moves made plus estimated pass a bound."
            }
            Algorithm::Auto => {
                "Reads a small board's route from a table of them all; uses IDA* and a beam above that."
            }
        };
        let estimate = match self.heuristic {
            None => "",
            Some(Heuristic::Misplaced) => " Estimate: the tiles away from home.",
            Some(Heuristic::Manhattan) => " Estimate: the tiles' distances from home.",
            Some(Heuristic::LinearConflict) => {
                " Estimate: those distances, plus 2 a tile that must step aside."
            }
            Some(Heuristic::Pattern) => " Estimate: exact costs for groups of tiles, from tables.",
        };
        format!("{algorithm}{estimate}")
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
