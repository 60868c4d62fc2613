//! The one measure of waste: moves over par, and the stages that they were lost in.

use std::time::Duration;

use rustc_hash::FxHashMap;

use super::{Split, splits};
use crate::{
    game::Timeline,
    puzzle::{Board, Puzzle},
    search::{DistanceTable, Options, Tier, solve},
};

/// Proves how far boards are from one goal.
pub struct GoalDistances {
    solved: Puzzle,
    options: Options,
    known: FxHashMap<Board, Option<usize>>,
}

impl GoalDistances {
    /// `par` spares the hardest search, that from the start.
    pub fn new(puzzle: &Puzzle, par: Option<usize>, limits: &Options) -> Self {
        // On a large board, a proof that does not come at once is not coming.
        let time = if Tier::of(puzzle.size()) == Tier::Large { 0.3 } else { 10.0 };
        let options = Options { time_limit: Some(Duration::from_secs_f64(time)), ..limits.clone() };
        let known = par.map(|par| (*puzzle.start(), Some(par))).into_iter().collect();
        Self { solved: Puzzle::solved(*puzzle.goal()), options, known }
    }

    /// `None` unless it is proven.
    pub fn of(&mut self, board: &Board) -> Option<usize> {
        if Tier::of(board.size()) == Tier::Instant {
            return Some(DistanceTable::toward(self.solved.goal()).distance(board));
        }
        *self.known.entry(*board).or_insert_with(|| {
            let found = solve(&self.solved.starting_at(*board), &self.options).ok()?;
            found.is_optimal().then_some(found.cost())
        })
    }
}

#[derive(Clone, Debug)]
pub struct StageLoss {
    pub split: Split,
    /// Its moves, less the fall in the whole puzzle's distance from its start to its end. So a
    /// game's stages add up to its moves over par. `None` unless both distances are proven.
    pub lost: Option<usize>,
}

pub fn stage_losses(timeline: &Timeline, distances: &mut GoalDistances) -> Vec<StageLoss> {
    let mut stages: Vec<_> =
        splits(timeline).into_iter().map(|split| StageLoss { split, lost: None }).collect();
    // Backwards, since nearer boards are easier, and no further than the first that is too hard.
    for StageLoss { split, lost } in stages.iter_mut().rev() {
        let end = split.start.after(&timeline.moves()[split.moves.clone()]);
        let Some(after) = distances.of(&end) else { break };
        let Some(before) = distances.of(&split.start) else { break };
        *lost = Some((split.moves.len() + after).saturating_sub(before));
    }
    stages
}
