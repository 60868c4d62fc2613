//! A game as a row of squares, which tells how it went and gives no move away.

use crate::{
    game::{GoalDistances, Record},
    search::Options,
};

/// A longer game has a square for each few moves.
const MOST_SQUARES: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Nearer,
    NoNearer,
}

/// It is empty unless every distance is proven.
pub fn strip(record: &Record, limits: &Options) -> Vec<Square> {
    let timeline = record.attempt.timeline();
    let mut distances = GoalDistances::new(timeline.puzzle(), record.par, limits);
    let mut board = *timeline.puzzle().start();
    let mut squares = Vec::new();
    for moves in timeline.moves().chunks(timeline.moves().len().div_ceil(MOST_SQUARES).max(1)) {
        let Some(before) = distances.of(&board) else { return Vec::new() };
        board = board.after(moves);
        let Some(after) = distances.of(&board) else { return Vec::new() };
        squares.push(if after < before { Square::Nearer } else { Square::NoNearer });
    }
    squares
}
