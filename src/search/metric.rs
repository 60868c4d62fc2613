//! What a route costs.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::puzzle::{Board, Direction, InputError, Size, Tile, by_name, runs};

/// What a route costs, which is what a search keeps low.
///
/// It displays as, and parses from, its name on the command line: `stm`, `mtm` or `tile`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[non_exhaustive]
pub enum Metric {
    /// Its single-tile moves.
    #[default]
    #[strum(serialize = "stm")]
    Moves,
    /// Its multi-tile moves, in which a straight run of tiles counts once.
    #[strum(serialize = "mtm")]
    Runs,
    /// The sum of the numbers on the tiles moved.
    #[strum(serialize = "tile")]
    Tiles,
}

impl Metric {
    /// The cost of one move. A turn is a move in another direction than the last, or the first.
    #[inline(always)]
    pub(crate) fn price(self, tile: Tile, is_turn: bool) -> usize {
        match self {
            Self::Moves => 1,
            Self::Runs => is_turn.into(),
            Self::Tiles => tile.into(),
        }
    }

    pub(crate) fn cost(self, start: &Board, moves: &[Direction]) -> usize {
        match self {
            Self::Moves => moves.len(),
            Self::Runs => runs(moves),
            Self::Tiles => start.tiles_slid(moves).into_iter().map(usize::from).sum(),
        }
    }

    /// The most moves that can be had for a cost of 1.
    pub(crate) fn moves_for_one(self, size: Size) -> usize {
        match self {
            Self::Moves | Self::Tiles => 1,
            Self::Runs => size.rows().max(size.cols()) - 1,
        }
    }

    /// The least that so many moves can cost. It rounds down, since a run that is under way goes on
    /// for nothing.
    #[inline(always)]
    pub(crate) fn least_cost(self, moves: f64, size: Size) -> f64 {
        match self {
            Self::Moves | Self::Tiles => moves,
            Self::Runs => (moves / self.moves_for_one(size) as f64).floor(),
        }
    }
}

impl FromStr for Metric {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        by_name(text, Self::VARIANTS, Into::into)
    }
}
