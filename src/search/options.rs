use std::{num::NonZeroUsize, path::PathBuf, str::FromStr, time::Duration};

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Cancel, GoalTest, Metric, Order, Weight};
use crate::puzzle::{InputError, by_name};

/// A way to search.
///
/// [`Solution::is_optimal`](crate::Solution::is_optimal) tells whether its route is proven shortest.
///
/// It displays as, and parses from, its name on the command line, such as `bfs-hash`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search that remembers boards in an ordered set.
    BfsSet,
    /// Breadth-first search that remembers boards in a hash table.
    BfsHash,
    /// Breadth-first search that remembers boards in an array, by Cantor rank. Up to 12 cells.
    BfsCantor,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// Iterative-deepening depth-first search.
    Iddfs,
    /// A* on a priority queue.
    #[strum(serialize = "astar")]
    AStar,
    /// Iterative-deepening A*.
    #[strum(serialize = "idastar")]
    IdaStar,
    /// The fastest way for the board. When a limit comes before a proof, the best route found.
    #[default]
    Auto,
    /// The way that a person solves, a line at a time. It proves nothing, and is instant at any size.
    Human,
    /// Breadth-first search: another name for [`Algorithm::BfsHash`].
    Bfs,
    /// Depth-first search that remembers every board. Its routes are very long.
    Dfs,
    /// Uniform-cost search.
    Ucs,
    /// Greedy best-first search, which follows the heuristic alone and proves nothing.
    Greedy,
    /// Beam search, which keeps [`Options::width`] boards at each depth. It may get stuck.
    Beam,
    /// Steepest-ascent hill climbing. It often gets stuck.
    HillClimbing,
    /// Simulated annealing, which draws on [`Options::seed`]. It may get stuck.
    Annealing,
}

/// An estimate of the moves left that is never too high, for the informed and local searches.
///
/// It displays as, and parses from, its name on the command line, such as `linear-conflict`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// The number of tiles away from home.
    Misplaced,
    /// The sum of the tiles' distances from home.
    Manhattan,
    /// Manhattan distance, plus two for each tile that must step aside to let others pass.
    #[default]
    LinearConflict,
    /// Additive pattern databases. Up to 16 cells.
    Pattern,
    /// The sum of the tiles' straight-line distances from home.
    Euclidean,
}

pub(super) const USUAL_WIDTH: NonZeroUsize = NonZeroUsize::new(100).unwrap();

/// How to search, and within what limits. Start from [`Options::default`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// [`Algorithm::Auto`] by default.
    pub algorithm: Algorithm,
    /// [`Metric::Moves`] by default.
    pub metric: Metric,
    /// Used by the informed and local searches. [`Heuristic::LinearConflict`] by default.
    pub heuristic: Heuristic,
    /// Used by A* and IDA* alone.
    pub weight: Weight,
    /// Used by all but [`Algorithm::Auto`] and [`Algorithm::Human`].
    pub order: Order,
    /// Used by the breadth-first searches alone.
    pub goal_test: GoalTest,
    /// The most moves that [`Algorithm::Dfs`] and [`Algorithm::Iddfs`] try. `None` by default.
    pub depth_limit: Option<u32>,
    /// Used by [`Algorithm::Beam`] alone. 100 by default.
    pub width: NonZeroUsize,
    /// Used by [`Algorithm::Annealing`] alone. 1 by default.
    pub seed: u64,
    /// A minute by default; `None` for no limit.
    pub time_limit: Option<Duration>,
    /// Bytes for the search's own nodes. 1 GiB by default.
    pub memory_limit: usize,
    /// How many threads may work on the board. One by default.
    pub threads: NonZeroUsize,
    /// A flag that ends the search early.
    pub cancel: Option<Cancel>,
    /// Where to keep pattern tables from run to run: 33 MiB for a 4×4, which take seconds to build.
    /// It is created when first needed. `None`, the default, keeps them in memory alone.
    pub table_folder: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            metric: Metric::default(),
            heuristic: Heuristic::default(),
            weight: Weight::default(),
            order: Order::default(),
            goal_test: GoalTest::default(),
            depth_limit: None,
            width: USUAL_WIDTH,
            seed: 1,
            time_limit: Some(Duration::from_secs(60)),
            memory_limit: 1 << 30,
            threads: NonZeroUsize::MIN,
            cancel: None,
            table_folder: None,
        }
    }
}

/// A choice that some courses know by another name.
pub(crate) trait Aliased: VariantArray + Copy + Into<&'static str> {
    fn alias(self) -> Option<&'static str>;

    fn by_name_or_alias(text: &str) -> Result<Self, InputError> {
        let is_text = |alias: &str| alias.eq_ignore_ascii_case(text.trim());
        match Self::VARIANTS.iter().find(|value| value.alias().is_some_and(is_text)) {
            Some(&value) => Ok(value),
            None => by_name(text, Self::VARIANTS, Into::into),
        }
    }
}

impl Aliased for Algorithm {
    fn alias(self) -> Option<&'static str> {
        match self {
            Self::AStar => Some("a*"),
            Self::IdaStar => Some("ida*"),
            Self::Iddfs => Some("ids"),
            _ => None,
        }
    }
}

impl Aliased for Heuristic {
    fn alias(self) -> Option<&'static str> {
        (self == Self::Misplaced).then_some("hamming")
    }
}

impl FromStr for Algorithm {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::by_name_or_alias(text)
    }
}

impl FromStr for Heuristic {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::by_name_or_alias(text)
    }
}
