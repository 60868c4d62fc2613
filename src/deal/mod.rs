//! Dealing. A recipe and a seed give the same board in every release.

mod difficulty;
mod scramble;
mod stable_rng;

use std::{error::Error, fmt, path::PathBuf};

use crate::{
    puzzle::{Board, Goal, InputError, Puzzle, Size},
    search::{Cancel, DistanceTable, Options, Tier},
};
pub use difficulty::{Difficulty, Level};
pub use stable_rng::StableRng;

/// Why no such board can be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// No board is exactly so far out, or finding one would take too long.
    OutOfRange {
        /// The distance asked for.
        wanted: usize,
        /// The size asked for.
        size: Size,
        /// The greatest distance that can be dealt.
        most: usize,
    },
    /// The goal is a board of another size.
    Goal(InputError),
}

impl Error for DealError {}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OutOfRange { wanted, size, most } => write!(
                f,
                "cannot deal a board exactly {wanted} moves out: on a {size} with this goal, ninefold \
                 can deal 1 to {most}"
            ),
            Self::Goal(error) => error.fmt(f),
        }
    }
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

    /// How many different boards it deals, where that is known.
    pub fn board_count(&self) -> Option<usize> {
        let size = self.goal().size();
        match self.difficulty {
            Difficulty::Random => {
                let solvable = (3..=size.cells()).try_fold(1, usize::checked_mul)?;
                Some(solvable - 1)
            }
            Difficulty::Level(_) if size.cells() > LEVELS_BY_DISTANCE_CELLS => None,
            Difficulty::Level(level) => {
                let table = table_for(self.goal())?;
                let (nearest, farthest) = distances(level, size, table.farthest());
                Some(table.count(nearest, farthest))
            }
            Difficulty::Moves(moves) => Some(table_for(self.goal())?.count(moves, moves)),
        }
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

/// Deals solvable, unsolved puzzles. A seed gives the same ones on every platform and in every
/// release, and they are those of `ninefold shuffle --seed`.
///
/// ```
/// use ninefold::{Dealer, Difficulty, Goal, Options, solve};
///
/// let mut dealer = Dealer::new("3".parse()?, &Goal::Snail, Difficulty::Moves(12), 7)?;
/// assert_eq!(solve(&dealer.deal(), &Options::default())?.moves().len(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Dealer {
    recipe: Recipe,
    rng: StableRng,
    options: Options,
}

impl Dealer {
    /// Fails if the goal is of another size, or an exact distance is out of range.
    pub fn new(
        size: Size,
        goal: &Goal,
        difficulty: Difficulty,
        seed: u64,
    ) -> Result<Self, DealError> {
        Ok(Recipe::new(size, goal, difficulty)?.dealer(seed))
    }

    /// Where to keep any tables that dealing an exact distance needs. See [`Options::table_folder`].
    pub fn with_table_folder(mut self, folder: Option<PathBuf>) -> Self {
        self.options.table_folder = folder;
        self
    }

    /// The next puzzle.
    pub fn deal(&mut self) -> Puzzle {
        self.deal_unless(&Cancel::default()).expect("nobody can cancel it")
    }

    /// `None` if it is cancelled first.
    pub(crate) fn deal_unless(&mut self, cancel: &Cancel) -> Option<Puzzle> {
        self.options.cancel = Some(cancel.clone());
        let Recipe { solved, difficulty } = &self.recipe;
        let size = solved.size();
        let rng = &mut self.rng;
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
