//! The steps of a search, joined into the tree that they grew.

use rustc_hash::FxHashSet;

use super::{Scored, TraceStep};
use crate::{
    puzzle::{Board, Direction},
    search::{
        classic::{Fate, Side},
        route::reversed,
    },
};

/// One tree for each round of a search that deepens, and for each end of a bidirectional one.
#[derive(Default)]
pub struct SearchTree {
    /// A parent comes before its children.
    pub nodes: Vec<TreeNode>,
    /// For each step, its place in `nodes`.
    taken: Vec<usize>,
}

pub struct TreeNode {
    pub scored: Scored,
    pub outcome: Outcome,
    pub side: Side,
    pub bound: Option<f64>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub is_on_route: bool,
}

/// What has become of a node by the last step of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// At this step.
    Taken(u64),
    Waiting,
    /// Its board was met before, or a shorter route to it has turned up since.
    Repeated,
    OverBound,
    /// A local search passed it over, at once or when better boards came.
    Rejected,
    /// It ended the search as it was made.
    Found,
}

impl SearchTree {
    pub fn add(&mut self, step: &TraceStep) {
        let node = |scored, outcome, parent| TreeNode {
            scored,
            outcome,
            side: step.side,
            bound: step.bound,
            parent,
            children: Vec::new(),
            is_on_route: false,
        };
        let at = match step.taken.link {
            Some((parent, way)) => {
                self.child(self.taken[parent as usize - 1], way).expect("it was made")
            }
            // Annealing takes a board again after a move that it rejects.
            None if self.is_last_taken(step) => self.taken[self.taken.len() - 1],
            None => {
                self.nodes.push(node(step.taken, Outcome::Waiting, None));
                self.nodes.len() - 1
            }
        };
        if self.nodes[at].outcome == Outcome::Waiting {
            self.nodes[at].outcome = Outcome::Taken(step.number);
        }
        self.taken.push(at);
        for &(child, fate) in &step.children {
            if fate == Fate::Requeued {
                let is_overtaken = |old: &&mut TreeNode| {
                    old.outcome == Outcome::Waiting && old.scored.board == child.board
                };
                for old in self.nodes.iter_mut().filter(is_overtaken) {
                    old.outcome = Outcome::Repeated;
                }
            }
            let outcome = match fate {
                Fate::Queued | Fate::Requeued => Outcome::Waiting,
                Fate::Repeated => Outcome::Repeated,
                Fate::OverBound => Outcome::OverBound,
                Fate::Rejected => Outcome::Rejected,
                Fate::Found => Outcome::Found,
            };
            let place = self.nodes.len();
            self.nodes[at].children.push(place);
            self.nodes.push(node(child, outcome, Some(at)));
        }
        if let Some(open) = &step.open {
            self.reject_all_but(open);
        }
    }

    fn is_last_taken(&self, step: &TraceStep) -> bool {
        let last = self.taken.last().map(|&at| &self.nodes[at]);
        last.is_some_and(|last| last.scored.board == step.taken.board && last.bound == step.bound)
    }

    /// A beam drops boards that it had queued.
    fn reject_all_but(&mut self, open: &[Board]) {
        let open = FxHashSet::from_iter(open);
        for node in &mut self.nodes {
            if node.outcome == Outcome::Waiting && !open.contains(&node.scored.board) {
                node.outcome = Outcome::Rejected;
            }
        }
    }

    pub fn steps(&self) -> usize {
        self.taken.len()
    }

    pub fn roots(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.nodes.len()).filter(|&at| self.nodes[at].parent.is_none())
    }

    /// Marks as much of the route as the last tree from each end holds.
    pub fn mark(&mut self, route: &[Direction]) {
        for (side, ways) in [(Side::Start, route.to_vec()), (Side::Goal, reversed(route).collect())]
        {
            let mut next = self.roots().rfind(|&at| self.nodes[at].side == side);
            let mut ways = ways.into_iter();
            while let Some(at) = next.filter(|&at| {
                !matches!(self.nodes[at].outcome, Outcome::Repeated | Outcome::Rejected)
            }) {
                self.nodes[at].is_on_route = true;
                next = ways.next().and_then(|way| self.child(at, way));
            }
        }
    }

    fn child(&self, parent: usize, way: Direction) -> Option<usize> {
        let mut children = self.nodes[parent].children.iter().copied();
        children.rfind(|&child| self.nodes[child].scored.came_by() == Some(way))
    }
}
