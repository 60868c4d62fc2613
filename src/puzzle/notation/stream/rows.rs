//! Gathers the rows of one grid.

use super::line::{Content, Line, Margins};
use crate::puzzle::{
    InputError, Size,
    notation::{
        cells::Values,
        comments,
        readings::{self, Boards},
        tokens::split,
    },
};

#[derive(Default)]
pub struct Rows {
    pub lines: Vec<Line>,
    /// The label over them.
    pub label: comments::Line,
    pub width: usize,
    values: Values,
    count: usize,
    /// Whether an empty line follows the first, so that none ends the grid.
    is_spaced: bool,
}

impl Rows {
    pub fn push(&mut self, line: Line) {
        let (count, values) = line.as_row().unwrap_or_default();
        self.width = self.width.max(count);
        self.values = self.values.with(values);
        self.count += count;
        self.lines.push(line);
    }

    /// A grid goes on while its rows are as wide and bring new tiles. A row that repeats one is
    /// taken for a slip until the grid is whole or square, and so is a number that cuts it short.
    pub fn takes(&self, line: &Line, size: Option<Size>) -> bool {
        let height = self.lines.len();
        let Some((count, values)) = line.as_row() else {
            let is_cut_short =
                || self.read(size).is_ok() && self.read_with(Some(line), size).is_err();
            return matches!(line.content, Content::Number(_))
                && (2..self.width).contains(&height)
                && is_cut_short();
        };
        let is_slip = || {
            height < size.map_or(self.width, Size::rows)
                && self.width < 9
                && self.read(size).is_err()
                && line.read(Margins::default(), None).is_err()
                && line.margins(None).is_empty()
        };
        let is_sound = self.values.count() == self.count;
        count.abs_diff(self.width) <= 1
            && height < size.map_or(*Size::SIDES.end(), Size::rows)
            && (!values.meet(self.values) && (is_sound || height < self.width) || is_slip())
    }

    /// Gives up a first line such as `250 boards`, once the next line or the end shows that it is
    /// no packed row.
    pub fn take_title(&mut self, next: Option<&Line>) -> Option<Line> {
        let first = self.lines.first().filter(|first| first.content == Content::Figure)?;
        let is_title = match next {
            Some(next) => self.lines.len() < self.width && shows_title(next, first),
            None => self.lines.len() == 1,
        };
        if !is_title {
            return None;
        }
        let mut lines = std::mem::take(self).lines.into_iter();
        let title = lines.next();
        for line in lines {
            self.push(line);
        }
        title
    }

    /// Returns whether an empty line here ends the grid.
    pub fn ends_at_empty_line(&mut self) -> bool {
        self.is_spaced |= self.lines.len() == 1;
        !self.is_spaced
    }

    pub fn read(&self, size: Option<Size>) -> Result<Boards, InputError> {
        self.read_with(None, size)
    }

    fn read_with(&self, next: Option<&Line>, size: Option<Size>) -> Result<Boards, InputError> {
        let rows = self.lines.iter().chain(next).map(|line| &line.text);
        readings::read(&split([&self.label].into_iter().chain(rows)), size)
    }
}

/// Whether a row cannot be in one grid with a figure above it. `board = 113` is a row with a slip,
/// but `100 boards` has to be a sound one.
fn shows_title(row: &Line, figure: &Line) -> bool {
    let Some(((count, values), (width, digits))) = row.as_row().zip(figure.as_row()) else {
        return false;
    };
    let repeats_a_tile = digits.count() < width || values.meet(digits);
    row.is_flat() || count != width || figure.has_word_after_tiles() && repeats_a_tile
}
