//! One bound of IDA*, arranged around the wait for memory.
//!
//! Many table look-ups miss the cache, and a plain depth-first search cannot go on until it has
//! the answer. So this one takes many boards off its stack at once, works out where all their
//! children's entries are, and only then reads them, so that the misses overlap. No step branches
//! on a board: each child is written to a list, whose length grows only if the child is to be kept.

use std::ops::ControlFlow;

use super::{subtree::Subtree, walk::ALPHABETICAL};
use crate::{
    puzzle::Direction,
    search::{
        Limit, Route,
        automaton::{self, Automaton},
        budget::Budget,
        heuristic::pattern::{GROUPS, Groups, Patterns, Placement, Tables, View},
        key::{Key, Packed},
        moves::OpenMoves,
    },
};

/// Boards expanded together. More overlap better, but stray further past the first route.
const BATCH: usize = 32;
const CHILDREN: usize = 4 * BATCH;
/// How many of a path's first moves a node remembers. What is left after them is a small search.
const REMEMBERED: u8 = 32;

#[derive(Clone, Copy)]
struct Node {
    /// Four bits a cell.
    tiles: u64,
    /// Two bits a move, the first lowest.
    path: u64,
    views: [Groups; 2],
    history: automaton::State,
    blank: u8,
    depth: u8,
}

/// A move from a node of the batch.
#[derive(Clone, Copy, Default)]
struct Child {
    cell: u8,
    tile: u8,
}

/// What a move does to the moved tile's group, in one view.
#[derive(Clone, Copy, Default)]
struct Probe {
    placement: Placement,
    entry: u32,
    group: u8,
    /// Before the move, until the entry is read.
    distance: u8,
    /// The moves made, with this one, plus the other groups' distances.
    rest: u8,
}

struct Batch {
    nodes: [Node; BATCH],
    /// A child's number is four times its parent's plus its direction.
    children: [Child; CHILDREN],
    probes: [[Probe; CHILDREN]; 2],
    /// The numbers of the children still in the running.
    alive: [u8; CHILDREN],
    alive_count: usize,
}

/// Shows `visit` the first moves of each route of at most `allowance` moves from the subtree's board,
/// in alphabetical order, until it has had enough.
pub fn each_lead(
    patterns: &Patterns,
    subtree: &Subtree<Patterns>,
    allowance: usize,
    automaton: &Automaton,
    budget: &mut Budget,
    visit: &mut dyn FnMut(Route, &mut Budget) -> ControlFlow<()>,
) -> Result<(), Limit> {
    let Subtree { board, estimate, history, .. } = subtree;
    let moves = OpenMoves::on(board.size());
    let root = Node {
        tiles: Packed::pack(board).0,
        path: 0,
        views: *estimate,
        history: *history,
        blank: board.blank() as u8,
        depth: 0,
    };
    let mut stack = vec![root];
    let mut batch = Batch {
        nodes: [root; BATCH],
        children: [Child::default(); CHILDREN],
        probes: [[Probe::default(); CHILDREN]; 2],
        alive: [0; CHILDREN],
        alive_count: 0,
    };
    while let Some(top) = stack.last() {
        if top.is_goal() {
            if visit(top.first_moves(), budget).is_break() {
                break;
            }
            stack.pop();
            continue;
        }
        budget.hold(stack.capacity() * size_of::<Node>())?;
        batch.alive_count = 0;
        // A goal waits until it is on top, since the boards above it lead to earlier routes.
        let count = stack.iter().rev().take(BATCH).take_while(|node| !node.is_goal()).count();
        for (parent, node) in stack.drain(stack.len() - count..).enumerate() {
            budget.expand()?;
            batch.add(parent, &node, &moves);
        }
        batch.sift(0, &patterns.view, &patterns.tables, allowance);
        if let Some(mirror) = &patterns.mirror {
            batch.sift(1, mirror, &patterns.tables, allowance);
        }
        batch.push_survivors(&mut stack, automaton);
    }
    Ok(())
}

impl Batch {
    #[inline(always)]
    fn add(&mut self, parent: usize, node: &Node, moves: &OpenMoves) {
        self.nodes[parent % BATCH] = *node;
        let open = moves.bits(node.blank.into(), node.history);
        // The last to be pushed is the first to be taken.
        for direction in ALPHABETICAL.into_iter().rev() {
            let number = 4 * (parent % BATCH) + direction as usize;
            let cell = moves.step(node.blank.into(), direction).1 as u8 % 16;
            let tile = (node.tiles >> (4 * cell) & 0xF) as u8;
            self.children[number] = Child { cell, tile };
            self.alive[self.alive_count % CHILDREN] = number as u8;
            self.alive_count += usize::from(open >> direction as u8 & 1);
        }
    }

    /// Keeps the children that one view's estimate leaves within the allowance.
    #[inline(always)]
    fn sift(&mut self, side: usize, view: &View, tables: &Tables, allowance: usize) {
        let probes = &mut self.probes[side];
        let alive = self.alive;
        let numbers =
            alive[..self.alive_count].iter().map(|&number| usize::from(number) % CHILDREN);
        for number in numbers.clone() {
            let child = self.children[number];
            let node = &self.nodes[number / 4];
            let groups = &node.views[side];
            let group = view.group(child.tile);
            let from = view.cell(child.cell.into());
            let placement =
                tables.space.slid(groups.placements[group], from, view.cell(node.blank.into()));
            let entry = tables.entry(group, placement, from);
            let distance = groups.distances[group];
            probes[number] = Probe {
                placement,
                entry,
                group: group as u8,
                distance,
                rest: node.depth + 1 + (groups.total - distance),
            };
        }
        for number in numbers.clone() {
            probes[number].distance =
                tables.distance_after(probes[number].distance, probes[number].entry);
        }
        let mut kept = 0;
        for number in numbers {
            self.alive[kept % CHILDREN] = number as u8;
            kept += usize::from(
                usize::from(probes[number].rest + probes[number].distance) <= allowance,
            );
        }
        self.alive_count = kept;
    }

    #[inline(always)]
    fn push_survivors(&self, stack: &mut Vec<Node>, automaton: &Automaton) {
        let numbers =
            self.alive[..self.alive_count].iter().map(|&number| usize::from(number) % CHILDREN);
        let first = stack.len();
        stack.extend(numbers.clone().map(|number| self.nodes[number / 4]));
        for (at, number) in numbers.enumerate() {
            let node = &mut stack[first + at];
            let Child { cell, tile } = self.children[number];
            node.tiles ^= u64::from(tile) << (4 * cell) | u64::from(tile) << (4 * node.blank);
            node.path |= (number as u64 % 4).unbounded_shl(2 * u32::from(node.depth));
            node.history = automaton.after(node.history, Direction::ALL[number % 4]);
            node.blank = cell;
            node.depth += 1;
            // With no mirror, its probes stay at the default and write zeros over zeros.
            for (side, groups) in node.views.iter_mut().enumerate() {
                let Probe { placement, group, distance, .. } = self.probes[side][number];
                groups.set(usize::from(group) % GROUPS, placement, distance);
            }
        }
    }
}

impl Node {
    fn is_goal(&self) -> bool {
        self.views[0].total == 0
    }

    fn first_moves(&self) -> Route {
        (0..self.depth.min(REMEMBERED))
            .map(|at| Direction::ALL[(self.path >> (2 * at) & 3) as usize])
            .collect()
    }
}
