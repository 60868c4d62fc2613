//! The one description of a search, which [`Options`] are resolved into.

use std::{fmt, str::FromStr};

use super::{
    Algorithm, Heuristic, Options, Patterns, Unsuited, Weight,
    classic::{ByRank, Formula},
};
use crate::puzzle::{Fault, InputError, Size};

/// An [`Algorithm`], with the parameters that it takes and no others.
///
/// It parses from `bfs`, `astar:manhattan` or `astar:manhattan:2`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Auto,
    Human,
    /// The same search as `BfsHash`, under the name that it was asked for by.
    Bfs,
    BfsSet,
    BfsHash,
    BfsCantor,
    Dfs,
    Ucs,
    Bidirectional,
    Iddfs,
    Greedy(Heuristic),
    AStar(Heuristic, Weight),
    IdaStar(Heuristic, Weight),
}

impl Method {
    pub fn new(algorithm: Algorithm, heuristic: Heuristic, weight: Weight) -> Self {
        match algorithm {
            Algorithm::Auto => Self::Auto,
            Algorithm::Human => Self::Human,
            Algorithm::Bfs => Self::Bfs,
            Algorithm::BfsSet => Self::BfsSet,
            Algorithm::BfsHash => Self::BfsHash,
            Algorithm::BfsCantor => Self::BfsCantor,
            Algorithm::Dfs => Self::Dfs,
            Algorithm::Ucs => Self::Ucs,
            Algorithm::Bidirectional => Self::Bidirectional,
            Algorithm::Iddfs => Self::Iddfs,
            Algorithm::Greedy => Self::Greedy(heuristic),
            Algorithm::AStar => Self::AStar(heuristic, weight),
            Algorithm::IdaStar => Self::IdaStar(heuristic, weight),
        }
    }

    pub fn of(options: &Options) -> Self {
        Self::new(options.algorithm, options.heuristic, options.weight)
    }

    pub fn algorithm(self) -> Algorithm {
        match self {
            Self::Auto => Algorithm::Auto,
            Self::Human => Algorithm::Human,
            Self::Bfs => Algorithm::Bfs,
            Self::BfsSet => Algorithm::BfsSet,
            Self::BfsHash => Algorithm::BfsHash,
            Self::BfsCantor => Algorithm::BfsCantor,
            Self::Dfs => Algorithm::Dfs,
            Self::Ucs => Algorithm::Ucs,
            Self::Bidirectional => Algorithm::Bidirectional,
            Self::Iddfs => Algorithm::Iddfs,
            Self::Greedy(_) => Algorithm::Greedy,
            Self::AStar(..) => Algorithm::AStar,
            Self::IdaStar(..) => Algorithm::IdaStar,
        }
    }

    pub fn heuristic(self) -> Option<Heuristic> {
        match self {
            Self::Greedy(heuristic) | Self::AStar(heuristic, _) | Self::IdaStar(heuristic, _) => {
                Some(heuristic)
            }
            Self::Auto
            | Self::Human
            | Self::Bfs
            | Self::BfsSet
            | Self::BfsHash
            | Self::BfsCantor
            | Self::Dfs
            | Self::Ucs
            | Self::Bidirectional
            | Self::Iddfs => None,
        }
    }

    pub fn weight(self) -> Option<Weight> {
        match self {
            Self::AStar(_, weight) | Self::IdaStar(_, weight) => Some(weight),
            Self::Auto
            | Self::Human
            | Self::Bfs
            | Self::BfsSet
            | Self::BfsHash
            | Self::BfsCantor
            | Self::Dfs
            | Self::Ucs
            | Self::Bidirectional
            | Self::Iddfs
            | Self::Greedy(_) => None,
        }
    }

    /// The f that it orders or bounds its boards by, if it has one.
    pub fn formula(self) -> Option<Formula> {
        match self {
            Self::AStar(_, weight) | Self::IdaStar(_, weight) => Some(Formula::weighted(weight)),
            Self::Greedy(_) => Some(Formula::H_ALONE),
            Self::Ucs | Self::Iddfs => Some(Formula::default()),
            Self::Auto
            | Self::Human
            | Self::Bfs
            | Self::BfsSet
            | Self::BfsHash
            | Self::BfsCantor
            | Self::Dfs
            | Self::Bidirectional => None,
        }
    }

    /// Whether it is in `classic/`, and so can be traced.
    pub fn is_classic(self) -> bool {
        !matches!(self, Self::Auto | Self::Human)
    }

    pub fn is_breadth_first(self) -> bool {
        matches!(
            self,
            Self::Bfs | Self::BfsSet | Self::BfsHash | Self::BfsCantor | Self::Bidirectional
        )
    }

    pub fn takes_a_depth_limit(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs)
    }

    /// This method, within those limits.
    pub fn options(self, limits: &Options) -> Options {
        Options {
            algorithm: self.algorithm(),
            heuristic: self.heuristic().unwrap_or_default(),
            weight: self.weight().unwrap_or_default(),
            ..limits.clone()
        }
    }

    /// Fails if it cannot serve boards of this size.
    pub fn check_size(self, size: Size) -> Result<(), Unsuited> {
        let cells = size.cells();
        if self == Self::BfsCantor && cells > ByRank::MAX_CELLS {
            Err(Unsuited::Permutations { cells, most: ByRank::MAX_CELLS })
        } else if self.heuristic() == Some(Heuristic::Pattern) {
            Patterns::check_size(size)
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.algorithm())?;
        if let Some(heuristic) = self.heuristic() {
            write!(f, " {heuristic}")?;
        }
        if let Some(weight) = self.weight().filter(|&weight| weight != Weight::ONE) {
            write!(f, " ×{weight}")?;
        }
        Ok(())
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
        let has_idle_heuristic = heuristic.is_some() && method.heuristic().is_none();
        let has_idle_weight = weight.is_some() && method.weight().is_none();
        if has_idle_heuristic || has_idle_weight {
            return Err(Fault::NotAMethod(text.into()).into());
        }
        Ok(method)
    }
}
