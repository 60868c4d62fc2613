//! Beam search: breadth first, but keeping only the most promising boards at each depth.

use multiversion::multiversion;

use super::{
    layer::Layer,
    score::{
        Scorer, features,
        weights::{ONE_MOVE, Phases},
    },
    trail::Trail,
};
use crate::{
    puzzle::{Puzzle, Size},
    search::{Limit, Metric, budget::Budget},
};

/// The beam gives up after this many moves with no better board.
const PATIENCE: usize = 80;
/// The score counts moves. In runs, each turn adds this to the score of every board after it; much
/// more, and the beam wanders rather than turn.
const TURN_TOLL: i32 = (3.0 * ONE_MOVE) as i32;
/// See [`Layer::keep_best`]. It grows a little with each move that brings no better board.
pub const LENIENCY: f32 = 0.4;
const LENIENCY_WHEN_STUCK: f32 = 0.02;
const MOST_LENIENCY: f32 = 0.9;

pub struct Shape<'a> {
    /// How many children to keep, given a depth and the number of boards at it.
    pub width: &'a mut dyn FnMut(usize, usize) -> usize,
    /// Only routes shorter than this are wanted.
    pub to_beat: usize,
    /// See [`Layer::keep_best`].
    pub leniency: f32,
    pub metric: Metric,
}

/// Moves that reach the goal, or else end at the best board of the last phase.
pub fn beam(
    puzzle: &Puzzle,
    weights: &Phases,
    shape: Shape,
    budget: &mut Budget,
) -> Result<Trail, Limit> {
    match grid_side(puzzle.size()) {
        8 => search::<{ 8 * 8 }>(puzzle, weights, shape, budget),
        10 => search::<{ 10 * 10 }>(puzzle, weights, shape, budget),
        _ => search::<{ 12 * 12 }>(puzzle, weights, shape, budget),
    }
}

/// Boards are copied by the million, so each size gets the smallest of three grids that holds it and its walls.
fn grid_side(size: Size) -> usize {
    match size.rows().max(size.cols()) {
        ..=6 => 8,
        7..=8 => 10,
        _ => 12,
    }
}

/// About what a beam holds for each board of its width, if it goes this deep: its trail, three
/// grids in each of two layers, and its children.
pub fn bytes_a_board(size: Size, depth: usize) -> usize {
    depth + 6 * grid_side(size).pow(2) + 256
}

#[multiversion(targets(
    "x86_64+avx2+avx512bw+avx512vl+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn search<const AREA: usize>(
    puzzle: &Puzzle,
    weights: &Phases,
    shape: Shape,
    budget: &mut Budget,
) -> Result<Trail, Limit> {
    let Shape { width, to_beat, leniency, metric } = shape;
    let size = puzzle.size();
    let toll = if metric == Metric::Runs { TURN_TOLL } else { 0 };
    let mut layer = Layer::<AREA>::new(puzzle, width(0, 0), toll)?;
    let mut phase = features::phase(size, layer.manhattan());
    let mut scorer = Scorer::new(puzzle.goal(), &weights[phase]);
    let mut trail = Trail::default();
    let mut best_score = i32::MAX;
    let mut best_depth = 0;
    let mut is_solved = puzzle.start() == puzzle.goal();
    while !is_solved && layer.boards() > 0 && trail.depth() < best_depth + PATIENCE {
        let depth = trail.depth();
        let width = width(depth, layer.boards());
        budget.hold(layer.boards() * bytes_a_board(size, depth))?;
        if features::phase(size, layer.manhattan()) > phase {
            phase += 1;
            scorer = Scorer::new(puzzle.goal(), &weights[phase]);
            layer.score_again(&scorer, budget)?;
            best_score = i32::MAX;
        }

        layer.expand(&mut scorer, to_beat.saturating_sub(depth + 1), budget)?;
        is_solved = layer.keep_goal();
        if !is_solved {
            let stuck = LENIENCY_WHEN_STUCK * (depth - best_depth) as f32;
            layer.keep_best(width, MOST_LENIENCY.min(leniency + stuck));
            layer.drop_repeats();
        }

        let advance = layer.advance(&scorer)?;
        trail.layers.push(advance.kept);
        if advance.best_score < best_score || is_solved {
            best_score = advance.best_score;
            best_depth = depth + 1;
            trail.end = advance.best_place;
        }
    }
    trail.layers.truncate(best_depth);
    Ok(trail)
}
