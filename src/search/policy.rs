//! Which method serves which size, and for how long.

use std::time::Duration;

use super::{Metric, heuristic::pattern};
use crate::puzzle::Size;

/// How hard a size is to solve exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Any board is proven within a frame, from a table of them all or by IDA*.
    Instant,
    /// IDA* on pattern tables proves a board, nearly always within seconds.
    Provable,
    /// Beams find short routes, and a proof comes only near the goal.
    Large,
}

/// A table of every board takes milliseconds to build at 9 cells, and ten times that at 10.
const INSTANT_CELLS: usize = 9;
const PROVABLE_CELLS: usize = pattern::MAX_CELLS;

impl Tier {
    pub fn of(size: Size) -> Self {
        match size.cells() {
            cells if cells <= INSTANT_CELLS => Self::Instant,
            cells if cells <= PROVABLE_CELLS => Self::Provable,
            _ => Self::Large,
        }
    }

    /// No tables know what tiles cost, but that of every board.
    pub fn in_metric(metric: Metric, size: Size) -> Self {
        match Self::of(size) {
            Self::Provable if metric == Metric::Tiles => Self::Large,
            tier => tier,
        }
    }

    /// What a search gets unless told otherwise. Where no proof is coming, waiting gains little.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(if self == Self::Large { 2 } else { 60 })
    }

    /// What the search for a hint gets.
    pub fn hint_time_limit(self) -> Duration {
        self.time_limit().min(Duration::from_secs(30))
    }
}
