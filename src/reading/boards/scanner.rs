//! Takes a text line by line, gathers the rows between its words, and gives each board its label.

use std::mem::take;

use super::{
    cells::{Gap, Row},
    comments::Comments,
    grids::{self, Piece},
    hints::Hints,
    labels::{Label, words},
    line::{Line, Run},
    tokens::{Token, folded, tokens},
};
use crate::puzzle::Size;

/// Rows are cut into boards at this many, even with no gap, so that memory stays bounded.
const MOST_ROWS_HELD: usize = 6000;
const MULTIPLE_OF_ANY_HEIGHT: usize = 2520;
const LEFT_ARROWS: [&str; 5] = ["<-", "<=", "←", "⟵", "⇐"];

#[derive(Default)]
pub struct Scanner {
    pub comments: Comments,
    pub hints: Hints,
    /// For the next board.
    pub label: Label,
    pub pieces: Vec<Piece>,
    size: Option<Size>,
    rows: Vec<Row>,
    /// Since the last row.
    gap: Gap,
}

impl Scanner {
    pub fn new(size: Option<Size>) -> Self {
        Self { size, ..Self::default() }
    }

    /// It must be given every line, since a comment may span several.
    pub fn parse(&mut self, number: u64, text: &str) -> Line {
        let text = folded(text);
        let (text, comment) = self.comments.split(&text);
        let tokens: Vec<Token> = tokens(&text).collect();
        Line::new(number, &text, &tokens, comment)
    }

    pub fn take(&mut self, line: &Line) {
        self.hints.heed(line);
        self.take_rows(line);
    }

    /// The same, with no heed to what its words say of the boards.
    pub fn take_rows(&mut self, line: &Line) {
        if line.data().next().is_some() {
            self.take_data(line);
        } else if line.has_words || !line.runs.is_empty() {
            self.take_words(line);
        } else if line.comment.is_empty() {
            self.take_space(line);
        } else {
            self.take_label(Label::over(&line.comment));
        }
    }

    /// Makes boards of the rows so far.
    pub fn flush(&mut self) {
        // A label may have come before a size, or before numbers that turn out to be words.
        let mut label = self.rows.first().map(|row| row.label.clone()).unwrap_or_default();
        for mut piece in grids::cut(take(&mut self.rows), self.size) {
            match &mut piece {
                Piece::Numbers(row) => label = row.label.clone().or(label),
                Piece::Board(found) => {
                    found.label = take(&mut found.label).or(take(&mut label));
                    if let Some(error) = self.hints.against(found, self.size) {
                        found.board = Err(error);
                    }
                }
            }
            self.pieces.push(piece);
        }
        self.label = take(&mut self.label).or(label);
    }

    fn take_data(&mut self, line: &Line) {
        let mut rest = 0;
        for run in line.data() {
            if run.follows_word {
                self.take_label(Label::beside(&line.text[rest..run.place.start]));
            }
            self.take_run(line, run);
            rest = run.place.end;
        }
        let after = &line.text[rest..];
        if after.trim_end().ends_with([':', '=', '[', '(']) {
            return self.take_label(Label::beside(after));
        }
        let in_comment = Some(Label::over(&line.comment)).filter(Label::is_known);
        let in_words = line.has_words.then(|| Label::over(after));
        if let Some(row) = self.rows.last_mut() {
            row.label = take(&mut row.label).or(in_comment.or(in_words).unwrap_or_default());
        }
    }

    /// A line with no data. Numbers at either end of it may still be a row of a grid.
    fn take_words(&mut self, line: &Line) {
        let is_named = line.text.contains([':', '=', '(', '<']);
        let has_one_word = !is_named && words(&line.text).len() == 1;
        let goes_on = |run: &&Run| {
            let is_mistyped_row = has_one_word && run.cells.len() > 1 && !self.rows.is_empty();
            !line.has_words || run.may_be_row() && (!run.follows_word || is_mistyped_row)
        };
        if let Some(run) = line.runs.first().filter(goes_on) {
            self.take_run(line, run);
        }
        if !line.has_words {
            return;
        }
        self.flush();
        let Some(run) = line.runs.last().filter(|run| run.follows_word && !run.precedes_word)
        else {
            return self.take_label(Label::over(&line.text));
        };
        let before = &line.text[..run.place.start];
        if run.may_be_row() {
            self.take_label(Label::beside(before));
        } else if is_named {
            // As in `Solution: 14`, the name has had its value.
            self.take_label(Label::Other(words(before).join(" ")));
        } else {
            return self.take_label(Label::over(&line.text));
        }
        self.take_run(line, run);
    }

    /// An empty line, or one that rules a table off.
    fn take_space(&mut self, line: &Line) {
        self.gap.brackets += line.closes;
        if line.text.contains(|c| "|+[](){}".contains(c) || ('│'..='╬').contains(&c)) {
            return;
        }
        self.gap.lines += 1;
        if let [.., above, last] = &self.rows[..]
            && above.width() == last.width()
            && last.width() > 2
            && last.gap.lines <= 1
        {
            self.flush();
        }
    }

    /// It ends a grid, unless each row has it, as with `Row 1:`.
    fn take_label(&mut self, label: Label) {
        let has_it = |row: &Row| row.label == label && (2..9).contains(&row.width());
        let is_of_rows = !label.is_known()
            && self.rows.last().is_some_and(has_it)
            && self.rows.iter().all(has_it);
        if label != Label::None && !is_of_rows {
            self.flush();
        }
        self.label = label.or(take(&mut self.label));
    }

    fn take_run(&mut self, line: &Line, run: &Run) {
        let mut rows = line.rows(run);
        let points_left =
            LEFT_ARROWS.iter().any(|arrow| line.text[run.place.clone()].contains(arrow));
        if let Some(first) = rows.first_mut() {
            first.gap = self.gap;
            first.label = if points_left { Label::Goal } else { take(&mut self.label) };
        }
        self.gap = Gap { brackets: line.closes, lines: 1 };
        for row in rows {
            self.rows.push(row);
            if self.rows.len() == MOST_ROWS_HELD {
                self.flush_whole_boards();
            }
        }
    }

    /// Keeps back the rows from the last gap or size. Failing those, it cuts where any grid would end.
    fn flush_whole_boards(&mut self) {
        let rows = &self.rows;
        let least_gap = rows[1..].iter().map(|row| row.gap).min();
        let is_parted = |pair: &[Row]| {
            Some(pair[1].gap) > least_gap || pair[1].width() < pair[0].width().min(3)
        };
        let first_like_last =
            rows.iter().position(|row| row.width() == rows[rows.len() - 1].width());
        let start =
            rows.windows(2).rposition(is_parted).map(|at| at + 1).or(first_like_last).unwrap_or(0);
        let count = if start + MULTIPLE_OF_ANY_HEIGHT < rows.len() {
            start + MULTIPLE_OF_ANY_HEIGHT
        } else {
            start
        };
        let kept = self.rows.split_off(count);
        self.flush();
        self.rows = kept;
    }
}
