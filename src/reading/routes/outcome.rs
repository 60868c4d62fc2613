//! What reading a route comes to.

use super::{MAX_MOVES, RouteError};
use crate::puzzle::{Board, Direction, Puzzle};

/// Whose way a direction names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sense {
    Blank,
    Tile,
}

/// How the sense of letters, words and arrows is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Senses {
    /// Letters go by their case. Words and arrows take the sense that reaches the goal.
    #[default]
    Usual,
    /// The same, but letters of either case have this sense.
    Letters(Sense),

    /// Letters, words and arrows all have this sense.
    Fixed(Sense),
}

/// What a route was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Letters, words or arrows, with their sense unless they mix the two.
    Directions(Option<Sense>),
    Tiles,
    Boards,
    /// An empty text, or `[]`.
    Nothing,
}

/// A route as far as it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub moves: Vec<Direction>,
    /// The board after those moves.
    pub end: Board,
    /// The next move, if the text has one that cannot be made.
    pub stopped_by: Option<Attempted>,
    pub source: Source,
}

/// A move that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempted {
    /// The blank would leave the board by going this way.
    OffBoard { direction: Direction, written: String },
    /// The tile is not next to the blank, or not on the side that the text says.
    Tile(usize),
    /// The next board is not one move away.
    Jump(Board),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// Its place among the moves, from 0.
    pub index: usize,
    /// The board that it was tried on.
    pub board: Board,
    pub attempted: Attempted,
}

impl Route {
    pub(crate) fn new(puzzle: &Puzzle, source: Source) -> Self {
        Self { moves: Vec::new(), end: *puzzle.start(), stopped_by: None, source }
    }

    pub fn solves(&self, puzzle: &Puzzle) -> bool {
        self.stopped_by.is_none() && self.end == *puzzle.goal()
    }

    pub fn has_directions(&self) -> bool {
        matches!(self.source, Source::Directions(_))
    }

    pub fn illegal(&self) -> Option<Illegal> {
        let attempted = self.stopped_by.clone()?;
        Some(Illegal { index: self.moves.len(), board: self.end, attempted })
    }

    /// The route, unless it has an illegal move.
    pub fn legal(self) -> Result<Self, RouteError> {
        match self.illegal() {
            Some(illegal) => Err(RouteError::Illegal(Box::new(illegal))),
            None => Ok(self),
        }
    }

    pub(super) fn push(&mut self, direction: Direction) {
        self.moves.push(direction);
        self.end = self.end.after(&[direction]);
    }

    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.moves == other.moves && self.stopped_by.is_some() == other.stopped_by.is_some()
    }
}

impl Illegal {
    /// The blank's way, if the move takes it over the left or right edge to the next row, or over
    /// any edge to the opposite one. For a direction, any move off the board may be meant so.
    pub fn way_over_the_edge(&self) -> Option<Direction> {
        let board = &self.board;
        let target = match self.attempted {
            Attempted::OffBoard { direction, .. } => return Some(direction),
            Attempted::Tile(tile) => {
                board.tiles().iter().position(|&it| usize::from(it) == tile)?
            }
            Attempted::Jump(next) => {
                let mut swapped = *board;
                swapped.slide_from(next.blank());
                (swapped == next).then_some(next.blank())?
            }
        };
        let size = board.size();
        let cells = size.cells();
        let cols = size.cols();
        let ahead = (target + cells - board.blank()) % cells;
        let in_same_row = target / cols == board.blank() / cols;
        let across_the_row = in_same_row && target.abs_diff(board.blank()) == cols - 1;
        Direction::ALL.into_iter().filter(|&way| board.moved(way).is_none()).find(|way| match way {
            Direction::Up => ahead == cells - cols,
            Direction::Down => ahead == cols,
            Direction::Left => ahead == cells - 1 || across_the_row,
            Direction::Right => ahead == 1 || across_the_row,
        })
    }
}

/// How surely a piece of text is the route. Only the highest rank in a text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// Words among which a direction happens to stand. A text alone is not read by them.
    Prose,
    /// What is more often a legend, a pointer or an example.
    Doubtful,
    /// A list of numbers, which may be statistics.
    Likely,
    /// Boards that do not all follow from one another, which may be a log of the search.
    Broken,
    Sure,
}

/// One piece of text taken as the route.
pub(super) struct Reading {
    pub line: usize,
    pub rank: Rank,
    /// One for each sense that it may have, the usual one first.
    pub routes: Result<Vec<Route>, RouteError>,
}

pub(super) fn check_length(moves: usize) -> Result<(), RouteError> {
    if moves > MAX_MOVES { Err(RouteError::TooManyMoves) } else { Ok(()) }
}
