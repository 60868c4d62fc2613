//! An estimate taken apart, for a student to add up.

use super::Blind;
use crate::puzzle::{BLANK, Board, Tile};

/// Some moves, and what they are charged for.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub cause: Cause,
    pub moves: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Tile(Tile),
    /// The tiles of one line that are in their home line, in the order in which they stand.
    Conflict(Vec<Tile>),
    /// Those that share a table.
    Group(Vec<Tile>),
}

pub trait Terms: Send {
    /// They sum to the estimate.
    fn terms(&self, board: &Board) -> Vec<Term>;

    fn sum(&self, board: &Board) -> f64 {
        self.terms(board).iter().fold(0.0, |sum, term| sum + term.moves)
    }
}

impl Terms for Blind {
    fn terms(&self, _: &Board) -> Vec<Term> {
        Vec::new()
    }
}

pub(super) fn by_tile(board: &Board, moves: impl Fn(Tile, usize) -> f64) -> Vec<Term> {
    let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK);
    tiles.map(|(cell, &tile)| Term { cause: Cause::Tile(tile), moves: moves(tile, cell) }).collect()
}
