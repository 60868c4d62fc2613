//! The columns that a batch's first line shows, which explain a later line that is unclear alone.

use super::line::{Line, Margins};
use crate::puzzle::{
    Fault, InputError, Size,
    notation::{
        cells::{Values, characters},
        readings::Boards,
        tokens::Token,
    },
};

/// `9. 4 1 3 …` is clear by itself, and shows that the `10.` below it is no tile.
pub struct Columns {
    tokens: usize,
    margins: Margins,
    boards: usize,
    size: Size,
}

impl Columns {
    /// `None` for a line with labels, which say more than places do.
    pub fn of(first: &Line, boards: &Boards) -> Option<Self> {
        if first.has_label() {
            return None;
        }
        let [left, right] = boards.ends?;
        let tokens = first.tokens();
        let before = tokens.iter().filter(|token| token.column < left).count();
        let after = tokens.iter().filter(|token| token.column > right).count();
        Some(Self {
            tokens: tokens.len(),
            margins: Margins { before, after },
            boards: boards.labelled.len(),
            size: boards.labelled[0].1.size(),
        })
    }

    /// What a line comes to, given how it reads `alone`.
    pub fn settle(
        &self,
        line: &Line,
        alone: Result<Boards, InputError>,
    ) -> Result<Boards, InputError> {
        let is_clear =
            |boards: &Boards| boards.left_out.is_empty() && boards.labelled.len() >= self.boards;
        if alone.as_ref().is_ok_and(is_clear) {
            return alone;
        }
        let tokens = line.tokens();
        if tokens.len() != self.tokens || line.has_label() {
            return alone;
        }
        match alone {
            // What it passed over is the rest of a start or a goal.
            Ok(boards) if boards.labelled.len() < self.boards => Err(Fault::FewerNumbers.into()),
            unclear => self.read(line, &tokens).map_or(unclear, Ok),
        }
    }

    fn read(&self, line: &Line, tokens: &[Token]) -> Option<Boards> {
        let mut cut_off =
            tokens[..self.margins.before].iter().chain(&tokens[self.tokens - self.margins.after..]);
        if cut_off.any(|token| self.is_most_of_a_board(token)) {
            return None;
        }
        let boards = line.read(self.margins, Some(self.size)).ok()?;
        (boards.labelled.len() == self.boards).then_some(boards)
    }

    fn is_most_of_a_board(&self, token: &Token) -> bool {
        Values::of(&characters(&[*token])).count() + 2 >= self.size.cells()
    }
}
