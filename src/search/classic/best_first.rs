//! The frontier of the best-first methods, which also remembers every board met.

use std::{cmp::Ordering, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::{
    Fate,
    frontier::Frontier,
    node::{Link, Node},
};
use crate::{
    puzzle::{Board, Size},
    search::{
        Metric,
        key::{Key, footprint, table_footprint},
    },
};

/// The lowest f comes first, then the lowest h, then the oldest.
///
/// A heap cannot drop an entry, so one that a cheaper route has overtaken stays until its turn.
pub struct PriorityQueue<K, S> {
    heap: BinaryHeap<Waiting<K, S>>,
    /// For each board met.
    best: FxHashMap<K, Cheapest>,
    metric: Metric,
    boards_waiting: usize,
    pushed: u32,
    size: Size,
}

/// The cheapest routes to one board.
struct Cheapest {
    g: u32,
    /// One bit for each direction that they end in.
    endings: u8,
    /// How many of them are on the frontier.
    waiting: u8,
}

impl Cheapest {
    const NONE: Self = Self { g: u32::MAX, endings: 0, waiting: 0 };
}

struct Waiting<K, S> {
    f: f64,
    h: f32,
    number: u32,
    node: Node<S, K>,
}

impl<K: Key, S> PriorityQueue<K, S> {
    pub fn new(root: Node<S>, metric: Metric) -> Self {
        let mut queue = Self {
            heap: BinaryHeap::new(),
            best: FxHashMap::default(),
            metric,
            boards_waiting: 0,
            pushed: 0,
            size: root.board.size(),
        };
        queue.offer(root, 0.0, 0.0);
        queue
    }

    pub fn has_met(&self, node: &Node<S>) -> bool {
        self.best.contains_key(&K::pack(&node.board))
    }

    /// Queues the node if its route is the first to its board, or cheaper than the last.
    ///
    /// In runs, one as cheap counts too if it ends in another direction, since it can go on for nothing.
    #[inline]
    pub fn offer(&mut self, node: Node<S>, f: f64, h: f64) -> Fate {
        let node = node.packed();
        let ending = match node.link {
            Some((_, direction)) if self.metric == Metric::Runs => 1 << direction as u8,
            _ => u8::MAX,
        };
        let best = self.best.entry(node.board).or_insert(Cheapest::NONE);
        let is_new = best.endings == 0;
        if node.g < best.g {
            self.boards_waiting -= usize::from(best.waiting);
            *best = Cheapest { g: node.g, ..Cheapest::NONE };
        } else if node.g > best.g || best.endings & ending != 0 {
            return Fate::Repeated;
        }
        best.endings |= ending;
        best.waiting += 1;
        self.boards_waiting += 1;
        self.heap.push(Waiting { f, h: h as f32, number: self.pushed, node });
        self.pushed += 1;
        if is_new { Fate::Queued } else { Fate::Requeued }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Node<S>> {
        let Waiting { node, .. } = self.pop_current()?;
        self.best.entry(node.board).and_modify(|best| best.waiting -= 1);
        self.boards_waiting -= 1;
        Some(node.unpacked(self.size))
    }

    fn pop_current(&mut self) -> Option<Waiting<K, S>> {
        std::iter::from_fn(|| self.heap.pop())
            .find(|Waiting { node, .. }| self.best[&node.board].g == node.g)
    }
}

impl<K: Key, S> Frontier for PriorityQueue<K, S> {
    fn count(&self) -> usize {
        self.boards_waiting
    }

    fn bytes(&self) -> usize {
        footprint::<Waiting<K, S>>(self.heap.len(), self.heap.capacity())
            + table_footprint::<(K, Cheapest)>(self.best.len(), self.best.capacity())
    }

    fn head(&mut self, most: usize) -> Vec<Link> {
        let first: Vec<_> = std::iter::from_fn(|| self.pop_current()).take(most).collect();
        let links = first.iter().map(|waiting| waiting.node.link).collect();
        self.heap.extend(first);
        links
    }

    fn boards(&self) -> Vec<Board> {
        let is_current =
            |waiting: &&Waiting<K, S>| self.best[&waiting.node.board].g == waiting.node.g;
        // A heap is far less code to compile than a sort, for each kind of node.
        let mut all: BinaryHeap<_> = self.heap.iter().filter(is_current).collect();
        std::iter::from_fn(|| all.pop())
            .map(|waiting| waiting.node.board.unpack(self.size))
            .collect()
    }
}

/// Backwards, because the heap gives up its greatest first.
impl<K, S> Ord for Waiting<K, S> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let by_estimates = other.f.total_cmp(&self.f).then(other.h.total_cmp(&self.h));
        by_estimates.then(other.number.cmp(&self.number))
    }
}

impl<K, S> PartialOrd for Waiting<K, S> {
    #[inline]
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
