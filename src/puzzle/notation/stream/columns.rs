//! The columns that a batch's first line shows, which explain a later line that is unclear alone.

use super::line::{Line, Margins};
use crate::puzzle::{Size, notation::readings::Boards};

/// `9. 4 1 3 …` is clear by itself, and shows that the `10.` below it is no tile.
pub struct Columns {
    tokens: usize,
    margins: Margins,
}

impl Columns {
    /// `None` if the line needs its labels.
    pub fn of(first: &Line, boards: &Boards, size: Option<Size>) -> Option<Self> {
        let [left, right] = boards.ends?;
        let tokens = first.tokens();
        let before = tokens.iter().filter(|token| token.column < left).count();
        let after = tokens.iter().filter(|token| token.column > right).count();
        let margins = Margins { before, after };
        let is_same = first.read(margins, size).ok()?.labelled == boards.labelled;
        is_same.then_some(Self { tokens: tokens.len(), margins })
    }

    pub fn read(&self, line: &Line, size: Option<Size>) -> Option<Boards> {
        if line.tokens().len() != self.tokens {
            return None;
        }
        line.read(self.margins, size).ok()
    }
}
