//! The frontier of a beam search: what is left of one depth, and the best so far of the next.

use std::{collections::BTreeMap, num::NonZeroUsize};

use super::{
    frontier::Frontier,
    node::{Link, Node},
};
use crate::{
    puzzle::{Board, Size},
    search::key::Key,
};

/// The lowest h comes first, then the oldest.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Numbers that are not negative sort as their bits do.
    h_bits: u64,
    number: u64,
}

pub struct Layers<K, S> {
    current: BTreeMap<Rank, Node<S, K>>,
    next: BTreeMap<Rank, Node<S, K>>,
    width: usize,
    offered: u64,
    size: Size,
}

impl<K: Key, S> Layers<K, S> {
    pub fn new(root: Node<S>, width: NonZeroUsize) -> Self {
        let size = root.board.size();
        // `BTreeMap::from` would compile a sort for each kind of node.
        let mut current = BTreeMap::new();
        current.insert(Rank::default(), root.packed());
        Self { size, current, next: BTreeMap::new(), width: width.get(), offered: 0 }
    }

    /// Adds the node to the next depth. If that is then too wide, drops and returns its worst board.
    pub fn offer(&mut self, node: Node<S>, h: f64) -> Option<K> {
        self.offered += 1;
        self.next.insert(Rank { h_bits: h.to_bits(), number: self.offered }, node.packed());
        if self.next.len() <= self.width {
            return None;
        }
        self.next.pop_last().map(|(_, worst)| worst.board)
    }

    pub fn pop(&mut self) -> Option<Node<S>> {
        if self.current.is_empty() {
            self.current = std::mem::take(&mut self.next);
        }
        self.current.pop_first().map(|(_, node)| node.unpacked(self.size))
    }

    fn in_order(&self) -> impl Iterator<Item = &Node<S, K>> {
        self.current.values().chain(self.next.values())
    }
}

impl<K: Key, S> Frontier for Layers<K, S> {
    fn count(&self) -> usize {
        self.current.len() + self.next.len()
    }

    /// An estimate: a tree's nodes may be only half full.
    fn bytes(&self) -> usize {
        2 * self.count() * size_of::<(Rank, Node<S, K>)>()
    }

    fn head(&mut self, most: usize) -> Vec<Link> {
        self.in_order().take(most).map(|node| node.link).collect()
    }

    fn boards(&self) -> Vec<Board> {
        self.in_order().map(|node| node.board.unpack(self.size)).collect()
    }
}
