//! An answer, and the ways to name its moves, which every format shares.

use std::io::{self, Write};

use clap::ValueEnum;

use super::{Status, say};
use crate::{
    puzzle::{Direction, Puzzle, Tile, blank_letters, tile_letters},
    search::{Effort, Method, Metric, Solution, SolveError},
};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Letters {
    #[value(help = say().help_blank_letters())]
    #[default]
    Blank,
    #[value(help = say().help_tile_letters())]
    Tile,
}

impl Letters {
    pub fn spell(self, moves: &[Direction]) -> String {
        match self {
            Self::Blank => blank_letters(moves),
            Self::Tile => tile_letters(moves),
        }
    }

    /// The same with no string to allocate, which in a batch of small boards is much of the work.
    pub fn write(self, moves: &[Direction], out: &mut dyn Write) -> io::Result<()> {
        if self == Self::Tile {
            return out.write_all(self.spell(moves).as_bytes());
        }
        let mut letters = [0; 64];
        for moves in moves.chunks(letters.len()) {
            for (at, direction) in moves.iter().enumerate() {
                letters[at] = direction.letter() as u8;
            }
            out.write_all(&letters[..moves.len()])?;
        }
        Ok(())
    }
}

/// What a method made of a puzzle.
pub struct Answer<'a> {
    pub puzzle: &'a Puzzle,
    /// The tiles to bring home, if not all.
    pub place: Option<&'a [Tile]>,
    pub method: Method,
    pub metric: Metric,
    pub outcome: Result<Solution, SolveError>,
}

impl Answer<'_> {
    pub fn effort(&self) -> Effort {
        match &self.outcome {
            Ok(solution) => solution.effort(),
            Err(SolveError::Stopped { effort, .. }) => *effort,
            Err(_) => Effort::default(),
        }
    }

    pub fn has_stages(&self) -> bool {
        self.method == Method::Human && self.outcome.is_ok()
    }

    pub fn status(&self) -> Status {
        match self.outcome {
            Ok(_) => Status::Success,
            Err(SolveError::Unsolvable(_)) => Status::Unsolvable,
            Err(_) => Status::Limit,
        }
    }
}

pub fn write_puzzle(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "{}",
        say().start_and_goal(&puzzle.start().to_string(), &puzzle.goal().to_string())
    )
}
