//! A game's stages, found from its moves: the lines in the order in which the player finished them.

use std::{ops::Range, time::Duration};

use crate::{
    game::Timeline,
    puzzle::{BLANK, Board, Size, Tile},
    search::{
        Budget,
        placing::{Par, Placer, Placing, Reach},
    },
};

/// So many cells or fewer are the last stage.
const LAST_CELLS: usize = 6;

/// Lines are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Row(usize),
    Column(usize),
    Last,
}

/// An outer line of what is unfinished, or the last cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stage {
    pub part: Part,
    pub placing: Placing,
}

/// A stage as it was played.
#[derive(Clone, Debug)]
pub struct Split {
    pub stage: Stage,
    pub start: Board,
    pub moves: Range<usize>,
    pub time: Option<Duration>,
}

impl Split {
    /// The fewest moves that finish the stage from where the player began it.
    pub fn par(&self, timeline: &Timeline, placer: &Placer) -> Par {
        let played = &timeline.moves()[self.moves.clone()];
        placer.par(
            &self.start,
            &self.stage.placing,
            played,
            Reach::CAREFUL,
            &mut Budget::unlimited(),
        )
    }
}

impl Stage {
    /// In the method's order: rows while more than two are left, and then columns.
    pub fn usual(goal: &Board) -> Vec<Self> {
        in_order(goal, |_| Some(0)).into_iter().map(|(stage, _)| stage).collect::<Vec<_>>()
    }
}

/// The stages that are finished. Each ends at the move after which its tiles never move again.
pub fn splits(timeline: &Timeline) -> Vec<Split> {
    let goal = timeline.puzzle().goal();
    let mut last_moves = [0; Size::MAX_CELLS];
    for (number, (board, &direction)) in (1..).zip(timeline.positions().zip(timeline.moves())) {
        if let Some(tile) = board.tile_moved_by(direction) {
            last_moves[usize::from(tile)] = number;
        }
    }
    let end_of = |placing: &Placing| {
        let moves = placing.place().iter().map(|&tile| last_moves[usize::from(tile)]);
        if placing.is_done(timeline.board()) { moves.max() } else { None }
    };
    let mut splits = Vec::new();
    let mut start = *timeline.puzzle().start();
    let mut first = 0;
    for (stage, end) in in_order(goal, end_of) {
        let moves = first..end.max(first);
        let next_start = start.after(&timeline.moves()[moves.clone()]);
        first = moves.end;
        splits.push(Split { stage, start, time: timeline.time_of(&moves), moves });
        start = next_start;
    }
    splits
}

/// Each time the stage that ends first, with its end, for as long as one has an end.
fn in_order(goal: &Board, end_of: impl Fn(&Placing) -> Option<usize>) -> Vec<(Stage, usize)> {
    let mut rest = Rest { goal: *goal, rows: 0..goal.size().rows(), cols: 0..goal.size().cols() };
    let mut stages = Vec::new();
    loop {
        let ended = rest.next_stages().into_iter().filter_map(|stage| {
            let end = end_of(&stage.placing)?;
            Some((stage, end))
        });
        let Some((stage, end)) = ended.min_by_key(|&(_, end)| end) else { return stages };
        rest.remove(stage.part);
        stages.push((stage, end));
    }
}

/// The rectangle that is unfinished.
struct Rest {
    goal: Board,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Rest {
    /// In the order that settles ties: rows before columns, and the top or the left first.
    fn next_stages(&self) -> Vec<Stage> {
        let Self { rows, cols, .. } = self;
        let mut parts = Vec::new();
        match rows.len() * cols.len() {
            0 => {}
            1..=LAST_CELLS => parts.push(Part::Last),
            _ => {
                let (blank_row, blank_col) = self.goal.size().row_col(self.goal.blank());
                parts.extend(outer(rows, blank_row).map(|row| Part::Row(row + 1)));
                parts.extend(outer(cols, blank_col).map(|col| Part::Column(col + 1)));
            }
        }
        parts.into_iter().map(|part| self.stage(part)).collect()
    }

    fn stage(&self, part: Part) -> Stage {
        let mut place: Vec<Tile> = Vec::new();
        let mut keep: Vec<Tile> = Vec::new();
        for (cell, &tile) in self.goal.tiles().iter().enumerate() {
            let (row, col) = self.goal.size().row_col(cell);
            let is_in_part = match part {
                Part::Row(number) => number == row + 1,
                Part::Column(number) => number == col + 1,
                Part::Last => true,
            };
            if !self.rows.contains(&row) || !self.cols.contains(&col) {
                keep.push(tile);
            } else if is_in_part && tile != BLANK {
                place.push(tile);
            }
        }
        Stage { part, placing: Placing::new(&self.goal, &place, &keep) }
    }

    fn remove(&mut self, part: Part) {
        match part {
            Part::Row(number) if number - 1 == self.rows.start => self.rows.start += 1,
            Part::Row(_) => self.rows.end -= 1,
            Part::Column(number) if number - 1 == self.cols.start => self.cols.start += 1,
            Part::Column(_) => self.cols.end -= 1,
            Part::Last => self.rows.end = self.rows.start,
        }
    }
}

/// The first and the last of some lines, if two would be left and the blank's home is not in it.
fn outer(lines: &Range<usize>, blank: usize) -> impl Iterator<Item = usize> {
    [lines.start, lines.end - 1].into_iter().filter(move |&line| lines.len() > 2 && line != blank)
}
