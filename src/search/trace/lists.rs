//! The OPEN and CLOSED lists of the textbooks. No search here keeps them with their figures, so
//! they are worked out from the steps.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Scored, TraceStep};
use crate::{puzzle::Board, search::classic::Fate};

#[derive(Default)]
pub struct Lists {
    /// Each time that a board was queued and is not yet taken, the latest last.
    queued: FxHashMap<Board, Vec<Scored>>,
    /// The boards taken in this round that do not wait again, the oldest first.
    closed: Vec<Scored>,
    bound: Option<f64>,
}

impl Lists {
    /// OPEN and CLOSED after the next step, if that has its OPEN.
    pub fn after(&mut self, step: &TraceStep) -> Option<(Vec<Scored>, &[Scored])> {
        let open = step.open.as_ref()?;
        if step.bound != self.bound {
            *self = Self { bound: step.bound, ..Self::default() };
        }
        let taken = step.taken;
        self.queued.entry(taken.board).or_default().pop();
        match self.closed.iter_mut().find(|node| node.board == taken.board) {
            Some(node) => *node = taken,
            None => self.closed.push(taken),
        }
        for &(child, fate) in &step.children {
            if matches!(fate, Fate::Queued | Fate::Requeued) {
                self.queued.entry(child.board).or_default().push(child);
            }
        }
        let waiting = FxHashSet::from_iter(open);
        self.closed.retain(|node| !waiting.contains(&node.board));
        Some((self.scored(open), &self.closed))
    }

    /// A stack may hold a board twice, and then gives up the later first.
    fn scored(&self, open: &[Board]) -> Vec<Scored> {
        let mut listed = FxHashMap::<&Board, usize>::default();
        let mut nodes = Vec::new();
        for board in open {
            let times = listed.entry(board).or_default();
            let queued = self.queued.get(board).and_then(|nodes| nodes.iter().nth_back(*times));
            *times += 1;
            // Only the goal waits unqueued, as the root of a search from both ends.
            let root = Scored { board: *board, link: None, depth: 0, g: 0, h: 0.0, f: 0.0 };
            nodes.push(queued.copied().unwrap_or(root));
        }
        nodes
    }
}
