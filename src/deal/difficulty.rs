use std::{fmt, str::FromStr};

use strum::{Display, IntoStaticStr, VariantArray};

use crate::puzzle::{InputError, by_name};

/// How far from the goal a deal is, for its size. It displays as, and parses from, `easy` and so on.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[cfg_attr(
    feature = "app",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// On a 3×3, 6 to 10 moves.
    Easy,
    /// On a 3×3, 11 to 17 moves.
    Medium,
    /// On a 3×3, 18 to 24 moves.
    Hard,
    /// On a 3×3, 25 moves or more.
    Expert,
}

/// Which boards to deal from. It displays as, and parses from, `random`, a level or `distance 20`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "app",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Difficulty {
    /// Every solvable, unsolved board is as likely as the next.
    #[default]
    Random,
    /// Those of one level.
    Level(Level),
    /// Those whose shortest solution has exactly this many moves.
    Moves(usize),
}

impl Difficulty {
    /// All but the exact distances.
    pub(crate) const NAMED: [Self; 5] = [
        Self::Random,
        Self::Level(Level::Easy),
        Self::Level(Level::Medium),
        Self::Level(Level::Hard),
        Self::Level(Level::Expert),
    ];

    pub(crate) fn named(text: &str) -> Result<Self, InputError> {
        by_name(text, &Self::NAMED, Self::kind)
    }

    fn kind(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Level(level) => level.into(),
            Self::Moves(_) => "distance",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Moves(moves) => f.pad(&format!("{} {moves}", self.kind())),
            _ => f.pad(self.kind()),
        }
    }
}

impl FromStr for Difficulty {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let moves =
            text.strip_prefix(Self::Moves(0).kind()).and_then(|rest| rest.trim().parse().ok());
        moves.map_or_else(|| Self::named(text), |moves| Ok(Self::Moves(moves)))
    }
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        by_name(text, Self::VARIANTS, Into::into)
    }
}
