//! The kinds of game besides a single timed board, and the boards that a deal has in each.

use std::{ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::{
    deal::{DealError, Difficulty, Recipe},
    puzzle::{Goal, Puzzle, Size},
    search::Options,
};

/// It displays as `--mode` takes it.
#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(try_from = "String", into = "String")]
pub enum GameMode {
    /// So many boards on one clock.
    #[strum(to_string = "marathon:{0}")]
    Marathon(u16),
    /// Each size down to 2×2, on one clock.
    Relay,
    /// The numbers go at the first move, and the player says when it is solved.
    Blind,
    /// Any number of tries, of which the shortest is handed in.
    Fewest,
}

#[derive(Debug)]
pub struct NotAMode;

impl GameMode {
    pub const MARATHONS: RangeInclusive<u16> = 2..=1000;

    /// Whether the player ends it, rather than the last move.
    pub fn is_handed_in(self) -> bool {
        matches!(self, Self::Blind | Self::Fewest)
    }
}

impl FromStr for GameMode {
    type Err = NotAMode;

    fn from_str(text: &str) -> Result<Self, NotAMode> {
        let boards = text.strip_prefix("marathon:").and_then(|boards| boards.parse().ok());
        match (text, boards) {
            (_, Some(boards)) if Self::MARATHONS.contains(&boards) => Ok(Self::Marathon(boards)),
            ("relay", _) => Ok(Self::Relay),
            ("blind", _) => Ok(Self::Blind),
            ("fewest", _) => Ok(Self::Fewest),
            _ => Err(NotAMode),
        }
    }
}

impl TryFrom<String> for GameMode {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().or(Err(text))
    }
}

impl From<GameMode> for String {
    fn from(mode: GameMode) -> Self {
        mode.to_string()
    }
}

/// The boards of one game, checked but not yet dealt.
pub struct Lineup {
    /// Each is dealt from the start of the seed, as `shuffle` would.
    recipes: Vec<Recipe>,
    boards_of_each: usize,
}

/// More than so many boards may take longer than a frame to deal.
const QUICKLY_DEALT: usize = 20;

impl Lineup {
    pub fn new(
        size: Size,
        goal: &Goal,
        difficulty: Difficulty,
        mode: Option<GameMode>,
    ) -> Result<Self, DealError> {
        let mut sizes = vec![size];
        if mode == Some(GameMode::Relay) {
            let smaller = |size: &Size| {
                let next = Size::new((size.rows() - 1).max(2), (size.cols() - 1).max(2)).ok()?;
                (next != *size).then_some(next)
            };
            sizes = std::iter::successors(Some(size), smaller).collect();
        }
        let recipes = sizes.into_iter().map(|size| Recipe::new(size, goal, difficulty));
        let boards_of_each =
            if let Some(GameMode::Marathon(boards)) = mode { boards.into() } else { 1 };
        Ok(Self { recipes: recipes.collect::<Result<_, _>>()?, boards_of_each })
    }

    pub fn is_slow(&self) -> bool {
        self.boards_of_each > QUICKLY_DEALT || self.recipes.iter().any(Recipe::is_slow)
    }

    /// At least one. `None` if it is cancelled first.
    pub fn deal(&self, seed: u64, limits: &Options) -> Option<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        for recipe in &self.recipes {
            let mut dealer = recipe.dealer(seed).with_table_folder(limits.table_folder.clone());
            for _ in 0..self.boards_of_each {
                puzzles.push(dealer.deal_unless(&limits.cancel.clone().unwrap_or_default())?);
            }
        }
        Some(puzzles)
    }
}
