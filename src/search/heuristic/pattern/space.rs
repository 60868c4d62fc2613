//! Numbers the ways that a group of tiles and the blank can lie on a board.
//!
//! A way is three things: the cells occupied, the order in which the tiles read across them, and
//! the pocket of free cells that holds the blank. Cells and pocket together make a *slot*.

use crate::{
    puzzle::{Cell, Size},
    search::rank::{factorial, rank, unrank},
};

/// A set of cells, one bit each.
pub type Cells = u16;

pub const MAX_CELLS: usize = 16;
pub const LARGEST_GROUP: usize = 7;

#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub occupied: Cells,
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
        let order = rank(&tiles.iter().map(home_rank).collect::<Vec<_>>()) as u16;
        Self { occupied: tiles.iter().map(|(cell, _)| 1 << cell).sum(), order }
    }
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub occupied: Cells,
    pub pocket: Cells,
}

/// What a move does to the order: the tile's place from the end before it, times 8, plus after.
pub type Shift = usize;
pub const SHIFTS: usize = 64;

pub struct Space {
    /// The cells that would be black on a chessboard.
    black: Cells,
    /// By cell.
    beside: Vec<Cells>,
    /// By occupied cells: the first slot in the top 16 bits, and below it each cell's pocket in 3.
    pockets: Box<[u64; 1 << MAX_CELLS]>,
    /// By the number of tiles in the group.
    pub slots: [Vec<Slot>; LARGEST_GROUP + 1],
    /// By order, then shift: the new order. The orders of a smaller group are the first ones of a
    /// larger, which leave all but the last places alone, so one table serves all.
    pub shifted: Vec<[u16; SHIFTS]>,
}

impl Space {
    /// For groups with these homes.
    pub fn new(size: Size, groups: &[Cells]) -> Self {
        let beside = |cell| size.neighbours(cell).map(|(_, to)| 1 << to).sum::<Cells>();
        let largest = groups.iter().map(|homes| homes.count_ones() as usize).max().unwrap_or(1);
        let mut space = Self {
            black: (0..size.cells()).map(|cell| (size.distance(cell, 0) as u16 % 2) << cell).sum(),
            beside: (0..size.cells()).map(beside).collect(),
            pockets: vec![0; 1 << MAX_CELLS].try_into().expect("the lengths agree"),
            slots: Default::default(),
            shifted: shifted_orders(largest),
        };
        let all = Cells::MAX >> (MAX_CELLS - size.cells());
        let fits = |occupied: &Cells| {
            groups.iter().any(|homes| homes.count_ones() == occupied.count_ones())
        };
        let mut sets: Vec<Cells> = (0..=all).filter(fits).collect();
        // A sideways move keeps the count in each row, and so leads to a slot close by in memory.
        let in_row =
            |set: Cells, row| (set >> size.cell(row, 0) & ((1 << size.cols()) - 1)).count_ones();
        sets.sort_by_cached_key(|&set| {
            (0..size.rows()).fold(0, |key, row| key * 8 + in_row(set, row))
        });
        for occupied in sets {
            space.add_slots(occupied, all & !occupied);
        }
        space
    }

    fn add_slots(&mut self, occupied: Cells, mut free: Cells) {
        let slots = &mut self.slots[occupied.count_ones() as usize];
        let first = slots.len();
        let mut entry = (first as u64) << 48;
        while free != 0 {
            let mut pocket = 0;
            let mut reached = free & free.wrapping_neg();
            while let Some(cell) = cells_in(reached & !pocket).next() {
                pocket |= 1 << cell;
                reached |= self.beside[cell] & free;
                entry |= ((slots.len() - first) as u64) << (3 * cell);
            }
            slots.push(Slot { occupied, pocket });
            free &= !pocket;
        }
        self.pockets[usize::from(occupied)] = entry;
    }

    #[inline(always)]
    pub fn slot(&self, occupied: Cells, blank: Cell) -> usize {
        let entry = self.pockets[usize::from(occupied)];
        ((entry >> 48) + (entry >> (3 * blank) & 7)) as usize
    }

    /// 0 or 1, changing with every move.
    pub fn parity(&self, occupied: Cells) -> u8 {
        (occupied & self.black).count_ones() as u8 % 2
    }

    /// The moves open to the group's tiles, each from a cell to a cell.
    #[inline]
    pub fn moves(&self, Slot { occupied, pocket }: Slot) -> impl Iterator<Item = (Cell, Cell)> {
        cells_in(pocket)
            .flat_map(move |to| cells_in(self.beside[to] & occupied).map(move |from| (from, to)))
    }

    #[inline(always)]
    pub fn slid(
        &self,
        Placement { occupied, order }: Placement,
        from: Cell,
        to: Cell,
    ) -> Placement {
        Placement {
            occupied: occupied ^ (1 << from | 1 << to),
            order: self.shifted[usize::from(order)][shift(occupied, from, to)],
        }
    }
}

#[inline(always)]
pub fn shift(occupied: Cells, from: Cell, to: Cell) -> Shift {
    let [low, high] = (occupied ^ 1 << from).to_le_bytes();
    let after = TILES_AFTER[0][usize::from(low)] + TILES_AFTER[1][usize::from(high)];
    ((after >> (4 * from) & 7) * 8 + (after >> (4 * to) & 7)) as Shift
}

/// For the low and the high byte of a set of cells: in nibble c, how many come after cell c.
/// Counting bits takes one instruction only on some processors, and this is as quick on all.
static TILES_AFTER: [[u64; 256]; 2] = {
    let mut table = [[0; 256]; 2];
    let mut at = 0;
    while at < 2 * 256 * 8 {
        let half = at / 2048;
        let byte = at / 8 % 256;
        let bit = at % 8;
        let earlier_cells = 0x1111_1111_1111_1111 & ((1 << (4 * (8 * half + bit))) - 1);
        table[half][byte] += (byte as u64 >> bit & 1) * earlier_cells;
        at += 1;
    }
    table
};

/// A tile passing several others is a series of swaps with its neighbour in the order.
fn shifted_orders(tiles: usize) -> Vec<[u16; SHIFTS]> {
    let swaps_of = |order| -> [u16; LARGEST_GROUP] {
        let mut tiles = unrank(order, tiles);
        let mut swaps = [0; LARGEST_GROUP];
        for (swap, at) in swaps.iter_mut().zip((1..tiles.len()).rev()) {
            tiles.swap(at - 1, at);
            *swap = rank(&tiles) as u16;
            tiles.swap(at - 1, at);
        }
        swaps
    };
    let swaps: Vec<_> = (0..factorial(tiles)).map(swaps_of).collect();
    let shifts_of = |order| {
        let mut shifted = [order as u16; SHIFTS];
        for old in 0..tiles {
            for new in old + 1..tiles {
                shifted[8 * old + new] = swaps[usize::from(shifted[8 * old + new - 1])][new - 1];
            }
            for new in (0..old).rev() {
                shifted[8 * old + new] = swaps[usize::from(shifted[8 * old + new + 1])][new];
            }
        }
        shifted
    };
    (0..swaps.len()).map(shifts_of).collect()
}

#[inline]
fn cells_in(set: Cells) -> impl Iterator<Item = Cell> {
    let mut rest = set;
    std::iter::from_fn(move || {
        let cell = (rest != 0).then(|| rest.trailing_zeros() as Cell);
        rest &= rest.wrapping_sub(1);
        cell
    })
}
