//! Watching a search, step by step.

use crate::puzzle::{Board, Direction};

/// Told of everything that a search does. The observer `()` does nothing, and compiles to nothing.
pub trait Observer {
    /// Whether it needs what a search would otherwise not keep.
    const IS_WATCHING: bool = true;

    /// A search that deepens starts over, with this limit on f.
    fn round(&mut self, _bound: f64) {}

    /// A step begins: this node is taken from the frontier.
    fn take(&mut self, _node: Visit) {}

    /// A child of the node taken is made.
    fn make(&mut self, _child: Visit, _fate: Fate) {}

    /// The step ends, with this many boards on the frontier.
    fn settle(&mut self, _frontier: usize) {}
}

impl Observer for () {
    const IS_WATCHING: bool = false;
}

/// A node as an observer sees it.
#[derive(Clone, Copy, Debug)]
pub struct Visit<'a> {
    pub board: &'a Board,
    /// The step that took its parent, counted from 1, and the move from there. A root has none.
    pub came_from: Option<(u32, Direction)>,
    pub g: u32,
    pub h: f64,
    pub f: f64,
    pub side: Side,
}

/// What becomes of a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It joins the frontier.
    Queued,
    /// It was met before, but this route to it is shorter, so it is queued again.
    Requeued,
    /// It was met before, and is dropped.
    Repeated,
    /// Its f is over the bound, and it is dropped.
    OverBound,
    /// It ends the search: it is the goal, or the other side has met it.
    Found,
}

/// The end that a node was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Goal,
}
