//! Boards near the goal on which an A* with a common fault goes wrong. So few do that a sample would miss them.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    puzzle::Board,
    search::{Estimator, Manhattan},
};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CountsTheBlank,
    NeverImproves,
}

const DEEPEST: usize = 14;
const TRAPS_FOR_A_SLIP: usize = 6;

/// The nearest few for each slip. They trip searches that break ties in other ways too.
pub fn traps(layers: &[Vec<Board>]) -> Vec<Board> {
    let goal = &layers[0][0];
    let manhattan = Manhattan::new(goal);
    let mut traps = Vec::new();
    for slip in [Slip::CountsTheBlank, Slip::NeverImproves] {
        let search = FaultySearch { goal, manhattan: &manhattan, slip };
        let at_depth = |depth: usize| layers[depth].iter().map(move |&board| (depth, board));
        let tried = (0..layers.len().min(DEEPEST + 1)).flat_map(at_depth);
        let failed = tried.filter(|&(depth, board)| search.length_from(board) > depth);
        traps.extend(failed.take(TRAPS_FOR_A_SLIP).map(|(_, board)| board));
    }
    traps
}

/// An A* that expands no board twice, and takes the oldest of those with the same f.
struct FaultySearch<'a> {
    goal: &'a Board,
    manhattan: &'a Manhattan,
    slip: Slip,
}

impl FaultySearch<'_> {
    fn length_from(&self, start: Board) -> usize {
        let mut best_g = FxHashMap::from_iter([(start, 0)]);
        let mut closed = FxHashSet::default();
        let mut queued = 0;
        let mut open = BinaryHeap::from([Reverse((0, queued, start, 0))]);
        while let Some(Reverse((_, _, board, g))) = open.pop() {
            if board == *self.goal {
                return g;
            }
            if !closed.insert(board) {
                continue;
            }
            for (_, next) in board.successors() {
                let is_known = |&known: &usize| self.slip == Slip::NeverImproves || known <= g + 1;
                if !best_g.get(&next).is_some_and(is_known) {
                    best_g.insert(next, g + 1);
                    queued += 1;
                    open.push(Reverse((g + 1 + self.estimate(&next), queued, next, g + 1)));
                }
            }
        }
        unreachable!("every board of a layer reaches the goal")
    }

    fn estimate(&self, board: &Board) -> usize {
        let blank = board.size().distance(board.blank(), self.goal.blank());
        self.manhattan.assess(board) + if self.slip == Slip::CountsTheBlank { blank } else { 0 }
    }
}
