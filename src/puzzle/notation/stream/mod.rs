//! Cuts a batch into puzzles, holding only the few lines that are still in doubt.
//!
//! The first puzzle sets the layout. If it is one line, so is every other, and a line that is no
//! puzzle is an error in its place. If it is a grid, the lines between grids are titles and sizes.

mod columns;
mod doubts;
mod line;
mod rows;
mod tally;

use super::{Comments, Context, comments, folded, read_plain_board};
use crate::puzzle::{Fault, Size};
use columns::Columns;
pub use doubts::Doubt;
use doubts::Doubts;
use line::{Content, Line, Margins};
use rows::Rows;
use tally::Tally;
pub use tally::{Entry, Miscount};

const MOST_HELD: usize = 16;

#[derive(Clone, Copy, Default, PartialEq)]
enum Layout {
    #[default]
    Unknown,
    Lines(Margins),
    Grids,
}

#[derive(Default)]
pub struct Stream {
    tally: Tally,
    comments: Comments,
    layout: Layout,
    columns: Option<Columns>,
    rows: Rows,
    /// Lines that are no puzzle, until what follows shows whether they are faults.
    held: Vec<Line>,
    /// The first word of the title over the first puzzle, which later titles share.
    title: Option<String>,
    has_header: bool,
    /// Whether the last comment was a label for a goal.
    is_goal_announced: bool,
    stated_size: Option<Size>,
    /// Whether the number over the first puzzle could be its side.
    may_count_be_side: bool,
    doubts: Doubts,
    /// A first line that is a board or the names of columns, as the next will show.
    numbered_header: Option<Line>,
}

impl Stream {
    pub fn new(context: Context, takes_pairs: bool) -> Self {
        Self { tally: Tally::new(context, takes_pairs), ..Self::default() }
    }

    /// Makes room for so many more puzzles.
    pub fn reserve(&mut self, count: usize) {
        self.tally.entries.reserve(count);
    }

