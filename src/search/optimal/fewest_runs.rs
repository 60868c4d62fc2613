//! IDA* a run at a time, arranged around the wait for memory as `batched.rs` is.
//!
//! It makes all the children of many nodes, works out where their entries are, and only then reads
//! them. It does so for one view after another, so that most children need only the first.

use std::{num::NonZeroUsize, ops::ControlFlow};

use super::{exact_search::ExactSearch, relay, run_guide::RunGuide, walk::Guide};
use crate::{
    puzzle::{Cell, Puzzle},
    search::{
        Budget, Limit, Route,
        heuristic::runs::{Ending, Estimates, VIEWS},
    },
};

/// Nodes expanded together.
const BATCH: usize = 256;

pub struct FewestRuns<'a> {
    puzzle: &'a Puzzle,
    guide: &'a RunGuide,
    threads: NonZeroUsize,
    /// Sideways and then vertically, by cell: the cells that one run can reach, as bits.
    reach: [Vec<u16>; 2],
}

/// The blank has just turned.
#[derive(Clone, Copy)]
struct Node {
    estimates: Estimates,
    blank: u8,
    /// Its place in the batch above.
    parent: u16,
    entry: u32,
}

/// Nodes of one depth, whose next run is along one axis.
struct Batch<'a> {
    nodes: &'a [Node],
    above: Option<&'a Batch<'a>>,
    is_vertical: bool,
    turns_left: usize,
}

impl<'a> Batch<'a> {
    fn below(&'a self, nodes: &'a [Node]) -> Self {
        Self {
            nodes,
            above: Some(self),
            is_vertical: !self.is_vertical,
            turns_left: self.turns_left - 1,
        }
    }
}

impl<'a> FewestRuns<'a> {
    pub fn new(puzzle: &'a Puzzle, guide: &'a RunGuide, threads: NonZeroUsize) -> Self {
        let size = puzzle.size();
        let row = (0..size.cols()).map(|col| 1 << col).sum::<u16>();
        let column = (0..size.rows()).map(|row| 1 << size.cell(row, 0)).sum::<u16>();
        let sideways = |cell: Cell| row << (cell - cell % size.cols()) ^ 1 << cell;
        let vertically = |cell: Cell| column << (cell % size.cols()) ^ 1 << cell;
        let cells = 0..size.cells();
        let reach = [cells.clone().map(sideways).collect(), cells.map(vertically).collect()];
        Self { puzzle, guide, threads, reach }
    }

    fn descend(
        &self,
        ending: &Ending,
        batch: &Batch,
        budget: &mut Budget,
    ) -> Result<Option<Route>, Limit> {
        if batch.turns_left == 0 {
            return Ok((0..batch.nodes.len()).find_map(|at| self.solution(batch, at)));
        }
        for nodes in self.survivors(ending, batch, budget)?.chunks(BATCH) {
            if let Some(route) = self.descend(ending, &batch.below(nodes), budget)? {
                return Ok(Some(route));
            }
        }
        Ok(None)
    }

    /// Goes down breadth first until there are nodes for so many parts, and gives those to the threads.
    fn share(
        &self,
        ending: &Ending,
        batch: &Batch,
        parts: usize,
        budget: &mut Budget,
    ) -> Result<Option<Route>, Limit> {
        if batch.turns_left == 0 {
            return self.descend(ending, batch, budget);
        }
        let nodes = self.survivors(ending, batch, budget)?;
        if nodes.len() < parts {
            return self.share(ending, &batch.below(&nodes), parts, budget);
        }
        let parts: Vec<_> = nodes.chunks(nodes.len() / parts).collect();
        let work: &relay::Work = &|part, budget, visit| {
            if let Some(route) = self.descend(ending, &batch.below(parts[part]), budget)? {
                let _ = visit(&route, budget);
            }
            Ok(())
        };
        let mut first = None;
        relay::in_order(self.threads, parts.len(), work, budget, &mut |route, _| {
            first = Some(route.to_vec());
            ControlFlow::Break(())
        })?;
        Ok(first)
    }

    /// The children that every view leaves within the bound. The batch must have a turn left.
    fn survivors(
        &self,
        ending: &Ending,
        batch: &Batch,
        budget: &mut Budget,
    ) -> Result<Vec<Node>, Limit> {
        let mut children = self.children(batch, budget)?;
        for view in 0..VIEWS {
            sift(&mut children, ending, view, !batch.is_vertical, batch.turns_left - 1);
        }
        Ok(children)
    }

    /// Each still has its parent's estimates.
    fn children(&self, batch: &Batch, budget: &mut Budget) -> Result<Vec<Node>, Limit> {
        let reach = &self.reach[usize::from(batch.is_vertical)];
        let mut children = Vec::with_capacity(batch.nodes.len() * reach[0].count_ones() as usize);
        for (parent, node) in (0..).zip(batch.nodes) {
            budget.expand()?;
            let mut cells = reach[usize::from(node.blank)];
            while cells != 0 {
                children.push(Node { blank: cells.trailing_zeros() as u8, parent, ..*node });
                cells &= cells - 1;
            }
        }
        Ok(children)
    }

    /// The route through a node that has every colour home, if it brings every tile home too.
    fn solution(&self, mut batch: &Batch, mut at: usize) -> Option<Route> {
        let mut stops = vec![self.puzzle.goal().blank()];
        while let Some(above) = batch.above {
            stops.push(Cell::from(batch.nodes[at].blank));
            at = batch.nodes[at].parent.into();
            batch = above;
        }
        let mut board = *self.puzzle.start();
        let mut route = Route::new();
        for &stop in stops.iter().rev() {
            let run = board.run_to(stop);
            board = board.after(&run);
            route.extend(run);
        }
        (board == *self.puzzle.goal()).then_some(route)
    }
}

/// Keeps the children that one view leaves within `turns_left`, with no branch on any of them.
#[inline(always)]
fn sift(
    children: &mut Vec<Node>,
    ending: &Ending,
    view: usize,
    is_vertical: bool,
    turns_left: usize,
) {
    for child in children.iter_mut() {
        child.entry =
            ending.turn(&mut child.estimates, view, child.blank.into(), is_vertical) as u32;
    }
    for child in children.iter_mut() {
        ending.look_up(&mut child.estimates, view, child.entry as usize);
    }
    let mut kept = 0;
    for at in 0..children.len() {
        let child = children[at];
        children[kept] = child;
        kept += usize::from(child.estimates.turns_in(view) <= turns_left);
    }
    children.truncate(kept);
}

impl ExactSearch for FewestRuns<'_> {
    fn first_bound(&self) -> usize {
        self.guide.lower_bound()
    }

    fn cost_step(&self) -> usize {
        1
    }

    fn route_within(&mut self, bound: usize, budget: &mut Budget) -> Result<Option<Route>, Limit> {
        if bound == 0 {
            return Ok(Some(Route::new()));
        }
        for is_vertical in [false, true] {
            let (ending, estimates) = self.guide.ending(is_vertical, bound);
            let blank = self.puzzle.start().blank() as u8;
            let nodes = &[Node { estimates, blank, parent: 0, entry: 0 }];
            let root = Batch { nodes, above: None, is_vertical, turns_left: bound - 1 };
            if estimates.turns() > root.turns_left {
                continue;
            }
            let route = match relay::parts_wanted(self.threads, budget) {
                Some(parts) => self.share(ending, &root, parts, budget)?,
                None => self.descend(ending, &root, budget)?,
            };
            if route.is_some() {
                return Ok(route);
            }
        }
        Ok(None)
    }
}
