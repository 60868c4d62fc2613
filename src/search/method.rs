//! The one description of a search, which [`Options`] are resolved into.

use std::{fmt, num::NonZeroUsize, str::FromStr};

use super::{
    Algorithm, Heuristic, Options, Patterns, Unsuited, Weight,
    classic::{ByRank, Formula},
    options::USUAL_WIDTH,
};
use crate::puzzle::{Fault, InputError, Size};

/// An [`Algorithm`], with the parameters that it takes and no others.
///
/// It parses from `bfs`, `astar:manhattan`, `astar:manhattan:2` (a weight) or `beam:manhattan:5`
/// (a width).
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
    Beam(Heuristic, NonZeroUsize),
    HillClimbing(Heuristic),
    Annealing(Heuristic),
}

impl Method {
    pub fn of(options: &Options) -> Self {
        let Options { algorithm, heuristic, weight, width, .. } = *options;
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
            Algorithm::Beam => Self::Beam(heuristic, width),
            Algorithm::HillClimbing => Self::HillClimbing(heuristic),
            Algorithm::Annealing => Self::Annealing(heuristic),
        }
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
            Self::Beam(..) => Algorithm::Beam,
            Self::HillClimbing(_) => Algorithm::HillClimbing,
            Self::Annealing(_) => Algorithm::Annealing,
        }
    }

    pub fn heuristic(self) -> Option<Heuristic> {
        match self {
            Self::Greedy(heuristic)
            | Self::AStar(heuristic, _)
            | Self::IdaStar(heuristic, _)
            | Self::Beam(heuristic, _)
            | Self::HillClimbing(heuristic)
            | Self::Annealing(heuristic) => Some(heuristic),
            _ => None,
        }
    }

    pub fn weight(self) -> Option<Weight> {
        match self {
            Self::AStar(_, weight) | Self::IdaStar(_, weight) => Some(weight),
            _ => None,
        }
    }

    pub fn width(self) -> Option<NonZeroUsize> {
        if let Self::Beam(_, width) = self { Some(width) } else { None }
    }

    /// The f that it orders or bounds its boards by, if it has one.
    pub fn formula(self) -> Option<Formula> {
        match self {
            Self::AStar(_, weight) | Self::IdaStar(_, weight) => Some(Formula::weighted(weight)),
            Self::Greedy(_) | Self::Beam(..) | Self::HillClimbing(_) | Self::Annealing(_) => {
                Some(Formula::H_ALONE)
            }
            Self::Ucs | Self::Iddfs => Some(Formula::default()),
            _ => None,
        }
    }

    /// Whether it is in `classic/`, and so can be traced.
    pub fn is_classic(self) -> bool {
        !matches!(self, Self::Auto | Self::Human)
    }

    /// Whether it may get stuck.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Beam(..) | Self::HillClimbing(_) | Self::Annealing(_))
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
            width: self.width().unwrap_or(USUAL_WIDTH),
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
        if let Some(width) = self.width() {
            write!(f, " k={width}")?;
        }
        Ok(())
    }
}

impl FromStr for Method {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let not_a_method = || InputError::from(Fault::NotAMethod(text.into()));
        let mut parts = text.splitn(3, ':').map(str::trim);
        let algorithm = parts.next().unwrap_or_default().parse()?;
        let mut options = Options { algorithm, ..Options::default() };
        let plain = Self::of(&options);
        if let Some(name) = parts.next() {
            options.heuristic = name.parse()?;
            plain.heuristic().ok_or_else(not_a_method)?;
        }
        match parts.next() {
            Some(number) if plain.weight().is_some() => options.weight = number.parse()?,
            Some(number) if plain.width().is_some() => {
                options.width = number.parse().map_err(|_| not_a_method())?
            }
            Some(_) => return Err(not_a_method()),
            None => {}
        }
        Ok(Self::of(&options))
    }
}
