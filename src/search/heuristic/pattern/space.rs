//! Numbers the ways that a group of tiles and the blank can lie on a board.
//!
//! A way is three things: the cells occupied, the order in which the tiles read across them, and
//! the pocket of free cells that holds the blank. Cells and pocket together make a *slot*.

use super::MAX_CELLS;
use crate::{
    puzzle::{Cell, Size},
    search::rank::{factorial, rank, unrank},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    /// One bit a cell.
    pub occupied: u16,
    /// The Cantor rank of the tiles in reading order, which is 0 at home.
    pub order: u16,
}

impl Placement {
    /// From each tile's cell and home.
    pub fn of(tiles: impl Iterator<Item = (Cell, Cell)>) -> Self {
        let mut tiles: Vec<_> = tiles.collect();
        tiles.sort_unstable();
        let home_rank =
            |&(_, home): &(Cell, Cell)| tiles.iter().filter(|other| other.1 < home).count() as u8;
        let order = rank(&Vec::from_iter(tiles.iter().map(home_rank))) as u16;
        Self { occupied: tiles.iter().map(|(cell, _)| 1 << cell).sum(), order }
    }
}

pub struct Space {
    tiles: usize,
    pub orders: usize,
    /// The cells that would be black on a chessboard.
    black: u16,
    exits: Vec<Vec<Cell>>,
    /// By occupied cells: the first slot in the top 16 bits, and below it each cell's pocket in 3.
    pockets: Vec<u64>,
    /// By slot, the occupied cells and the cells of the pocket.
    pub slots: Vec<(u16, u16)>,
    /// By a tile's place in the order before a move and after it, then by order: the new order.
    reorderings: Vec<u16>,
}

impl Space {
    pub fn new(size: Size, tiles: usize) -> Self {
        let exits = (0..size.cells())
            .map(|cell| size.neighbours(cell).map(|(_, to)| to).collect())
            .collect();
        let mut space = Self {
            tiles,
            orders: factorial(tiles),
            black: (0..size.cells()).map(|cell| (size.distance(cell, 0) as u16 % 2) << cell).sum(),
            exits,
            pockets: vec![0; 1 << size.cells()],
            slots: Vec::new(),
            reorderings: reorderings(tiles),
        };
        let beside: Vec<u16> =
            space.exits.iter().map(|cells| cells.iter().map(|cell| 1 << cell).sum()).collect();
        let all = u16::MAX >> (MAX_CELLS - size.cells());
        for occupied in (0..=all).filter(|occupied| occupied.count_ones() as usize == tiles) {
            let first = space.slots.len();
            let (mut entry, mut free) = ((first as u64) << 48, all & !occupied);
            while free != 0 {
                let (mut pocket, mut reached) = (0, free & free.wrapping_neg());
                while let Some(cell) = cells_in(reached & !pocket).next() {
                    pocket |= 1 << cell;
                    reached |= beside[cell] & free;
                    entry |= ((space.slots.len() - first) as u64) << (3 * cell);
                }
                space.slots.push((occupied, pocket));
                free &= !pocket;
            }
            space.pockets[usize::from(occupied)] = entry;
        }
        space
    }

    #[inline(always)]
    pub fn slot(&self, occupied: u16, blank: Cell) -> usize {
        let entry = self.pockets[usize::from(occupied)];
        ((entry >> 48) + (entry >> (3 * blank) & 7)) as usize
    }

    /// 0 or 1, changing with every move.
    pub fn parity(&self, occupied: u16) -> u16 {
        (occupied & self.black).count_ones() as u16 % 2
    }

    /// The moves open to the group's tiles in a slot, each from a cell to a cell.
    pub fn moves(&self, slot: usize) -> impl Iterator<Item = (Cell, Cell)> {
        let (occupied, pocket) = self.slots[slot];
        let into = move |to: Cell| self.exits[to].iter().map(move |&from| (from, to));
        cells_in(pocket).flat_map(into).filter(move |(from, _)| occupied >> from & 1 == 1)
    }

    #[inline(always)]
    pub fn slid(&self, placement: Placement, from: Cell, to: Cell) -> Placement {
        let (old, new) = places(placement.occupied, from, to);
        Placement {
            occupied: placement.occupied ^ (1 << from | 1 << to),
            order: self.reorderings
                [(old * self.tiles + new) * self.orders + usize::from(placement.order)],
        }
    }

    /// What a move makes of each order, or `None` if the tile passes no other and so changes none.
    pub fn reordering(&self, occupied: u16, from: Cell, to: Cell) -> Option<&[u16]> {
        let (old, new) = places(occupied, from, to);
        (old != new)
            .then(|| &self.reorderings[(old * self.tiles + new) * self.orders..][..self.orders])
    }
}

/// How many of the group's other tiles read before a tile, before it moves and after.
#[inline(always)]
fn places(occupied: u16, from: Cell, to: Cell) -> (usize, usize) {
    let others = u32::from(occupied) ^ 1 << from;
    let before = |cell: Cell| (others & ((1 << cell) - 1)).count_ones() as usize;
    (before(from), before(to))
}

/// A tile passing several others is a series of swaps with its neighbour in the order.
fn reorderings(tiles: usize) -> Vec<u16> {
    let orders = factorial(tiles);
    let mut swaps = vec![Vec::with_capacity(orders); tiles - 1];
    for mut order in (0..orders).map(|order| unrank(order, tiles)) {
        for (at, swapped) in swaps.iter_mut().enumerate() {
            order.swap(at, at + 1);
            swapped.push(rank(&order) as u16);
            order.swap(at, at + 1);
        }
    }
    let mut all = Vec::with_capacity(tiles * tiles * orders);
    for (old, new) in (0..tiles).flat_map(|old| (0..tiles).map(move |new| (old, new))) {
        let first = all.len();
        all.extend(0..orders as u16);
        for at in (old..new).chain((new..old).rev()) {
            all[first..].iter_mut().for_each(|order| *order = swaps[at][usize::from(*order)]);
        }
    }
    all
}

fn cells_in(set: u16) -> impl Iterator<Item = Cell> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as Cell)
}
