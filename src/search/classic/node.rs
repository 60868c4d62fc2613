//! A board in the search tree, and the ways to get from one back to the root.

use crate::{
    puzzle::{Board, Direction, Size},
    search::{
        Route,
        key::{Key, footprint},
    },
};

/// A board, with how it was reached and `S`, the state of its estimate.
#[derive(Clone, Copy)]
pub struct Node<S, B = Board> {
    pub board: B,
    /// The moves made to reach it.
    pub depth: u32,
    /// What those moves cost.
    pub g: u32,
    pub estimate: S,
    pub link: Link,
}

/// The step that took a node's parent, counted from 1, and the move from there. A root has none.
pub type Link = Option<(u32, Direction)>;

impl<S> Node<S> {
    /// With its board packed, to wait on a frontier.
    #[inline]
    pub fn packed<K: Key>(self) -> Node<S, K> {
        let Self { board, depth, g, estimate, link } = self;
        Node { board: K::pack(&board), depth, g, estimate, link }
    }

    /// The move from its parent.
    pub fn came_by(&self) -> Option<Direction> {
        self.link.map(|(_, direction)| direction)
    }
}

impl<S, K: Key> Node<S, K> {
    #[inline]
    pub fn unpacked(self, size: Size) -> Node<S> {
        let Self { board, depth, g, estimate, link } = self;
        Node { board: board.unpack(size), depth, g, estimate, link }
    }
}

/// The link of every node taken, in order, so that a route can be traced back from any.
#[derive(Default)]
pub struct Tree(Vec<Link>);

impl Tree {
    pub fn add<S>(&mut self, taken: &Node<S>) {
        self.0.push(taken.link);
    }

    pub fn route_to(&self, link: Link) -> Route {
        let links = std::iter::successors(link, |&(parent, _)| self.0[parent as usize - 1]);
        let mut route: Route = links.map(|(_, direction)| direction).collect();
        route.reverse();
        route
    }

    pub fn bytes(&self) -> usize {
        footprint::<Link>(self.0.len(), self.0.capacity())
    }
}

/// The moves to the node taken last, which is all that a depth-first search need remember.
#[derive(Default)]
pub struct Path(pub Route);

impl Path {
    /// Backs up to the node's parent, and steps on to the node.
    #[inline]
    pub fn go_to<S>(&mut self, taken: &Node<S>) {
        self.0.truncate((taken.depth as usize).saturating_sub(1));
        if let Some(direction) = taken.came_by() {
            self.0.push(direction);
        }
    }
}
