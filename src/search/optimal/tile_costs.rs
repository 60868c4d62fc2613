//! What every board of a small size costs in tiles, from one run of Dijkstra's algorithm.

use std::sync::{Arc, Mutex, PoisonError};

use super::walk::Guide;
use crate::{
    puzzle::{BLANK, Board, Direction, Puzzle},
    search::{
        Slide,
        rank::{factorial, rank},
    },
};

const MAX_CELLS: usize = 9;
/// The tiles' numbers matter here, so no two goals share a table.
const GOALS_KEPT: usize = 8;
const UNREACHED: u16 = u16::MAX;

/// An exact guide, for up to 9 cells.
pub struct TileCosts {
    /// By rank.
    costs: Arc<[u16]>,
    at_start: usize,
}

impl TileCosts {
    /// Builds the goal's table on first use, in some milliseconds.
    pub fn new(puzzle: &Puzzle) -> Self {
        static TABLES: Mutex<Vec<(Board, Arc<[u16]>)>> = Mutex::new(Vec::new());
        let tables = || TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        let known = tables().iter().find(|(goal, _)| goal == puzzle.goal()).map(|it| it.1.clone());
        let costs = known.unwrap_or_else(|| {
            let costs = Arc::from(dijkstra(puzzle.goal()));
            let mut tables = tables();
            tables.truncate(GOALS_KEPT - 1);
            tables.insert(0, (*puzzle.goal(), Arc::clone(&costs)));
            costs
        });
        Self { at_start: costs[rank(puzzle.start().tiles())].into(), costs }
    }
}

/// A move costs the same both ways, so it searches from the goal.
fn dijkstra(goal: &Board) -> Vec<u16> {
    let cells = goal.size().cells();
    let exits = goal.size().exits();
    let mut costs = vec![UNREACHED; factorial(cells)];
    costs[rank(goal.tiles())] = 0;
    // No move costs as much as `MAX_CELLS`, so a ring of that many lists is a priority queue.
    let mut waiting: [Vec<_>; MAX_CELLS] = Default::default();
    waiting[0].push((copied(goal), goal.blank()));
    let mut cost = 0;
    while waiting.iter().any(|boards| !boards.is_empty()) {
        for (tiles, blank) in std::mem::take(&mut waiting[usize::from(cost) % MAX_CELLS]) {
            if costs[rank(&tiles[..cells])] < cost {
                continue;
            }
            for &(_, cell) in &exits[blank] {
                let next_cost = cost + u16::from(tiles[cell]);
                let mut next = tiles;
                next.swap(blank, cell);
                let known = &mut costs[rank(&next[..cells])];
                if next_cost < *known {
                    *known = next_cost;
                    waiting[usize::from(next_cost) % MAX_CELLS].push((next, cell));
                }
            }
        }
        cost += 1;
    }
    costs
}

fn copied(board: &Board) -> [u8; MAX_CELLS] {
    std::array::from_fn(|cell| board.tiles().get(cell).copied().unwrap_or(BLANK))
}

impl Guide for TileCosts {
    type State = ();

    fn lower_bound(&self) -> usize {
        self.at_start
    }

    fn start(&self, _: Direction, _: usize) {}

    fn after(&self, (): &(), board: &Board, slide: Slide, allowance: usize) -> Option<()> {
        let mut tiles = copied(board);
        tiles.swap(slide.from, slide.to);
        let cost = self.costs[rank(&tiles[..board.size().cells()])];
        (usize::from(cost) <= allowance).then_some(())
    }
}
