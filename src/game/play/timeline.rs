use std::{ops::Range, time::Duration};

use crate::puzzle::{Board, Direction, Puzzle};

/// The moves made on a puzzle with the time of each, and those that were undone.
#[derive(Clone, Debug)]
pub struct Timeline {
    puzzle: Puzzle,
    /// The moves played, then those that redo would play.
    line: Vec<Direction>,
    /// For each, the time on the clock, unless it was stored without one.
    times: Vec<Option<Duration>>,
    played: usize,
    board: Board,
}

impl Timeline {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, line: Vec::new(), times: Vec::new(), played: 0, board: *puzzle.start() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Direction] {
        &self.line[..self.played]
    }

    /// For each move played.
    pub fn times(&self) -> &[Option<Duration>] {
        &self.times[..self.played]
    }

    /// The time of the last move played.
    pub fn duration(&self) -> Duration {
        self.time_after(self.played).unwrap_or_default()
    }

    /// The time on the clock after so many moves.
    pub fn time_after(&self, moves: usize) -> Option<Duration> {
        moves.checked_sub(1).map_or(Some(Duration::ZERO), |last| self.times[last])
    }

    /// The time that some of the moves took.
    pub fn time_of(&self, moves: &Range<usize>) -> Option<Duration> {
        Some(self.time_after(moves.end)?.saturating_sub(self.time_after(moves.start)?))
    }

    /// The moves that redo would play, in order.
    pub fn undone(&self) -> &[Direction] {
        &self.line[self.played..]
    }

    /// The start, and the board after each move played.
    pub fn positions(&self) -> impl Iterator<Item = Board> {
        self.puzzle.start().along(self.moves())
    }

    pub fn has_begun(&self) -> bool {
        !self.line.is_empty()
    }

    pub fn is_solved(&self) -> bool {
        self.board == *self.puzzle.goal()
    }

    /// Makes a move and returns it, unless it is into the wall. A route may pass through the goal.
    pub fn play(&mut self, direction: Direction, time: Option<Duration>) -> Option<Direction> {
        self.board.slide_from(self.board.size().neighbour(self.board.blank(), direction)?);
        if self.undone().first() != Some(&direction) {
            self.line.truncate(self.played);
            self.line.push(direction);
            self.times.resize(self.line.len(), None);
        }
        self.times[self.played] = time;
        self.played += 1;
        Some(direction)
    }

    /// Takes back the last move, and returns the move that did so.
    pub fn undo(&mut self) -> Option<Direction> {
        let back = self.moves().last()?.opposite();
        self.board = self.board.moved(back)?;
        self.played -= 1;
        Some(back)
    }

    /// Goes back until at most `moves` are played, and leaves the rest to redo.
    pub fn rewind(&mut self, moves: usize) {
        self.played = self.played.min(moves);
        self.board = self.puzzle.start().after(self.moves());
    }
}
