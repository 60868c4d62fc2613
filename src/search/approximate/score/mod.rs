//! A learned estimate of the moves left, for ranking the boards of a beam. It is no lower bound.
//!
//! One small network looks at each 2×2 window of the board, walls included, and sees how far and
//! which way each tile is from home. That tells it which tiles can set out together. Another looks at
//! each window of the goal, and sees where its tiles are now: which of them can arrive together.
//! Plain weights add each tile's own cost, and how scattered the work left is. A move changes only
//! a few windows, so the score is carried along and only the change is worked out.

pub mod features;
mod grid;
pub mod spread;
pub mod weights;
mod windows;

use crate::puzzle::{Board, Cell, Direction};
use features::{BLANK_SYMBOL, NO_TILE, SPREAD, Symbol};
use grid::{Edit, Grid, Place};
use spread::Spread;
use weights::Weights;

/// More than any cell, and a power of two, so that a look-up needs no check.
pub const SLOTS: usize = 128;

/// A board that fits in a square of `AREA` with a wall all round it, and what its score needs.
#[derive(Clone, Copy)]
pub struct State<const AREA: usize> {
    /// The board's tiles, each showing the way home.
    ahead: Grid<AREA>,
    /// The goal's tiles, each showing the way to where it is now.
    behind: Grid<AREA>,
    /// By cell, the home of its tile.
    homes: [u8; AREA],
    /// Of the blank and the tiles that are away.
    spread: Spread,
    pub blank: u8,
    pub figures: Figures,
}

#[derive(Clone, Copy)]
pub struct Figures {
    /// Up to a constant, and without the spread.
    pub sum: i32,
    pub manhattan: u16,
}

impl<const AREA: usize> State<AREA> {
    pub fn new(board: &Board, goal: &Board) -> Self {
        let size = board.size();
        let targets = features::targets(board, goal);
        let mut homes = [NO_TILE; AREA];
        homes[..size.cells()].copy_from_slice(&targets[..size.cells()]);
        Self {
            ahead: Grid::new(board, goal),
            behind: Grid::new(goal, board),
            homes,
            spread: Spread::of_work(size, &targets),
            blank: board.blank() as u8,
            figures: Figures { sum: 0, manhattan: features::manhattan(size, &targets) as u16 },
        }
    }

    /// Of the tile on `cell`.
    #[inline(always)]
    pub fn home(&self, cell: Cell) -> Cell {
        Cell::from(self.homes[cell]) % SLOTS
    }
}

/// What it means for one tile to be on one cell.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Spot {
    /// Less what the blank would cost there, for a move always swaps the two.
    cost: i16,
    distance: u16,
    ahead: Symbol,
    behind: Symbol,
    cell: Place,
    home: Place,
}

pub struct Scorer<'a, const AREA: usize> {
    weights: &'a Weights,
    /// By cell, then the tile's home.
    spots: Vec<[Spot; SLOTS]>,
    /// By cell.
    spreads: Vec<Spread>,
    spread_weights: [i32; 3],
    /// For each move begun: its tile is lifted, is put down, and points elsewhere in the goal.
    edits: [Vec<Edit>; 3],
    changes: Vec<i32>,
}

impl<'a, const AREA: usize> Scorer<'a, AREA> {
    pub fn new(goal: &Board, weights: &'a Weights) -> Self {
        let size = goal.size();
        let mut spots = vec![[Spot::default(); SLOTS]; size.cells()];
        for (cell, spots) in spots.iter_mut().enumerate() {
            let blank_cost = weights.plain[features::of_blank(goal, cell)];
            for (home, spot) in spots[..size.cells()].iter_mut().enumerate() {
                let charged = features::of_tile(goal, home, cell);
                *spot = Spot {
                    cost: charged.iter().map(|&at| weights.plain[at]).sum::<i16>() - blank_cost,
                    distance: size.distance(cell, home) as u16,
                    ahead: features::symbol(size, cell, home as u8),
                    behind: features::symbol(size, home, cell as u8),
                    cell: Grid::<AREA>::place(size, cell),
                    home: Grid::<AREA>::place(size, home),
                };
            }
        }
        Self {
            weights,
            spots,
            spreads: (0..size.cells()).map(|cell| Spread::of_cell(size, cell)).collect(),
            spread_weights: std::array::from_fn(|at| weights.plain[SPREAD + at].into()),
            edits: Default::default(),
            changes: Vec::new(),
        }
    }

