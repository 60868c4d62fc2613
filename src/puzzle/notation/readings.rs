//! Lists every reading of a text, and takes one only if no other is as good.

use super::{
    cells::cells_of_board,
    diagnosis::{Stray, diagnose},
    grid::{self, Found},
    leftovers::{self, check_shape},
    order::{Labelled, labelled},
    strips::{Setting, Strip, Text},
    tokens::Token,
    views::{Layout, View, views},
};
use crate::puzzle::{Board, Excerpt, Fault, InputError, Size};

/// Twice what two 10×10 boards take, at a tile a line. It bounds the readings.
const MOST_STRIPS: usize = 400;

/// One board or two, and what was left out that could be part of one.
pub struct Boards {
    pub labelled: Vec<Labelled>,
    pub left_out: Vec<Excerpt>,
    /// The screen columns of the first tile and the last, if they were read from tokens.
    pub ends: Option<[u32; 2]>,
}

impl Boards {
    pub fn of(board: Board) -> Self {
        Self { labelled: vec![(None, board)], left_out: Vec::new(), ends: None }
    }

    pub fn followed_by(mut self, next: Self) -> Self {
        self.labelled.extend(next.labelled);
        self.left_out.extend(next.left_out);
        self
    }
}

struct Reading<'v, 'a> {
    boards: Vec<Found<'a>>,
    layout: Layout,
    left_out: Vec<&'v Strip<'a>>,
}

impl Reading<'_, '_> {
    fn rank(&self) -> (usize, Layout) {
        (self.left_out.iter().map(|strip| strip.cells().len()).sum(), self.layout)
    }

    fn ends(&self) -> Option<[u32; 2]> {
        let first = self.boards.first()?.cells.first()?;
        let last = self.boards.last()?.cells.last()?;
        Some([first.token.column, last.token.column])
    }

    fn written(&self) -> String {
        Vec::from_iter(self.boards.iter().map(|found| found.board.to_string())).join(" -> ")
    }
}

pub fn read(tokens: &[Token], size: Option<Size>) -> Result<Boards, InputError> {
    let Text { strips, asides, labels, .. } = Text::of(tokens);
    if strips.len() > MOST_STRIPS {
        return Err(Fault::TooManyNumbers(MOST_STRIPS).into());
    }
    let views = views(strips);
    let mut readings = Vec::new();
    let mut strays = Vec::new();
    for view in &views {
        for boards in choices(view, size)? {
            match leftovers::explain(view, &asides, &boards) {
                Ok(left_out) => readings.push(Reading { boards, layout: view.layout, left_out }),
                Err(strip) => strays.push(Stray::new(strip, view, &boards)),
            }
        }
    }
    readings.sort_by_key(Reading::rank);
    let [best, others @ ..] = &readings[..] else { return Err(diagnose(&views, &strays, size)) };
    let disagrees =
        |other: &&Reading| other.rank() == best.rank() && other.written() != best.written();
    if let Some(other) = others.iter().find(disagrees) {
        return Err(Fault::TwoReadings(best.written(), other.written()).into());
    }
    check_shape(tokens, &best.boards[0], size)?;
    Ok(Boards {
        labelled: labelled(&best.boards, &labels)?,
        left_out: best.left_out.iter().map(|strip| strip.excerpt()).collect(),
        ends: best.ends(),
    })
}

/// Each of the view's largest boards, alone and with each that follows it.
fn choices<'a>(view: &View<'a>, given: Option<Size>) -> Result<Vec<Vec<Found<'a>>>, InputError> {
    let mut found = boards_among(&view.strips, given);
    if given.is_none()
        && let Some(stated) = stated_size(&view.strips)
    {
        found.extend(boards_among(&view.strips, Some(stated)));
    }
    // "Student 123456789" is a board only where no tiles are written in another way.
    let is_other_tiles = |strip: &Strip| {
        let is_row = strip.setting == Setting::Named && strip.cells().len() > 2;
        strip.setting == Setting::Bare || is_row && !strip.is_from_one()
    };
    if view.strips.iter().any(is_other_tiles) {
        found.retain(|found| !view.strips[found.strips.start].is_from_one());
    }
    let most_cells = found.iter().map(|found| found.board.size().cells()).max();
    found.retain(|found| Some(found.board.size().cells()) == most_cells);
    found.sort_by_key(|found| found.strips.end);
    found.dedup_by(|a, b| a.strips == b.strips && a.board == b.board);

    let mut apart = 0;
    let mut end = 0;
    for board in &found {
        if board.strips.start >= end {
            apart += 1;
            end = board.strips.end;
        }
    }
    if apart > 2 && view.layout == Layout::AsWritten {
        return Err(Fault::TooManyBoards(apart).into());
    } else if apart > 2 {
        return Ok(Vec::new());
    }

    let mut choices = Vec::new();
    for first in &found {
        choices.push(vec![first.clone()]);
        for second in found.iter().filter(|second| second.strips.start >= first.strips.end) {
            if first.board.size() == second.board.size() {
                choices.push(vec![first.clone(), second.clone()]);
            }
        }
    }
    if view.layout.is_side_by_side() {
        let first_line = |found: &Found| found.cells[0].token.line;
        choices.retain(
            |boards| matches!(&boards[..], [left, right] if first_line(left) == first_line(right)),
        );
    }
    Ok(choices)
}

/// Every run of strips that is a board.
fn boards_among<'a>(strips: &[Strip<'a>], size: Option<Size>) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    for start in 0..strips.len() {
        let mut tokens: Vec<Token> = Vec::new();
        for (last, strip) in strips.iter().enumerate().skip(start) {
            let repeats = |new: &Token| tokens.iter().any(|old| old.text == new.text);
            if tokens.len() + strip.tokens.len() > Size::MAX_CELLS
                || strip.tokens.iter().any(repeats)
            {
                break;
            }
            tokens.extend(&strip.tokens);
            let cells = cells_of_board(&tokens);
            if cells.len() > Size::MAX_CELLS {
                break;
            }
            if let Ok(board) = grid::board(&cells, size) {
                found.push(Found { board, cells, strips: start..last + 1 });
            }
        }
    }
    found
}

/// A header such as `2 3`, which gives a shape to a board written without rows.
fn stated_size(strips: &[Strip]) -> Option<Size> {
    strips.iter().filter(|strip| strip.setting == Setting::Bare).take(2).find_map(Strip::size)
}
