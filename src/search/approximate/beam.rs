//! Beam search: breadth first, but keeping only the most promising boards at each depth.

use multiversion::multiversion;

use super::{
    score::{
        Figures, Scorer, State,
        weights::{ONE_MOVE, Weights},
    },
    trail::Trail,
};
use crate::{
    puzzle::{Cell, Direction, Puzzle, Size},
    search::{Limit, Metric, automaton, budget::Budget, moves::OpenMoves, room},
};

/// The beam gives up after this many moves with no better board.
const PATIENCE: usize = 80;
/// The score counts moves. In runs, each turn adds this to the score of every board after it; much
/// more, and the beam wanders rather than turn.
const TURN_TOLL: i32 = (3.0 * ONE_MOVE) as i32;
/// See `keep_best`. It grows a little with each move that brings no better board.
pub const LENIENCY: f32 = 0.4;
const LENIENCY_WHEN_STUCK: f32 = 0.02;

pub struct Shape<'a> {
    /// How many children to keep, given a depth and the number of boards at it.
    pub width: &'a mut dyn FnMut(usize, usize) -> usize,
    /// Only routes shorter than this are wanted.
    pub to_beat: usize,
    /// See `keep_best`.
    pub leniency: f32,
    pub metric: Metric,
}

/// Moves that reach the goal, or else end at the best board seen.
pub fn beam(
    puzzle: &Puzzle,
    weights: &Weights,
    shape: Shape,
    budget: &mut Budget,
) -> Result<Trail, Limit> {
    let scorer = &Scorer::new(puzzle.goal(), weights);
    // Boards are copied by the million, so each size gets the smallest array that holds it.
    match puzzle.size().cells() {
        ..27 => search::<27>(puzzle, scorer, shape, budget),
        27..59 => search::<59>(puzzle, scorer, shape, budget),
        _ => search::<{ Size::MAX_CELLS + 1 }>(puzzle, scorer, shape, budget),
    }
}

/// About what a beam holds for each board of its width, if it goes this deep.
pub fn bytes_a_board(size: Size, depth: usize) -> usize {
    depth + 2 * size.cells().max(27) + 256
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    state: State<N>,
    hash: u64,
    history: automaton::State,
    came_by: Option<Direction>,
    /// The tolls on the way to it.
    paid: i32,
}

impl<const N: usize> Node<N> {
    #[inline(always)]
    fn paid_after(&self, direction: Direction, toll: i32) -> i32 {
        self.paid + toll * i32::from(self.came_by != Some(direction))
    }
}

#[derive(Clone, Copy)]
struct Child {
    /// With its tolls.
    score: i32,
    figures: Figures,
    parent: u32,
    direction: Direction,
    blank: u8,
}

