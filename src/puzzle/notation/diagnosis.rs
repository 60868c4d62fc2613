//! Says why a text has no reading: the fault of the boards that it comes nearest to having.

use super::{
    cells::{Cell, Values, cells_of_board},
    grid::{self, Found},
    strips::{Setting, Strip},
    tokens::Gap,
    views::{Layout, View},
};
use crate::puzzle::{Fault, InputError, Place, Puzzle, Size};

/// What kept some sound boards from being the reading.
pub struct Stray {
    error: InputError,
    /// Whether it is too little to be a second board, and is no more of the first.
    is_scrap: bool,
}

impl Stray {
    pub fn new(strip: &Strip, view: &View, boards: &[Found]) -> Self {
        let kept: usize = boards.iter().map(|found| found.cells.len()).sum();
        let rest = cells_of(&firm(&view.strips)).len().saturating_sub(kept);
        let repeats = Values::of(&strip.cells()).meet(boards[0].values());
        let is_scrap = 2 * rest <= boards[0].cells.len() && repeats;
        let error = match strip.numbers().as_deref() {
            Some([2]) if boards.len() == 2 => Fault::CountOfTwo.into(),
            _ => InputError::from(Fault::Stray(strip.excerpt()))
                .within(Place::Line(strip.line().into())),
        };
        Self { error, is_scrap }
    }
}

pub fn diagnose(views: &[View], strays: &[Stray], size: Option<Size>) -> InputError {
    if let Some(scrap) = strays.iter().find(|stray| stray.is_scrap) {
        return scrap.error.clone();
    }
    let repeats = |parts: &Vec<Vec<Cell>>| {
        parts.iter().map(|part| part.len() - Values::of(part).count()).sum::<usize>()
    };
    let nearest = views.iter().filter_map(parts).min_by_key(repeats).unwrap_or_default();
    let fault = match &nearest[..] {
        [] => Some(Fault::Empty.into()),
        // A table's row, with an empty field for its board.
        [only] if only.len() < 3 && only.iter().any(|cell| cell.token.gap.has(Gap::HOLE)) => {
            Some(Fault::Empty.into())
        }
        [only] if board_count(only) > 2 => Some(Fault::TooManyBoards(board_count(only)).into()),
        [only] => grid::board(only, size).err(),
        [start, goal, ..] => match (grid::board(start, size), grid::board(goal, size)) {
            (Err(error), _) => Some(error.within(Place::Start)),
            (_, Err(error)) => Some(error.within(Place::Goal)),
            (Ok(start), Ok(goal)) => Puzzle::new(start, goal).err(),
        },
    };
    fault.or_else(|| strays.last().map(|stray| stray.error.clone())).unwrap_or(Fault::Empty.into())
}

/// The strips from the first that must be tiles to the last, without a header or the numbers in titles.
fn firm<'s, 'a>(strips: &'s [Strip<'a>]) -> Vec<&'s Strip<'a>> {
    let is_bare_or_long =
        |strip: &&Strip| strip.setting == Setting::Bare || strip.cells().len() > 3;
    let widest =
        strips.iter().filter(is_bare_or_long).map(|strip| strip.cells().len()).max().unwrap_or(3);
    let total: usize = strips.iter().map(|strip| strip.cells().len()).sum();
    let is_size_of_the_rest =
        |size: Size| [1, 2].iter().any(|boards| (boards * size.cells() + 2).abs_diff(total) <= 3);
    let is_row = |strip: &Strip| {
        let least = if strip.setting == Setting::Bare { widest.min(2) } else { widest.clamp(3, 7) };
        strip.cells().len() >= least && !strip.size().is_some_and(is_size_of_the_rest)
    };
    let first = strips.iter().position(is_row).unwrap_or(0);
    let last = strips.iter().rposition(|strip| is_row(strip) || strip.setting == Setting::Bare);
    strips[first..last.map_or(strips.len(), |last| last + 1)].iter().collect()
}

fn cells_of<'a>(strips: &[&Strip<'a>]) -> Vec<Cell<'a>> {
    cells_of_board(&Vec::from_iter(strips.iter().flat_map(|strip| &strip.tokens).copied()))
}

/// The cells of one board, or of two, cut where fewest tiles come twice.
fn parts<'a>(view: &View<'a>) -> Option<Vec<Vec<Cell<'a>>>> {
    let mut strips = firm(&view.strips);
    strips.retain(|strip| view.layout != Layout::NamedRows || !strip.counts_up());
    let all = cells_of(&strips);
    let is_too_many = all.len() > 3 * Size::MAX_CELLS || board_count(&all) > 2;
    let distinct = |cut: &usize| {
        Values::of(&cells_of(&strips[..*cut])).count()
            + Values::of(&cells_of(&strips[*cut..])).count()
    };
    let cut = (1..strips.len()).filter(|_| !is_too_many).max_by_key(distinct);
    // One tile twice is a slip, but several are a second board.
    match cut.filter(|cut| distinct(cut) > Values::of(&all).count() + 2) {
        Some(cut) => Some(vec![cells_of(&strips[..cut]), cells_of(&strips[cut..])]),
        None if all.is_empty() || view.layout.is_side_by_side() => None,
        None => Some(vec![all]),
    }
}

/// Each tile comes once a board. Rounding keeps the count right despite a slip or two.
fn board_count(cells: &[Cell]) -> usize {
    let distinct = Values::of(cells).count();
    if distinct < 4 { 1 } else { (cells.len() + (distinct - 1) / 2) / distinct }
}