    /// The puzzles that are complete.
    pub fn take(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.tally.entries)
    }

    pub fn doubts(&self) -> Vec<Doubt> {
        self.doubts.all()
    }

    /// The text is `None` if the line is too long.
    pub fn push(&mut self, number: u64, text: Option<&str>) {
        let Some(text) = text else {
            self.end_all_rows();
            self.release(None);
            return self.tally.add(number, Err(Fault::LineTooLong.into()));
        };
        if self.layout == Layout::Lines(Margins::default())
            && self.held.is_empty()
            && !self.comments.is_open()
            && let Some(board) = read_plain_board(undressed(text), self.tally.context.size)
        {
            return self.tally.add_plain(number, board);
        }
        let is_empty = text.trim().is_empty();
        let mut text = self.comments.split(&folded(text));
        if self.layout == Layout::Unknown {
            self.read_opening_comment(number, &text);
        }
        // Only pairs have a use for a comment's label.
        if !self.tally.takes_pairs && text.comment.contains(char::is_alphabetic) {
            text.comment.clear();
        }
        let line = Line::new(number, text);
        if line.content == Content::Nothing {
            if is_empty && self.rows.ends_at_empty_line() {
                self.end_grid();
            }
            return;
        }
        if let Some(first) = self.numbered_header.take() {
            // A header is dropped, as a title is.
            if !line.is_row_under(&first) {
                self.push_first_row(first);
            }
        } else if self.is_at_first_row() && line.may_be_numbered_header() {
            self.numbered_header = Some(line);
            return;
        }
        if let Some(title) = self.rows.take_title(Some(&line)) {
            self.hold(title);
        }
        if !self.rows.lines.is_empty() && self.rows.takes(&line, self.size_for(self.rows.width)) {
            return self.rows.push(line);
        }
        self.end_grid();
        match self.layout {
            Layout::Lines(margins) => self.push_alone(line, margins),
            Layout::Unknown | Layout::Grids => self.push_first_row(line),
        }
    }

    /// A comment before the first puzzle may be a header, as NumPy saves one, or may give the goal.
    fn read_opening_comment(&mut self, number: u64, text: &comments::Line) {
        let data = text.comment.clone();
        let comment = Line::new(number, comments::Line { data, comment: String::new() });
        let has_board = comment.promises_goal() && comment.read(Margins::default(), None).is_ok();
        let is_under_label = self.is_goal_announced && comment.as_row().is_some();
        self.is_goal_announced = comment.content == Content::Words && comment.promises_goal();
        if has_board || is_under_label {
            if self.tally.context.goal.is_none() {
                self.doubts.note(Doubt::GoalInComment { line: number });
            }
        } else if !self.tally.takes_pairs && text.data.trim().is_empty() {
            self.tally.is_goal_first |= comment.puts_goal_first();
        }
    }

    fn is_at_first_row(&self) -> bool {
        self.tally.is_empty() && self.rows.lines.is_empty()
    }

    /// Ends the input.
    pub fn finish(&mut self) -> Option<Miscount> {
        self.end_all_rows();
        if !self.tally.is_empty() {
            let has_header = self.has_header;
            self.held.retain(|line| !line.may_close() || has_header && line.lacks_board());
        }
        self.release(None);
        if self.tally.is_empty() && self.tally.stated_count.is_none() {
            self.doubts.note(Doubt::NoPuzzle);
        }
        self.tally.finish()
    }

    /// Takes a line where each line is a puzzle.
    fn push_alone(&mut self, mut line: Line, margins: Margins) {
        match line.content {
            Content::Tiles => {}
            Content::Words | Content::Figure
                if self.title.as_deref() == Some(line.first_word()) && !line.is_label() =>
            {
                return;
            }
            _ => return self.hold(line),
        }
        let size = match self.stated_size {
            Some(_) => self.size_for(line.as_row().unwrap_or_default().0),
            None => self.tally.context.size,
        };
        let label = self.held.pop_if(|line| line.is_label());
        if let Some(label) = label.filter(|label| self.tally.takes_pairs || label.promises_goal()) {
            line.text.data.insert_str(0, &format!("{} {} ", label.text.data, label.text.comment));
        }
        let mut read = line.read(margins, size);
        if read.is_err()
            && let Ok(whole) = line.read(Margins::default(), self.tally.context.size)
        {
            let is_sure = !line.may_have_lost_a_tile(margins);
            read = if is_sure { Ok(whole) } else { Err(Fault::FewerNumbers.into()) };
        }
        if let Some(columns) = &self.columns {
            read = columns.settle(&line, read);
        } else if self.tally.is_empty()
            && let Ok(boards) = &read
        {
            self.columns = Columns::of(&line, boards);
        }
        self.release(read.as_ref().ok().map(|boards| boards.labelled[0].1.size()));
        self.tally.add(line.number, read);
    }

    fn push_first_row(&mut self, line: Line) {
        let is_size = matches!(line.content, Content::Size(_))
            && self.tally.context.size.is_none_or(|size| size.cols() > 2);
        let Some((count, values)) = line.as_row().filter(|_| !is_size) else {
            return self.hold(line);
        };
        if let Some(label) = self.held.last().filter(|line| line.is_label()) {
            self.rows.label = label.text.clone();
        }
        // `1 2 3 0` may be a 2×2 or a row, and so may 1 to 9 be a 3×3.
        let may_be_row = line.is_flat() && (count == 4 || count == 9 && !values.has_blank())
            || self.size_for(count).is_some_and(|size| size.cols() == count);
        let is_whole = count > *Size::SIDES.end()
            || !may_be_row && line.read(Margins::default(), self.size_for(count)).is_ok();
        self.rows.push(line);
        if is_whole {
            self.end_grid();
        }
    }

    fn hold(&mut self, mut line: Line) {
        if self.held.len() == MOST_HELD {
            self.release(None);
        }
        match line.content {
            Content::Size(size) => self.stated_size = Some(size),
            Content::Figure => line.content = Content::Words,
            _ => {}
        }
        self.held.push(line);
    }

    /// The size given, or else that last stated if a line of so many tiles agrees with it.
    fn size_for(&self, tiles: usize) -> Option<Size> {
        let agrees = |size: &Size| [size.cols(), size.cells()].contains(&tiles);
        self.tally.context.size.or(self.stated_size.filter(agrees))
    }

    fn end_all_rows(&mut self) {
        if let Some(board) = self.numbered_header.take() {
            self.push_first_row(board);
        }
        self.end_grid();
    }

    fn end_grid(&mut self) {
        if let Some(title) = self.rows.take_title(None) {
            return self.hold(title);
        }
        if self.rows.lines.is_empty() {
            return;
        }
        let rows = std::mem::take(&mut self.rows);
        let size = self.size_for(rows.width);
        let read = rows.read(size);
        let height = rows.lines.len();
        if self.layout == Layout::Unknown {
            self.layout = match read {
                Ok(_) if height == 1 => Layout::Lines(Margins::default()),
                Ok(_) => Layout::Grids,
                Err(_) if height > 1 && height == rows.width => Layout::Grids,
                Err(_) => return self.seek_margins(rows.lines, size),
            };
            if let (Ok(boards), [first]) = (&read, &rows.lines[..]) {
                self.columns = Columns::of(first, boards);
            }
            if height == 1 && self.held.is_empty() && rows.lines[0].may_be_column_names() {
                self.doubts.note(Doubt::FirstLikeHeader);
            }
        }
        if let (Ok(boards), None, 2..) = (&read, size, height) {
            self.doubts.see_grid(rows.lines[0].number, boards.labelled[0].1.size());
        }
        self.release(Some(
            read.as_ref().map_or(Size::CLASSIC, |boards| boards.labelled[0].1.size()),
        ));
        self.tally.add(rows.lines[0].number, read);
    }

    /// The first lines are no puzzle. They are a fault, or a count, or have an index or an answer.
    fn seek_margins(&mut self, mut lines: Vec<Line>, size: Option<Size>) {
        let margins = lines[0].margins(size);
        // A line that could be one larger board needs another to bear it out.
        let is_borne_out = match lines[0].lacks_as_one_board() {
            Some(lacking) => {
                lacking > 0 && self.held.iter().any(|line| line.margins(size) == margins)
            }
            None => true,
        };
        if let ([margins], [_], true) = (&margins[..], &lines[..], is_borne_out) {
            self.layout = Layout::Lines(*margins);
            return self.push_alone(lines.remove(0), *margins);
        }
        let may_be_count = matches!(lines[..], [Line { content: Content::Number(_), .. }]);
        // Under a header, a fault is named better once a sound row has shown the columns.
        let is_in_table = self.held.first().is_some_and(Line::is_header);
        for line in lines {
            self.hold(line);
        }
        if margins.is_empty() && !may_be_count && !is_in_table {
            self.release(None);
        }
    }

    /// Decides what the lines held were, now that a board of size `next` follows them, or none does.
    fn release(&mut self, next: Option<Size>) {
        let is_opening = self.tally.is_empty();
        for line in std::mem::take(&mut self.held) {
            let is_side =
                |side| next.is_some_and(|size| size.rows() == side && size.cols() == side);
            let is_grids_title = self.layout == Layout::Grids && line.content == Content::Words;
            match line.content {
                _ if self.has_header && line.lacks_board() && !is_grids_title => {
                    self.tally.add(line.number, Err(Fault::Empty.into()));
                }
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
                    self.title = Some(line.first_word().into());
                    self.has_header |= line.is_header();
                    self.tally.is_goal_first |= line.puts_goal_first();
                }
                // An answer after each pair.
                Content::Number(_) if self.tally.takes_pairs => {}
                Content::Size(size) if next == Some(size) || is_opening && next.is_some() => {}
                _ => match self.layout {
                    Layout::Grids if line.content != Content::Tiles => {}
                    Layout::Lines(margins) => {
                        self.tally.add(line.number, line.read(margins, self.tally.context.size))
                    }
                    Layout::Unknown | Layout::Grids => self
                        .tally
                        .add(line.number, line.read(Margins::default(), self.tally.context.size)),
                },
            }
        }
    }
}

/// Without the brackets of a list or a comment such as `# 22`, which batches have by the million.
fn undressed(text: &str) -> &str {
    if text.starts_with(['[', '(']) {
        return text[1..].trim_end_matches(',').strip_suffix([']', ')']).unwrap_or(text);
    }
    match text.as_bytes() {
        [board @ .., b' ', b'#', b' ', b'0'..=b'9'] => &text[..board.len()],
        [board @ .., b' ', b'#', b' ', b'0'..=b'9', b'0'..=b'9'] => &text[..board.len()],
        _ => text,
    }
}
