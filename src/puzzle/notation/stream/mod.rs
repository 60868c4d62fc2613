//! Cuts a batch into puzzles, holding only the few lines that are still in doubt.
//!
//! The first puzzle sets the layout. If it is one line, so is every other, and a line that is no
//! puzzle is an error in its place. If it is a grid, the lines between grids are titles and sizes.

mod line;
mod rows;
mod tally;

use super::{Comments, Context, InComments, folded, plain};
use crate::puzzle::{Fault, Size};
use line::{Content, Line, Trim};
use rows::Rows;
use tally::Tally;
pub use tally::{Entry, Miscount};

const MOST_HELD: usize = 16;

#[derive(Clone, Copy, Default, PartialEq)]
enum Layout {
    #[default]
    Unknown,
    Lines(Trim),
    Grids,
}

#[derive(Default)]
pub struct Stream {
    tally: Tally,
    comments: Comments,
    layout: Layout,
    rows: Rows,
    /// Lines that are no puzzle, until what follows shows whether they are faults.
    held: Vec<Line>,
    /// The first word of the title over the first puzzle, which later titles share.
    title: Option<String>,
    stated_size: Option<Size>,
    /// Whether the number over the first puzzle could be its side.
    may_count_be_side: bool,
}

impl Stream {
    pub fn new(context: Context, takes_pairs: bool) -> Self {
        Self {
            tally: Tally::new(context, takes_pairs),
            comments: Comments::new(if takes_pairs {
                InComments::BareLabels
            } else {
                InComments::Nothing
            }),
            ..Self::default()
        }
    }

