//! The nodes that wait to be taken, in the three orders that the methods use.

use std::{
    cmp::Ordering,
    collections::{BinaryHeap, VecDeque},
};

use super::node::{Link, Node};
use crate::{
    puzzle::Size,
    search::key::{Key, footprint},
};

/// First in, first out.
pub struct Queue<K> {
    boards: VecDeque<K>,
    /// Each node's g and link. A breadth-first search needs neither, so only an observed one has them.
    origins: Option<VecDeque<(u32, Link)>>,
    size: Size,
}

impl<K: Key> Queue<K> {
    pub fn new(root: Node<()>, is_observed: bool) -> Self {
        let origins = is_observed.then(VecDeque::new);
        let mut queue = Self { boards: VecDeque::new(), origins, size: root.board.size() };
        queue.push(root);
        queue
    }

    pub fn push(&mut self, node: Node<()>) {
        self.boards.push_back(K::pack(&node.board));
        self.origins.iter_mut().for_each(|origins| origins.push_back((node.g, node.link)));
    }

    pub fn pop(&mut self) -> Option<Node<()>> {
        let board = self.boards.pop_front()?.unpack(self.size);
        let (g, link) = self.origins.as_mut().and_then(VecDeque::pop_front).unwrap_or_default();
        Some(Node { board, g, estimate: (), link })
    }

    pub fn len(&self) -> usize {
        self.boards.len()
    }

    pub fn bytes(&self) -> usize {
        footprint::<K>(self.boards.len(), self.boards.capacity())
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

    pub fn push(&mut self, node: Node<S>) {
        self.nodes.push(node.packed());
    }

    pub fn pop(&mut self) -> Option<Node<S>> {
        self.nodes[self.family..].reverse();
        let node = self.nodes.pop()?;
        self.family = self.nodes.len();
        Some(node.unpacked(self.size))
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        footprint::<Node<S, K>>(self.nodes.len(), self.nodes.capacity())
    }
}

/// The lowest f comes first, then the lowest h, then the oldest.
pub struct PriorityQueue<K, S> {
    heap: BinaryHeap<Waiting<K, S>>,
    pushed: u32,
    size: Size,
}

struct Waiting<K, S> {
    f: f64,
    h: f32,
    number: u32,
    node: Node<S, K>,
}

impl<K: Key, S> PriorityQueue<K, S> {
    pub fn new(root: Node<S>) -> Self {
        let mut queue = Self { heap: BinaryHeap::new(), pushed: 0, size: root.board.size() };
        queue.push(root, 0.0, 0.0);
        queue
    }

    pub fn push(&mut self, node: Node<S>, f: f64, h: f64) {
        self.heap.push(Waiting { f, h: h as f32, number: self.pushed, node: node.packed() });
        self.pushed += 1;
    }

    pub fn pop(&mut self) -> Option<Node<S>> {
        Some(self.heap.pop()?.node.unpacked(self.size))
    }

    pub fn bytes(&self) -> usize {
        footprint::<Waiting<K, S>>(self.heap.len(), self.heap.capacity())
    }
}

/// Backwards, because the heap gives up its greatest first.
impl<K, S> Ord for Waiting<K, S> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_estimates = other.f.total_cmp(&self.f).then(other.h.total_cmp(&self.h));
        by_estimates.then(other.number.cmp(&self.number))
    }
}

impl<K, S> PartialOrd for Waiting<K, S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K, S> PartialEq for Waiting<K, S> {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl<K, S> Eq for Waiting<K, S> {}
