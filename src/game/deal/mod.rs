//! Dealing. A recipe and a seed give the same board in every release.

mod scramble;
mod stable_rng;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{
    puzzle::{Board, Goal, InputError, Puzzle, Size, by_name},
    search::{Cancel, DistanceTable, Options, Tier},
};
pub use stable_rng::StableRng;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Uniform over the solvable, unsolved boards.
    #[default]
    #[strum(to_string = "random")]
    Random,
    #[strum(to_string = "{0}")]
    Level(Level),
    /// The length of the shortest solution.
    #[strum(to_string = "distance {0}")]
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
        by_name(text, &Self::NAMED, |named| match named {
            Self::Level(level) => level.into(),
            _ => "random",
        })
    }

    /// As files and programs have it.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Random => "random".to_owned(),
            Self::Level(level) => <&str>::from(level).to_owned(),
            Self::Moves(moves) => format!("distance {moves}"),
        }
    }
}

#[derive(Debug)]
pub enum DealError {
    OutOfRange { wanted: usize, size: Size, most: usize },
    Goal(InputError),
}

/// A goal, and a difficulty that can be dealt toward it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    solved: Puzzle,
    difficulty: Difficulty,
}

impl Recipe {
    pub fn new(size: Size, goal: &Goal, difficulty: Difficulty) -> Result<Self, DealError> {
        let goal =
            *Puzzle::new(Goal::Last.board(size), goal.board(size)).map_err(DealError::Goal)?.goal();
        if let Difficulty::Moves(wanted) = difficulty {
            let most = match table_for(&goal) {
                Some(table) => table.farthest(),
                None => scramble::longest_climb(size),
            };
            if !(1..=most).contains(&wanted) {
                return Err(DealError::OutOfRange { wanted, size, most });
            }
        }
        Ok(Self { solved: Puzzle::solved(goal), difficulty })
    }

    pub fn goal(&self) -> &Board {
        self.solved.goal()
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Whether dealing may take longer than a frame.
    pub fn is_slow(&self) -> bool {
        matches!(self.difficulty, Difficulty::Moves(_))
            && Tier::of(self.goal().size()) > Tier::Instant
    }

    pub fn dealer(self, seed: u64) -> Dealer {
        Dealer {
            recipe: self,
            rng: StableRng::new(seed),
            options: Options { time_limit: None, ..Options::default() },
        }
    }
}

/// Up to this many cells a level is a range of distances. Seeds depend on it, so it never changes.
const LEVELS_BY_DISTANCE_CELLS: usize = 9;

fn table_for(goal: &Board) -> Option<DistanceTable> {
    (goal.size().cells() <= DistanceTable::MAX_CELLS).then(|| DistanceTable::toward(goal))
}

#[derive(Debug)]
pub struct Dealer {
    recipe: Recipe,
    rng: StableRng,
    options: Options,
}

impl Dealer {
    /// Where to keep any tables that dealing an exact distance needs.
    pub fn with_table_folder(mut self, folder: Option<PathBuf>) -> Self {
        self.options.table_folder = folder;
        self
    }

    pub fn deal(&mut self) -> Puzzle {
        self.deal_unless(&Cancel::default()).expect("nobody can cancel it")
    }

    /// `None` if it is cancelled first.
    pub(crate) fn deal_unless(&mut self, cancel: &Cancel) -> Option<Puzzle> {
        self.options.cancel = Some(cancel.clone());
        let Recipe { solved, difficulty } = &self.recipe;
        let (size, rng) = (solved.size(), &mut self.rng);
        let start = match *difficulty {
            Difficulty::Random => scramble::uniform(solved, rng),
            Difficulty::Level(level) if size.cells() > LEVELS_BY_DISTANCE_CELLS => {
                scramble::to_level(solved, level, rng)
            }
            Difficulty::Level(level) => {
                let table = DistanceTable::toward(solved.goal());
                let (nearest, farthest) = distances(level, size, table.farthest());
                table.pick(size, nearest, farthest, |count| rng.below(count))
            }
            Difficulty::Moves(moves) => match table_for(solved.goal()) {
                Some(table) => table.pick(size, moves, moves, |count| rng.below(count)),
                None => scramble::climb(solved, moves, rng, &self.options)?,
            },
        };
        Some(solved.starting_at(start))
    }
}

/// A level's distances on a 3×3, and the same shares of the longest on the other small sizes.
fn distances(level: Level, size: Size, farthest: usize) -> (usize, usize) {
    let scaled =
        |moves: usize| if size == Size::CLASSIC { moves } else { (moves * farthest).div_ceil(31) };
    match level {
        Level::Easy => (scaled(6), scaled(11) - 1),
        Level::Medium => (scaled(11), scaled(18) - 1),
        Level::Hard => (scaled(18), scaled(25) - 1),
        Level::Expert => (scaled(25), farthest),
    }
}
