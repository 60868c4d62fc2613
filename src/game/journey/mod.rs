//! The journey: five packs of nine boards, each pack a picture to uncover.

mod boards;
mod progress;
mod way_on;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    game::Lesson,
    picture::Scene,
    puzzle::{Board, Goal, Puzzle, Size},
};
use boards::BOARDS;
pub use progress::JourneyProgress;
pub use way_on::WayOn;

/// Its place in the journey, from 0. It is stored as its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct JourneyBoard(usize);

/// Its place among the packs, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack(usize);

impl JourneyBoard {
    pub const FIRST: Self = Self(0);
    pub const COUNT: usize = BOARDS.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn pack(self) -> Pack {
        Pack(self.0 / Pack::BOARDS)
    }

    /// The piece of its pack's picture that it uncovers, from 0.
    pub fn piece(self) -> usize {
        self.0 % Pack::BOARDS
    }

    pub fn puzzle(self) -> Puzzle {
        let (tiles, ..) = BOARDS[self.0];
        let size = if tiles.len() == Size::CLASSIC.cells() { Size::CLASSIC } else { Size::FIFTEEN };
        let start = Board::new(size, tiles).expect("each has every tile once");
        Puzzle::solved(Goal::Last.board(size)).starting_at(start)
    }

    pub fn par(self) -> usize {
        let (_, par, _) = BOARDS[self.0];
        par
    }

    pub fn lesson(self) -> Lesson {
        let (.., lesson) = BOARDS[self.0];
        lesson
    }
}

impl TryFrom<usize> for JourneyBoard {
    type Error = usize;

    fn try_from(number: usize) -> Result<Self, usize> {
        if (1..=Self::COUNT).contains(&number) { Ok(Self(number - 1)) } else { Err(number) }
    }
}

impl From<JourneyBoard> for usize {
    fn from(board: JourneyBoard) -> Self {
        board.0 + 1
    }
}

impl Pack {
    pub const BOARDS: usize = 9;
    pub const ALL: [Self; 5] = [Self(0), Self(1), Self(2), Self(3), Self(4)];

    pub fn index(self) -> usize {
        self.0
    }

    pub fn board(self, piece: usize) -> JourneyBoard {
        JourneyBoard(self.0 * Self::BOARDS + piece % Self::BOARDS)
    }

    pub fn boards(self) -> impl Iterator<Item = JourneyBoard> {
        (0..Self::BOARDS).map(move |piece| self.board(piece))
    }

    pub fn scene(self) -> Scene {
        Scene::VARIANTS[self.0]
    }
}
