//! The choices that the textbooks leave open: the order of children, when the goal is tested for,
//! and the weight of h.

use std::{fmt, str::FromStr};

use strum::{IntoStaticStr, VariantArray};

use crate::puzzle::{Direction, Fault, InputError};

/// The order in which a board's children are made. It displays as, and parses from, the four
/// letters of the blank's moves: `udlr` by default. Capitals mean the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order(pub(crate) [Direction; 4]);

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.fmt(f))
    }
}

impl FromStr for Order {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let ways: Option<Vec<_>> =
            text.to_ascii_lowercase().chars().map(Direction::from_letter).collect();
        let ways = ways.and_then(|ways| <[Direction; 4]>::try_from(ways).ok());
        let has_all = |ways: &[Direction; 4]| Direction::ALL.iter().all(|way| ways.contains(way));
        ways.filter(has_all).map(Self).ok_or_else(|| Fault::NotAnOrder(text.into()).into())
    }
}

/// When a breadth-first search tests a board for the goal. Its route is a shortest one either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GoalTest {
    /// When it takes the board from the frontier, as every other textbook method does.
    Taken,
    /// As soon as it makes the board, which saves a layer.
    #[default]
    Generated,
}

/// The W in f = g + W·h: 1 by default. Above 1, a route comes sooner and is at most W times as
/// long as the shortest. It displays as, and parses from, the number.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Weight(pub(crate) f64);

impl Weight {
    pub(crate) const ONE: Self = Self(1.0);
    pub(crate) const MOST: f64 = 1e6;

    /// `None` unless it is from 0 to a million.
    pub fn new(weight: f64) -> Option<Self> {
        (0.0..=Self::MOST).contains(&weight).then_some(Self(weight.abs()))
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Weight {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| Fault::NotAWeight(text.into()).into())
    }
}