    /// The score and the figures once the blank has gone `direction`, to `cell`. Both lack the change in the
    /// windows, which is quicker to work out for many moves together: see [`Scorer::finish`].
    #[inline(always)]
    pub fn begin(
        &mut self,
        state: &State<AREA>,
        direction: Direction,
        cell: Cell,
    ) -> (i32, Figures) {
        let (from, to) = self.spots_of_move(state, cell);
        let [lifts, drops, pointings] = &mut self.edits;
        let around = state.ahead.around(from.cell);
        lifts.push(Edit { around, old: from.ahead, new: BLANK_SYMBOL });
        let around = state.ahead.around(to.cell).vacated(direction);
        drops.push(Edit { around, old: BLANK_SYMBOL, new: to.ahead });
        let around = state.behind.around(from.home);
        pointings.push(Edit { around, old: from.behind, new: to.behind });

        let figures = Figures {
            sum: state.figures.sum + i32::from(to.cost) - i32::from(from.cost),
            manhattan: state.figures.manhattan + to.distance - from.distance,
        };
        (figures.sum + self.spread_after(state, cell).cost(&self.spread_weights), figures)
    }

    /// What each move begun since the last call adds to its score and its sum.
    pub fn finish(&mut self) -> &[i32] {
        let Weights { ahead, behind, .. } = self.weights;
        self.changes.clear();
        self.changes.resize(self.edits[0].len(), 0);
        for (edits, network) in self.edits.iter_mut().zip([ahead, ahead, behind]) {
            windows::add_changes(network, edits, &mut self.changes);
            edits.clear();
        }
        &self.changes
    }

    /// Makes `child`, a copy of `state`, the board after the move for which these are the figures.
    #[inline(always)]
    pub fn slide(
        &self,
        state: &State<AREA>,
        cell: Cell,
        figures: Figures,
        child: &mut State<AREA>,
    ) {
        let (from, to) = self.spots_of_move(state, cell);
        child.ahead.set(from.cell, BLANK_SYMBOL);
        child.ahead.set(to.cell, to.ahead);
        child.behind.set(to.home, to.behind);
        child.homes[Cell::from(state.blank)] = state.homes[cell];
        child.homes[cell] = NO_TILE;
        child.spread = self.spread_after(state, cell);
        child.blank = cell as u8;
        child.figures = figures;
    }

    /// Takes over a board that other weights have scored so far. `first` keeps its sum, and so sets
    /// the constant.
    pub fn adopt(&self, state: &mut State<AREA>, first: &State<AREA>) {
        let change = |network, edits: Vec<Edit>| {
            let mut changes = vec![0; edits.len()];
            windows::add_changes(network, &edits, &mut changes);
            changes.iter().sum::<i32>()
        };
        state.figures.sum = first.figures.sum
            + change(&self.weights.ahead, first.ahead.edits_to(&state.ahead))
            + change(&self.weights.behind, first.behind.edits_to(&state.behind));
        for (cell, spots) in self.spots.iter().enumerate() {
            state.figures.sum += i32::from(spots[state.home(cell)].cost);
            state.figures.sum -= i32::from(spots[first.home(cell)].cost);
        }
    }

    /// Of the tile on `cell`: where it is, and where it would slide to.
    #[inline(always)]
    fn spots_of_move(&self, state: &State<AREA>, cell: Cell) -> (Spot, Spot) {
        let home = state.home(cell);
        (self.spots[cell][home], self.spots[Cell::from(state.blank)][home])
    }

    #[inline(always)]
    fn spread_after(&self, state: &State<AREA>, cell: Cell) -> Spread {
        let blank = Cell::from(state.blank);
        let was_home = state.home(cell) == cell;
        let comes_home = state.home(cell) == blank;
        let mut spread = state.spread;
        spread.add(&self.spreads[cell], i64::from(was_home));
        spread.add(&self.spreads[blank], -i64::from(comes_home));
        spread
    }
}
