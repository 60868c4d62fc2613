//! Reads many puzzles as their lines come. Each gives an entry: the puzzle, or an error in its place.

mod columns;
mod puzzles;
mod table;

use std::mem::take;

use super::{Context, grids::Piece, labels::Label, line::Line, scanner::Scanner, shapes::Found};
use crate::puzzle::{Fault, InputError, Puzzle};
use columns::Columns;
use puzzles::Puzzles;
use table::{Header, Table, has_tiles};

/// The first so many lines of tiles show how the rest are laid out.
const LINES_TO_LEARN_FROM: usize = 8;
const MOST_LINES_HELD: usize = 200;

/// With its first line.
pub type Entry = (u64, Result<Puzzle, InputError>);

pub struct Batch {
    scanner: Scanner,
    layout: Layout,
    puzzles: Puzzles,
}

enum Layout {
    /// With the lines so far.
    Unknown(Vec<Line>),
    Grids,
    Lines(Table),
}

impl Batch {
    pub fn new(context: Context, takes_pairs: bool) -> Self {
        let puzzles = Puzzles::new(context, takes_pairs);
        Self { scanner: Scanner::new(context.size), layout: Layout::Unknown(Vec::new()), puzzles }
    }

    /// The text is `None` if the line is too long.
    pub fn push(&mut self, number: u64, text: Option<&str>) {
        let size = self.puzzles.context.size;
        let Some(text) = text else {
            self.learn_layout();
            return self.refuse(number, Fault::LineTooLong.into());
        };
        if let Layout::Lines(table) = &self.layout
            && !self.scanner.comments.is_open()
            && !self.scanner.hints.bear_on_flat_boards()
            && self.scanner.label == Label::None
            && let Some(board) = table.columns.plain_board(text, size)
            && self.puzzles.take_plain(number, board)
        {
            return;
        }
        let line = self.scanner.parse(number, text);
        let Layout::Unknown(held) = &mut self.layout else { return self.take(&line) };
        let is_plain = has_tiles(&line)
            && Header::of(&line).is_none()
            && Columns::are_plainly_none(&line, size);
        let may_decide = has_tiles(&line) || held.len() + 1 == MOST_LINES_HELD;
        held.push(line);
        if !may_decide {
            return;
        }
        match held.iter().filter(|line| has_tiles(line)).count() {
            0 => {
                let last_title = held.split_off(held.len() - 1);
                std::mem::replace(held, last_title).iter().for_each(|title| self.take(title));
            }
            1 if is_plain => self.learn_layout(),
            count if count == LINES_TO_LEARN_FROM || held.len() == MOST_LINES_HELD => {
                self.learn_layout()
            }
            _ => {}
        }
    }

    /// The entries that are settled.
    pub fn entries(&mut self) -> Vec<Entry> {
        let room = Vec::with_capacity(self.puzzles.entries.len());
        std::mem::replace(&mut self.puzzles.entries, room)
    }

    /// Settles the rest. It fails if there was no puzzle, or if their number is not the one stated.
    pub fn finish(&mut self) -> Result<(), InputError> {
        self.learn_layout();
        self.scanner.flush();
        self.pass_on();
        let outcome = self.puzzles.finish();
        if self.scanner.comments.is_open() { Err(Fault::OpenComment.into()) } else { outcome }
    }

    fn learn_layout(&mut self) {
        let Layout::Unknown(held) = &mut self.layout else { return };
        let held = take(held);
        let table = Table::of(&held, self.puzzles.context.size);
        if table.as_ref().is_some_and(|table| table.is_backward) {
            self.scanner.hints.warning = Some(Fault::ColumnsOutOfOrder.into());
        }
        self.layout = table.map_or(Layout::Grids, Layout::Lines);
        for line in &held {
            self.take(line);
        }
    }

    fn take(&mut self, line: &Line) {
        let Layout::Lines(table) = &self.layout else {
            self.scanner.take(line);
            return self.pass_on();
        };
        let label = table.label.clone();
        match table.read(line, self.puzzles.context.size) {
            Ok(Some(line)) => self.scanner.take(&line),
            Ok(None) => return,
            Err(error) => return self.refuse(line.number, error),
        }
        self.scanner.flush();
        if has_tiles(line) {
            self.make_one_puzzle(line, label);
        }
        self.pass_on();
        if has_tiles(line) && !line.has_words {
            self.puzzles.settle_line();
        }
    }

    /// Any fault on a line is the line's one entry, unless it lists many boards.
    fn make_one_puzzle(&mut self, line: &Line, label: Label) {
        let pieces = &mut self.scanner.pieces;
        let fault = pieces.iter().find_map(|piece| match piece {
            Piece::Numbers(row) => Some(row.stray()),
            Piece::Board(found) => found.board.clone().err(),
        });
        let boards = pieces.iter().filter(|piece| matches!(piece, Piece::Board(_))).count();
        match (fault, &mut pieces[..]) {
            (Some(error), _) if boards <= 2 => {
                *pieces = vec![Piece::Board(Found::fault(line.number, error))]
            }
            (_, [Piece::Board(first), _]) => first.label = take(&mut first.label).or(label),
            _ => {}
        }
    }

    fn refuse(&mut self, line: u64, error: InputError) {
        self.scanner.flush();
        self.scanner.pieces.push(Piece::Board(Found::fault(line, error)));
        self.pass_on();
    }

    fn pass_on(&mut self) {
        self.puzzles.goal_named_on = self.scanner.hints.goal_named_on;
        for piece in self.scanner.pieces.drain(..) {
            self.puzzles.take(piece);
        }
    }
}
