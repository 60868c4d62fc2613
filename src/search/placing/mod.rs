//! Bringing some tiles home, and leaving the others anywhere.
//!
//! Only the blank and those tiles matter, so there are far fewer positions than boards: 524,160 for
//! a row of a 4×4. Where a table of them all fits, it is the answer. Elsewhere a beam finds a short
//! route, and A* on tables of a few tiles each tries to prove one.

mod astar;
mod beam;
mod floor;
mod placer;
mod solve;
mod table;
mod trail;

pub use placer::{Distances, Placer, Reach};
pub use solve::solve_placing;

use super::Route;
use crate::puzzle::{BLANK, Board, Direction, Tile};

/// Some tiles to bring home, while others that are home already stay still.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placing {
    goal: Board,
    place: Vec<Tile>,
    keep: Vec<Tile>,
}

impl Placing {
    pub fn new(goal: &Board, place: &[Tile], keep: &[Tile]) -> Self {
        let in_order = |tiles: &[Tile]| {
            let is_listed = |tile: &Tile| *tile != BLANK && tiles.contains(tile);
            goal.tiles().iter().copied().filter(is_listed).collect()
        };
        Self { goal: *goal, place: in_order(place), keep: in_order(keep) }
    }

    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// In the goal's order.
    pub fn place(&self) -> &[Tile] {
        &self.place
    }

    /// In the goal's order.
    pub fn keep(&self) -> &[Tile] {
        &self.keep
    }

    pub fn is_whole_puzzle(&self) -> bool {
        self.place.len() + 1 == self.goal.size().cells()
    }

    pub fn is_done(&self, board: &Board) -> bool {
        self.are_home(&self.place, board)
    }

    /// The Manhattan distance of the tiles to place.
    pub fn steps_from_home(&self, board: &Board) -> usize {
        let steps = |&tile| board.size().distance(board.cell_of(tile), self.goal.cell_of(tile));
        self.place.iter().map(steps).sum()
    }

    /// Whether a move stays on the board, and leaves the kept tiles still.
    pub fn allows(&self, board: &Board, direction: Direction) -> bool {
        board.tile_moved_by(direction).is_some_and(|tile| !self.keep.contains(&tile))
    }

    /// Whether the kept tiles are home, and a route does the placing at its last move and no
    /// sooner, without moving them.
    pub fn is_done_by(&self, start: &Board, route: &[Direction]) -> bool {
        self.are_home(&self.keep, start)
            && start.along(route).zip(route).all(|(board, &way)| self.allows(&board, way))
            && start.along(route).position(|board| self.is_done(&board)) == Some(route.len())
    }

    fn are_home(&self, tiles: &[Tile], board: &Board) -> bool {
        tiles.iter().all(|&tile| board.tile(self.goal.cell_of(tile)) == tile)
    }

    /// A route, as far as the first board on which the tiles are home.
    fn cut(&self, start: &Board, route: &[Direction]) -> Route {
        let length = start.along(route).position(|board| self.is_done(&board));
        route[..length.unwrap_or(route.len())].to_vec()
    }
}

/// The shortest way found to do a placing.
#[derive(Clone, Debug)]
pub struct Par {
    pub route: Route,
    /// It is proven that no way is shorter than this.
    pub lower_bound: usize,
}

impl Par {
    pub fn moves(&self) -> usize {
        self.route.len()
    }

    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.moves()
    }
}
