use super::{Clock, Deal};
use crate::puzzle::{Board, Direction, Puzzle};

/// One attempt at a puzzle: the moves played, those undone, and what help was taken.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    /// The moves played, then those that redo would play.
    line: Vec<Direction>,
    played: usize,
    board: Board,
    /// `None` for a board that the player brought.
    pub deal: Option<Deal>,
    pub clock: Clock,
    pub assisted: bool,
    pub used_undo: bool,
    pub first_try: bool,
}

impl Game {
    pub fn new(puzzle: Puzzle, deal: Option<Deal>) -> Self {
        Self {
            puzzle,
            line: Vec::new(),
            played: 0,
            board: *puzzle.start(),
            deal,
            clock: Clock::default(),
            assisted: false,
            used_undo: false,
            first_try: true,
        }
    }

    /// Another try at the same board. Help once taken is not forgotten.
    pub fn restarted(&self) -> Self {
        let first_try = self.first_try && !self.has_begun();
        Self { assisted: self.assisted, first_try, ..Self::new(self.puzzle, self.deal) }
    }

    /// The game as it stood after `moves` moves, to play on from there.
    pub fn branched(&self, moves: usize) -> Self {
        let first_try = self.first_try && !self.is_solved();
        let mut game = Self { assisted: true, used_undo: true, first_try, ..self.clone() };
        game.rewind(moves);
        game
    }

    /// Goes back until at most `moves` are played, and leaves the rest to redo.
    pub fn rewind(&mut self, moves: usize) {
        let earlier = (moves < self.played).then(|| self.positions().nth(moves)).flatten();
        if let Some(board) = earlier {
            (self.board, self.played) = (board, moves);
        }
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

    /// Makes a move and returns it, unless it is into the wall or the game is over.
    pub fn play(&mut self, direction: Direction) -> Option<Direction> {
        self.board = self.board.moved(direction).filter(|_| !self.is_solved())?;
        if self.undone().first() != Some(&direction) {
            self.line.truncate(self.played);
            self.line.push(direction);
        }
        self.played += 1;
        Some(direction)
    }

    /// Takes back the last move, and returns the move that did so.
    pub fn undo(&mut self) -> Option<Direction> {
        let back = self.moves().last().filter(|_| !self.is_solved())?.opposite();
        self.board = self.board.moved(back)?;
        self.played -= 1;
        self.used_undo = true;
        Some(back)
    }

    pub fn redo(&mut self) -> Option<Direction> {
        self.play(*self.undone().first()?)
    }
}
