//! A batch that has a puzzle on each line: its header, and what its lines look like.

use super::columns::Columns;
use crate::{
    puzzle::{Fault, InputError, Size},
    reading::boards::{
        cells::{Cell, count_up},
        labels::{Label, words},
        line::Line,
    },
};

const FIELD_ENDS: [char; 4] = [',', ';', '\t', '|'];

pub struct Table {
    pub columns: Columns,
    /// What the header says that the first board on a line is.
    pub label: Label,
    /// Whether the header numbers the cells from the last to the first, as `t9,t8,t7` does.
    pub is_backward: bool,
    /// With its line.
    numbered_header: Option<(u64, Header)>,
    /// Of the first puzzle's line. Another that is like it has lost its board.
    fields: usize,
    words: Vec<String>,
    joined_length: Option<usize>,
}

/// A first line whose numbers count up, as a table's unnamed columns do.
#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    Sure,
    /// It is written as a spreadsheet would write either that or a board.
    Doubtful,
    /// It is a board, unless the other lines have more columns.
    Unlikely,
}

impl Header {
    pub fn of(line: &Line) -> Option<Self> {
        let has_fields =
            line.text.contains(FIELD_ENDS) && !line.text.contains(['[', '(', '{', ' ']);
        match (line.has_words, has_fields) {
            _ if !count_up(line.cells().filter(|cell| !cell.is_empty())) => None,
            (true, true) => Some(Self::Sure),
            (true, false) => None,
            (false, true) => Some(Self::Doubtful),
            (false, false) => Some(Self::Unlikely),
        }
    }
}

impl Table {
    /// `None` if a batch that begins with these lines is not one.
    pub fn of(lines: &[Line], size: Option<Size>) -> Option<Self> {
        let mut body: Vec<&Line> = lines.iter().filter(|line| has_tiles(line)).collect();
        let header = Header::of(body.first()?).filter(|_| body.len() > 1);
        let numbered_header = header.map(|header| (body.remove(0).number, header));
        let columns = Columns::of(&body, size)?;
        let first = body[0];
        let above = lines.iter().filter(|line| line.number < first.number);
        let mut texts = above.map(|line| line.text.clone() + &line.comment);
        let heading = texts
            .rfind(|text| !text.trim().is_empty())
            .filter(|text| text.contains(FIELD_ENDS))
            .unwrap_or_default();
        let numbers: Vec<u8> =
            heading.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u8>).collect();
        Some(Self {
            columns,
            label: Label::over(&heading),
            is_backward: numbers.len() >= 4 && numbers.is_sorted_by(|a, b| a > b),
            numbered_header,
            fields: first.text.split(FIELD_ENDS).count(),
            words: words(&first.text),
            joined_length: first
                .cells()
                .filter(|cell| cell.is_like_board())
                .find_map(Cell::joined_length),
        })
    }

    /// The line without its index and answers, or `None` for the header.
    pub fn read(&self, line: &Line, size: Option<Size>) -> Result<Option<Line>, InputError> {
        match self.numbered_header.filter(|&(number, _)| number == line.number) {
            Some((_, header)) if header == Header::Sure || self.columns != Columns::NONE => {
                Ok(None)
            }
            Some((_, Header::Doubtful)) => Err(Fault::LikeHeader.into()),
            _ if has_tiles(line) => {
                self.columns.stripped(line, size).map(Some).ok_or(Fault::OtherColumns.into())
            }
            _ if self.is_like_a_puzzle(line) => Err(Fault::NoBoardOnLine.into()),
            _ => Ok(Some(line.clone())),
        }
    }

    fn is_like_a_puzzle(&self, line: &Line) -> bool {
        let has_same_fields = self.fields > 1
            && line.text.split(FIELD_ENDS).count() == self.fields
            && !line.text.contains(", ");
        let has_same_words = !self.words.is_empty() && words(&line.text) == self.words;
        let has_number =
            line.runs.iter().any(|run| run.cells().any(|cell| cell.number().is_some()));
        let mut cells = line.runs.iter().flat_map(|run| run.cells());
        let is_as_long = self.joined_length.is_some()
            && cells.any(|cell| cell.joined_length() == self.joined_length);
        has_number && (has_same_fields || has_same_words || is_as_long)
    }
}

/// Whether it has more data than a size or a count has.
pub fn has_tiles(line: &Line) -> bool {
    let cells = || line.cells().filter(|cell| !cell.is_empty());
    let is_board = |cell: &Cell| cell.is_like_board() || cell.joined_length() >= Some(9);
    let is_small_tiles = |cell: &Cell| cell.is_like_row() || cell.joined_length() == Some(6);
    match cells().count() {
        0 | 1 => cells().any(is_board),
        2 => cells().any(|cell| is_board(cell) || is_small_tiles(cell)),
        _ => true,
    }
}
