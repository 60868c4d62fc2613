//! Why a search gives no route.

use std::{error::Error, fmt};

use super::Effort;
use crate::puzzle::Unsolvable;

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The time limit passed.
    Time,
    /// Going on would have passed the memory limit.
    Memory,
    /// [`Cancel::cancel`](crate::Cancel::cancel) was called.
    Cancelled,
    /// The pattern tables could not be built: the system had no memory or no thread for them.
    Tables,
    /// The system had no more memory to give, though the memory limit was not reached.
    SystemMemory,
    /// No route is within [`Options::depth_limit`](crate::Options::depth_limit).
    Depth,
    /// A local search had nowhere left to go, though a route exists.
    Stuck,
}

impl Limit {
    /// Whether the method ended by its own rules, so that more time or memory would not help.
    pub(crate) fn is_the_methods_own(self) -> bool {
        matches!(self, Self::Depth | Self::Stuck)
    }
}

/// A board has more cells than a method can serve.
#[derive(Clone, Copy, Debug)]
pub enum Unsuited {
    Permutations { cells: usize, most: usize },
    Tables { cells: usize, most: usize },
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

impl From<Unsuited> for SolveError {
    fn from(reason: Unsuited) -> Self {
        Self::Unsuited(reason.to_string())
    }
}

impl Error for Limit {}
impl Error for SolveError {}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "the time limit was reached",
            Self::Memory => "the memory limit was reached",
            Self::SystemMemory => "the system had no more memory",
            Self::Cancelled => "the search was cancelled",
            Self::Depth => "the depth limit was reached with no route",
            Self::Stuck => "the local search got stuck",
            Self::Tables => "the system had no room to build the pattern tables",
        })
    }
}

impl fmt::Display for Unsuited {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Permutations { cells, most } => write!(
                f,
                "bfs-cantor needs a byte for each of the {cells}! permutations; it serves up to \
                 {most} cells"
            ),
            Self::Tables { cells, most } => {
                write!(f, "pattern tables serve up to {most} cells, and this board has {cells}")
            }
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unsolvable(reason) => reason.fmt(f),
            Self::Stopped { limit: Limit::Tables, .. } => Limit::Tables.fmt(f),
            Self::Stopped { limit, effort } => {
                write!(f, "{limit} after {} boards", effort.expanded)
            }
            Self::Unsuited(reason) => f.write_str(reason),
        }
    }
}
