//! Watching a search, step by step.

use super::Link;
use crate::{puzzle::Board, search::Progress};

/// Told of everything that a search does. The observer `()` does nothing.
pub trait Observer {
    /// Whether it wants the steps, or only the news.
    fn is_watching(&self) -> bool {
        true
    }

    /// How many nodes it wants to see at the head of the frontier.
    fn head_length(&self) -> usize {
        0
    }

    /// A search that deepens starts over, with this limit on f.
    fn round(&mut self, _bound: f64) {}

    /// A step begins: this node is taken from the frontier.
    fn take(&mut self, _node: Visit) {}

    /// A child of the node taken is made.
    fn make(&mut self, _child: Visit, _fate: Fate) {}

    /// Whether it wants the whole frontier at the end of this step.
    fn wants_open(&self) -> bool {
        false
    }

    /// The whole frontier, with the next to be taken first.
    fn open(&mut self, _boards: Vec<Board>) {}

    /// The step ends, with this many boards on the frontier and these at its head.
    fn settle(&mut self, _frontier: usize, _head: &[Link]) {}

    /// There is news of the search as a whole.
    fn report(&mut self, _progress: Progress) {}

    /// The memory that it holds, which counts toward the search's limit.
    fn bytes(&self) -> usize {
        0
    }
}

impl Observer for () {
    fn is_watching(&self) -> bool {
        false
    }
}

/// Passes on the news, and watches no steps.
pub struct Reporter<'a>(pub &'a mut dyn FnMut(Progress));

impl Observer for Reporter<'_> {
    fn is_watching(&self) -> bool {
        false
    }

    fn report(&mut self, progress: Progress) {
        self.0(progress);
    }
}

/// A node as an observer sees it.
#[derive(Clone, Copy, Debug)]
pub struct Visit<'a> {
    pub board: &'a Board,
    pub came_from: Link,
    pub depth: u32,
    pub g: u32,
    pub h: f64,
    pub f: f64,
    pub side: Side,
}

/// What becomes of a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fate {
    /// It joins the frontier.
    Queued,
    /// It was met before, but this route to it may prove cheaper, so it is queued again.
    Requeued,
    /// It was met before, and is dropped.
    Repeated,
    /// Its f is over the bound, and it is dropped.
    OverBound,
    /// A local search passes it over.
    Rejected,
    /// It ends the search: it is the goal, or the other side has met it.
    Found,
}

/// The end that a node was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
}