    /// The puzzles that are complete.
    pub fn take(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.tally.entries)
    }

    /// The text is `None` if the line is too long.
    pub fn push(&mut self, number: u64, text: Option<&str>) {
        let Some(text) = text else {
            self.end_grid();
            self.release(None);
            return self.tally.add(number, Err(&Fault::LineTooLong.into()));
        };
        if self.layout == Layout::Lines((0, 0))
            && self.held.is_empty()
            && !self.comments.is_open()
            && let Some(board) = plain::board(text, self.tally.context.size)
        {
            return self.tally.add(number, Ok(&[(None, board)]));
        }
        let line = Line::new(number, self.comments.strip(&folded(text)));
        match (self.layout, line.content) {
            (_, Content::Nothing) if text.trim().is_empty() && self.rows.ends_at_empty_line() => {
                self.end_grid()
            }
            (_, Content::Nothing) => {}
            (Layout::Lines(_), _) => self.push_alone(line),
            _ if !self.rows.lines.is_empty()
                && self.rows.takes(&line, self.size_for(self.rows.width)) =>
            {
                self.rows.push(line)
            }
            _ => {
                self.end_grid();
                if let Layout::Lines(_) = self.layout {
                    self.push_alone(line)
                } else {
                    self.push_first(line)
                }
            }
        }
    }

    /// Ends the input.
    pub fn finish(&mut self) -> Option<Miscount> {
        self.end_grid();
        if !self.tally.is_empty() {
            self.held.retain(|line| !line.may_close());
        }
        self.release(None);
        self.tally.finish()
    }

    /// Takes a line where each line is a puzzle.
    fn push_alone(&mut self, mut line: Line) {
        let Layout::Lines(trim) = self.layout else { return };
        if let Content::Tiles(count, _) = line.content
            && line.size().is_none()
        {
            if let Some(label) = self.held.pop_if(|line| self.tally.takes_pairs && line.is_label())
            {
                line.text.insert_str(0, &(label.text + " "));
            }
            let read = line
                .read(trim, self.size_for(count))
                .or_else(|error| line.read((0, 0), self.tally.context.size).or(Err(error)));
            self.release(read.as_ref().ok().map(|boards| boards[0].1.size()));
            self.tally.add(line.number, read.as_deref());
        } else if line.content != Content::Words || self.title != Some(line.first_word()) {
            self.hold(line);
        }
    }

    /// Takes a line that may begin a grid.
    fn push_first(&mut self, line: Line) {
        let is_size =
            line.size().is_some() && self.tally.context.size.is_none_or(|size| size.cols() > 2);
        let Some((count, values)) = line.as_row().filter(|_| !is_size) else {
            return self.hold(line);
        };
        if let Some(label) = self.held.last().filter(|line| line.is_label()) {
            self.rows.label = label.text.clone();
        }
        // `1 2 3 0` may be a 2×2 or a row, and so may 1 to 9 be a 3×3.
        let may_be_row = line.is_flat() && (count == 4 || count == 9 && values & 1 == 0)
            || self.size_for(count).is_some_and(|size| size.cols() == count);
        let is_whole = count > *Size::SIDES.end()
            || !may_be_row && line.read((0, 0), self.size_for(count)).is_ok();
        self.rows.push(line);
        if is_whole {
            self.end_grid();
        }
    }

    fn hold(&mut self, line: Line) {
        if self.held.len() == MOST_HELD {
            self.release(None);
        }
        self.stated_size = line.size().or(self.stated_size);
        self.held.push(line);
    }

    /// The size given, or else that last stated if a line of so many tiles agrees with it.
    fn size_for(&self, tiles: usize) -> Option<Size> {
        self.tally
            .context
            .size
            .or(self.stated_size.filter(|size| [size.cols(), size.cells()].contains(&tiles)))
    }

    fn end_grid(&mut self) {
        let mut rows = std::mem::take(&mut self.rows);
        let (size, Some(first)) = (self.size_for(rows.width), rows.lines.first()) else { return };
        let number = first.number;
        let mut read = rows.read(size);
        let is_grid = rows.lines.len() > 1 && (read.is_ok() || rows.lines.len() == rows.width);
        if self.layout == Layout::Unknown && !is_grid {
            let trims = if read.is_ok() { vec![(0, 0)] } else { first.trims(size) };
            let ([trim], 1) = (&trims[..], rows.lines.len()) else {
                // A count that looked like a row, or a fault, or an index that looks like an answer.
                let is_in_doubt = !trims.is_empty()
                    || rows.lines.len() == 1 && matches!(first.content, Content::Number(_));
                for line in rows.lines.drain(..) {
                    self.hold(line);
                }
                if !is_in_doubt {
                    self.release(None);
                }
                return;
            };
            self.layout = Layout::Lines(*trim);
            read = read.or_else(|_| first.read(*trim, size));
        } else if self.layout == Layout::Unknown {
            self.layout = Layout::Grids;
        }
        self.release(Some(read.as_ref().map_or(Size::CLASSIC, |boards| boards[0].1.size())));
        self.tally.add(number, read.as_deref());
    }

    /// Decides what the lines held were, now that a board of size `next` follows them, or none does.
    fn release(&mut self, next: Option<Size>) {
        let is_opening = self.tally.is_empty();
        for line in std::mem::take(&mut self.held) {
            let is_side =
                |side| next.is_some_and(|size| (size.rows(), size.cols()) == (side, side));
            match line.content {
                Content::Number(count)
                    if self.tally.is_empty() && self.tally.stated_count.is_none() =>
                {
                    self.tally.stated_count = Some(count);
                    self.may_count_be_side = is_side(count);
                }
                // Where each puzzle has its side over it, the number over the first was no count.
                Content::Number(side) if is_side(side) => {
                    if std::mem::take(&mut self.may_count_be_side) && !is_opening {
                        self.tally.stated_count = None;
                    }
                }
                Content::Words if is_opening && next.is_some() => {
                    self.title = Some(line.first_word());
                    self.tally.is_goal_first |= line.puts_goal_first();
                }
                // An answer after each pair.
                Content::Number(_) if self.tally.takes_pairs => {}
                _ if next.is_some()
                    && line.size().is_some_and(|size| is_opening || Some(size) == next) => {}
                _ if self.layout == Layout::Grids => {}
                _ => {
                    let trim = if let Layout::Lines(trim) = self.layout { trim } else { (0, 0) };
                    self.tally
                        .add(line.number, line.read(trim, self.tally.context.size).as_deref());
                }
            }
        }
    }
}
