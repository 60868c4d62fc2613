//! Gathers the rows of one grid.

use super::line::Line;
use crate::puzzle::{
    InputError, Size,
    notation::{Labelled, boards_in, tokens::split},
};

#[derive(Default)]
pub struct Rows {
    pub lines: Vec<Line>,
    /// The label over them.
    pub label: String,
    pub width: usize,
    values: u128,
    count: usize,
    /// Whether an empty line follows the first, so that none ends the grid.
    is_spaced: bool,
}

impl Rows {
    pub fn push(&mut self, line: Line) {
        let (count, values) = line.as_row().unwrap_or_default();
        self.width = self.width.max(count);
        self.values |= values;
        self.count += count;
        self.lines.push(line);
    }

    /// A grid goes on while its rows are as wide and bring new tiles. A row that repeats one is
    /// taken for a typo until the grid is whole or square.
    pub fn takes(&self, line: &Line, size: Option<Size>) -> bool {
        let Some((count, values)) = line.as_row() else { return false };
        let height = self.lines.len();
        let is_typo = || {
            height < size.map_or(self.width, Size::rows)
                && self.width < 9
                && self.read(size).is_err()
                && line.read((0, 0), None).is_err()
                && line.trims(None).is_empty()
        };
        let is_sound = self.values.count_ones() as usize == self.count;
        count.abs_diff(self.width) <= 1
            && height < size.map_or(*Size::SIDES.end(), Size::rows)
            && (values & self.values == 0 && (is_sound || height < self.width) || is_typo())
    }

    /// Returns whether an empty line here ends the grid.
    pub fn ends_at_empty_line(&mut self) -> bool {
        self.is_spaced |= self.lines.len() == 1;
        !self.is_spaced
    }

    pub fn read(&self, size: Option<Size>) -> Result<Vec<Labelled>, InputError> {
        let texts = [&self.label].into_iter().chain(self.lines.iter().map(|line| &line.text));
        boards_in(&split(&Vec::from_iter(texts)), size)
    }
}