#[multiversion(targets(
    "x86_64+avx2+avx512bw+avx512vl+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn search<const N: usize>(
    puzzle: &Puzzle,
    scorer: &Scorer,
    shape: Shape,
    budget: &mut Budget,
) -> Result<Trail, Limit> {
    let Shape { width, to_beat, leniency, metric } = shape;
    let toll = if metric == Metric::Runs { TURN_TOLL } else { 0 };
    let moves = OpenMoves::on(puzzle.size());
    let automaton = &*automaton::QUICK;
    let mut layer = vec![Node::<N> {
        state: scorer.state(puzzle.start()),
        hash: 0,
        history: automaton::State::START,
        came_by: None,
        paid: 0,
    }];
    let mut next_layer = Vec::<Node<N>>::new();
    let mut children = Vec::<Child>::new();
    let mut trail = Trail::default();
    // Boards met lately, by hash. A clash only lets a duplicate through.
    let mut recent = room::zeros::<u32>((4 * width(0, 0)).next_power_of_two().max(1 << 12))?;
    let mut best_score = i32::MAX;
    let mut best_depth = 0;
    let mut is_solved = puzzle.start() == puzzle.goal();
    while !is_solved && !layer.is_empty() && trail.depth() < best_depth + PATIENCE {
        let depth = trail.depth();
        let width = width(trail.depth(), layer.len());
        budget.hold(layer.len() * bytes_a_board(puzzle.size(), depth))?;
        // Only the start has a fourth move that undoes none.
        room::clear_for(&mut children, 3 * layer.len() + 1)?;
        let mut lowest = [i32::MAX; 128];
        for (parent, node) in (0..).zip(&layer) {
            budget.expand()?;
            for (direction, cell) in moves.open(node.state.blank.into(), node.history) {
                let (score, figures) = scorer.after(&node.state, direction, cell);
                if depth + 1 + usize::from(figures.manhattan) < to_beat {
                    let score = score + node.paid_after(direction, toll);
                    children.push(Child { score, figures, parent, direction, blank: cell as u8 });
                    lowest[cell % 128] = lowest[cell % 128].min(score);
                }
            }
        }
        match children.iter().find(|child| child.figures.manhattan == 0) {
            Some(&goal) => {
                children = vec![goal];
                is_solved = true;
            }
            None => keep_best(
                &mut children,
                width,
                &lowest,
                (leniency + LENIENCY_WHEN_STUCK * (depth - best_depth) as f32).min(0.9),
            ),
        }

        let mut kept = room::zeros::<u8>(layer.len())?;
        room::clear_for(&mut next_layer, children.len())?;
        for child in &children {
            let parent = &layer[child.parent as usize];
            let cell = Cell::from(child.blank);
            let hash = parent.hash ^ scorer.hash_change(&parent.state, cell);
            let slot = hash as usize & (recent.len() - 1);
            let print = (hash >> 32) as u32;
            if std::mem::replace(&mut recent[slot], print) == print && !is_solved {
                continue;
            }
            let paid = parent.paid_after(child.direction, toll);
            if child.score - paid < best_score || is_solved {
                best_score = child.score - paid;
                best_depth = depth + 1;
                trail.end = next_layer.len();
            }
            kept[child.parent as usize] |= 1 << child.direction as u8;
            let node = next_layer.push_mut(*parent);
            scorer.slide(&mut node.state, cell, child.figures);
            node.hash = hash;
            node.came_by = Some(child.direction);
            node.paid = paid;
            node.history = automaton.after(parent.history, child.direction);
        }
        trail.layers.push(kept);
        std::mem::swap(&mut layer, &mut next_layer);
    }
    trail.layers.truncate(best_depth);
    Ok(trail)
}

/// Keeps about the `count` best, in their order. A board is forgiven the share `leniency` of what
/// the best board with its blank on the same cell lags by, so that the beam works all over the board.
#[inline(always)]
fn keep_best(children: &mut Vec<Child>, count: usize, lowest: &[i32; 128], leniency: f32) {
    const BINS: usize = 1024;
    const BIN: i32 = ONE_MOVE as i32 / 32;
    if children.len() <= count {
        return;
    }
    let best = lowest.iter().copied().fold(i32::MAX, i32::min);
    let floors =
        lowest.map(|low| best + (leniency * low.saturating_sub(best).min(1 << 20) as f32) as i32);
    let bin = |child: &Child| {
        (((child.score - floors[usize::from(child.blank) % 128]) / BIN) as usize).min(BINS - 1)
    };
    let mut tally = [0_u32; BINS];
    for child in children.iter() {
        tally[bin(child)] += 1;
    }
    let mut last = 0;
    let mut room = count as u32;
    while tally[last] < room {
        room -= tally[last];
        last += 1;
    }
    let mut kept = 0;
    for at in 0..children.len() {
        let child = children[at];
        let is_last = (bin(&child) == last) & (room > 0);
        children[kept] = child;
        room -= u32::from(is_last);
        kept += usize::from((bin(&child) < last) | is_last);
    }
    children.truncate(kept);
}
