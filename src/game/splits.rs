//! A game's parts, found from its moves: the lines in the order in which the player finished them.

use std::{ops::Range, time::Duration};

use super::Timeline;
use crate::puzzle::{Board, Cell};

/// Lines and fringes are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Row(usize),
    Column(usize),
    /// A row and a column together.
    Fringe(usize),
    /// The 2×2 that is left.
    Last,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub part: Part,
    pub moves: Range<usize>,
    pub time: Option<Duration>,
}

/// The rows and the columns that are still to do.
type Rest = [Range<usize>; 2];

pub fn splits(timeline: &Timeline) -> Vec<Split> {
    let goal = timeline.puzzle().goal();
    let size = timeline.puzzle().size();
    let mut rest = [0..size.rows(), 0..size.cols()];
    let mut ends = Vec::new();
    for (at, board) in timeline.positions().enumerate() {
        while let Some((part, smaller)) = finished_line(&board, goal, &rest) {
            ends.push((part, at));
            rest = smaller;
        }
    }
    let fringes = size.rows().min(size.cols()) - 2;
    let is_fringe = |pair: &[(Part, usize)]| {
        matches!(
            pair,
            [(Part::Row(_), _), (Part::Column(_), _)] | [(Part::Column(_), _), (Part::Row(_), _)]
        )
    };
    if fringes > 1 && ends.len() >= 2 * fringes && ends.chunks(2).take(fringes).all(is_fringe) {
        let joined = Vec::from_iter(
            (1..=fringes).map(|number| (Part::Fringe(number), ends[2 * number - 1].1)),
        );
        ends.splice(..2 * fringes, joined);
    }
    ends.extend(timeline.is_solved().then_some((Part::Last, timeline.moves().len())));
    let mut start = 0;
    let split = |(part, end)| {
        let moves = std::mem::replace(&mut start, end)..end;
        Split { part, time: timeline.time_of(&moves), moves }
    };
    ends.into_iter().map(split).collect()
}

/// An outer line of the rest that is finished, and what is left without it.
fn finished_line(board: &Board, goal: &Board, rest: &Rest) -> Option<(Part, Rest)> {
    let size = board.size();
    let mut outer = (0..2)
        .filter(|&axis| rest[axis].len() > 2)
        .flat_map(|axis| [(axis, rest[axis].start), (axis, rest[axis].end - 1)]);
    let is_done = |cell: Cell| cell != goal.blank() && board.tile(cell) == goal.tile(cell);
    let cell =
        |axis, line, along| if axis == 0 { size.cell(line, along) } else { size.cell(along, line) };
    let finished = outer
        .find(|&(axis, line)| rest[1 - axis].clone().all(|along| is_done(cell(axis, line, along))));
    let (axis, line) = finished?;
    let mut smaller = rest.clone();
    smaller[axis] =
        if line == rest[axis].start { line + 1..rest[axis].end } else { rest[axis].start..line };
    Some(([Part::Row, Part::Column][axis](line + 1), smaller))
}
