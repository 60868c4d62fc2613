//! The nodes that wait to be taken, in the order in which they were made or its reverse.

use std::collections::VecDeque;

use super::node::{Link, Node};
use crate::{
    puzzle::{Board, Size},
    search::key::{Key, footprint},
};

pub trait Frontier {
    /// The boards that wait.
    fn count(&self) -> usize;
    fn bytes(&self) -> usize;
    /// The nodes that would be taken next. Only an observer asks.
    fn head(&mut self, most: usize) -> Vec<Link>;
    /// Every board that waits, in the order of taking. Only an observer asks.
    fn boards(&self) -> Vec<Board>;
}

/// First in, first out.
pub struct Queue<K> {
    boards: VecDeque<K>,
    /// Each node's link and g. A breadth-first search needs neither, so only an observed one has them.
    origins: Option<VecDeque<(Link, u32)>>,
    /// The depth of the layer being taken, and how many of it still wait.
    depth: u32,
    left_in_layer: usize,
    size: Size,
}

impl<K: Key> Queue<K> {
    pub fn new(root: Node<()>, is_observed: bool) -> Self {
        let origins = is_observed.then(VecDeque::new);
        let size = root.board.size();
        let mut queue = Self { boards: VecDeque::new(), origins, depth: 0, left_in_layer: 1, size };
        queue.push(root);
        queue
    }

    #[inline]
    pub fn push(&mut self, node: Node<()>) {
        self.boards.push_back(K::pack(&node.board));
        if let Some(origins) = &mut self.origins {
            origins.push_back((node.link, node.g));
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Node<()>> {
        if self.left_in_layer == 0 {
            self.depth += 1;
            self.left_in_layer = self.boards.len();
        }
        let board = self.boards.pop_front()?.unpack(self.size);
        self.left_in_layer -= 1;
        let (link, g) = self.origins.as_mut().and_then(VecDeque::pop_front).unwrap_or_default();
        Some(Node { board, depth: self.depth, g, estimate: (), link })
    }
}

impl<K: Key> Frontier for Queue<K> {
    fn count(&self) -> usize {
        self.boards.len()
    }

    fn bytes(&self) -> usize {
        let len = self.boards.len();
        let capacity = self.boards.capacity();
        footprint::<K>(len, capacity)
            + self.origins.as_ref().map_or(0, |_| footprint::<(Link, u32)>(len, capacity))
    }

    fn head(&mut self, most: usize) -> Vec<Link> {
        self.origins.iter().flatten().take(most).map(|&(link, _)| link).collect()
    }

    fn boards(&self) -> Vec<Board> {
        self.boards.iter().map(|board| board.unpack(self.size)).collect()
    }
}

/// The children of the node taken last come first, and among them the first made.
pub struct Stack<K, S> {
    nodes: Vec<Node<S, K>>,
    /// Where the children of the node taken last begin.
    family: usize,
    size: Size,
}

impl<K: Key, S> Stack<K, S> {
    pub fn new(root: Node<S>) -> Self {
        Self { size: root.board.size(), nodes: vec![root.packed()], family: 0 }
    }

    #[inline]
    pub fn push(&mut self, node: Node<S>) {
        self.nodes.push(node.packed());
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Node<S>> {
        self.nodes[self.family..].reverse();
        let node = self.nodes.pop()?;
        self.family = self.nodes.len();
        Some(node.unpacked(self.size))
    }

    fn in_order(&self) -> impl Iterator<Item = &Node<S, K>> {
        let (older, family) = self.nodes.split_at(self.family);
        family.iter().chain(older.iter().rev())
    }
}

impl<K: Key, S> Frontier for Stack<K, S> {
    fn count(&self) -> usize {
        self.nodes.len()
    }

    fn bytes(&self) -> usize {
        footprint::<Node<S, K>>(self.nodes.len(), self.nodes.capacity())
    }

    fn head(&mut self, most: usize) -> Vec<Link> {
        self.in_order().take(most).map(|node| node.link).collect()
    }

    fn boards(&self) -> Vec<Board> {
        self.in_order().map(|node| node.board.unpack(self.size)).collect()
    }
}
