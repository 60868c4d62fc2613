//! Finds the boards of one size in a program's output, and passes over all other numbers.

use std::ops::RangeInclusive;

use super::{grids::Piece, line::Line, scanner::Scanner, tokens::Token};
use crate::puzzle::{Board, Size};

pub struct BoardFinder<F> {
    scanner: Scanner,
    size: Size,
    /// It is given the lines of each board, and `None` for one that has a tile wrong.
    found: F,
}

impl<F: FnMut(RangeInclusive<u64>, Option<Board>)> BoardFinder<F> {
    pub fn new(size: Size, found: F) -> Self {
        Self { scanner: Scanner::new(Some(size)), size, found }
    }

    pub fn take(&mut self, number: u64, text: &str, tokens: &[Token]) {
        self.scanner.take_rows(&Line::new(number, text, tokens, String::new()));
        self.pass_on();
    }

    pub fn finish(mut self) {
        self.scanner.flush();
        self.pass_on();
    }

    fn pass_on(&mut self) {
        for piece in self.scanner.pieces.drain(..) {
            if let Piece::Board(found) = piece
                && (found.board.is_ok() || found.tiles_of_fault + 1 >= self.size.cells())
            {
                (self.found)(found.lines, found.board.ok());
            }
        }
    }
}
