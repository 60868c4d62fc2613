//! Boards near the goal on which an A* with a common fault goes wrong. So few do that a sample would miss them.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::BoardGraph;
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
pub fn traps(graph: &BoardGraph) -> Vec<Board> {
    let manhattan = Manhattan::new(&graph.boards[0]);
    let mut traps = Vec::new();
    for slip in [Slip::CountsTheBlank, Slip::NeverImproves] {
        let search = FaultySearch { graph, manhattan: &manhattan, slip };
        let at_depth = |depth| graph.layer(depth).map(move |place| (depth, place));
        let tried = (0..=DEEPEST.min(graph.farthest())).flat_map(at_depth);
        let failed = tried.filter(|&(depth, place)| search.length_from(place) > depth);
        traps.extend(failed.take(TRAPS_FOR_A_SLIP).map(|(_, place)| graph.boards[place]));
    }
    traps
}

/// An A* that expands no board twice, and takes the oldest of those with the same f.
struct FaultySearch<'a> {
    graph: &'a BoardGraph,
    manhattan: &'a Manhattan,
    slip: Slip,
}

impl FaultySearch<'_> {
    fn length_from(&self, start: usize) -> usize {
        let mut best_g = FxHashMap::from_iter([(start, 0)]);
        let mut closed = FxHashSet::default();
        let mut queued = 0;
        let mut open = BinaryHeap::from([Reverse((0, queued, start, 0))]);
        while let Some(Reverse((_, _, place, g))) = open.pop() {
            if place == 0 {
                return g;
            }
            if !closed.insert(place) {
                continue;
            }
            for next in self.graph.neighbours(place) {
                let is_known = |&known: &usize| self.slip == Slip::NeverImproves || known <= g + 1;
                if !best_g.get(&next).is_some_and(is_known) {
                    best_g.insert(next, g + 1);
                    queued += 1;
                    open.push(Reverse((g + 1 + self.estimate(next), queued, next, g + 1)));
                }
            }
        }
        unreachable!("every board of the graph reaches the goal")
    }

    fn estimate(&self, place: usize) -> usize {
        let board = &self.graph.boards[place];
        let blank = board.size().distance(board.blank(), self.graph.boards[0].blank());
        self.manhattan.assess(board) + if self.slip == Slip::CountsTheBlank { blank } else { 0 }
    }
}
