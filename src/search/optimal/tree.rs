//! The way home from every board of a small size, from one breadth-first search.

use crate::{
    puzzle::{BLANK, Board, Cell, Direction, Tile},
    search::rank::{factorial, rank_of},
};

const UNREACHED: u8 = u8::MAX;

pub struct Tree {
    /// By [`Layout::rank`].
    pub distances: Vec<u8>,
    /// By [`Layout::place`].
    pub strides: Vec<Stride>,
    /// How many boards there are at each distance.
    pub layers: Vec<usize>,
}

impl Tree {
    pub fn grow(goal: &Board) -> Self {
        // The first frame waits for the 3×3's. With its count a constant, the ranking is unrolled.
        match goal.size().cells() {
            9 => Self::grow_on(9, goal),
            cells => Self::grow_on(cells, goal),
        }
    }

    #[inline(always)]
    fn grow_on(cells: usize, goal: &Board) -> Self {
        let exits = goal.size().exits();
        let mut tree = Self {
            distances: vec![UNREACHED; factorial(cells)],
            strides: vec![Stride::NONE; factorial(cells) / 2],
            layers: Vec::new(),
        };
        // Only a bit a board stays in the cache, so the tables are written and never read.
        let mut seen = vec![0_u8; tree.strides.len().div_ceil(8)];
        let goal = Layout::new(goal.tiles().iter().copied());
        seen[goal.place(cells) / 8] = 1 << (goal.place(cells) % 8);
        let mut layer = vec![(goal, Stride::NONE)];
        let mut next_layer = Vec::new();
        while !layer.is_empty() {
            let distance = tree.layers.len() as u8;
            tree.layers.push(layer.len());
            for (board, stride) in layer.drain(..) {
                tree.distances[board.rank(cells)] = distance;
                let back = stride.directions().next();
                let onward = exits[board.blank()].iter().filter(|(way, _)| Some(*way) != back);
                for &(direction, cell) in onward {
                    let next = board.slid_from(cell);
                    let place = next.place(cells);
                    if seen[place / 8] & 1 << (place % 8) == 0 {
                        seen[place / 8] |= 1 << (place % 8);
                        let stride = stride.after_move(direction.opposite());
                        tree.strides[place] = stride;
                        next_layer.push((next, stride));
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        tree
    }
}

/// The first moves of a board's route: two bits each, the first lowest, under a leading 1. There
/// is room for 31, so a 3×3's route is one read from memory.
#[derive(Clone, Copy)]
pub struct Stride(u64);

impl Stride {
    const NONE: Self = Self(1);
    const FULL: u64 = 1 << 62;

    /// The stride of a board from which `direction` leads to this one's.
    fn after_move(self, direction: Direction) -> Self {
        let moves = self.0 << 2 | direction as u64;
        if self.is_full() { Self(moves & (Self::FULL - 1) | Self::FULL) } else { Self(moves) }
    }

    pub fn is_full(self) -> bool {
        self.0 >= Self::FULL
    }

    #[inline]
    pub fn directions(self) -> impl Iterator<Item = Direction> {
        (0..self.0.ilog2() / 2).map(move |at| Direction::ALL[(self.0 >> (2 * at) & 3) as usize])
    }
}

/// A board both ways round, in four bits an entry with the first lowest.
#[derive(Clone, Copy)]
pub struct Layout {
    tiles_by_cell: u64,
    cells_by_tile: u64,
}

impl Layout {
    #[inline]
    pub fn new(tiles: impl Iterator<Item = Tile>) -> Self {
        let mut layout = Self { tiles_by_cell: 0, cells_by_tile: 0 };
        for (cell, tile) in tiles.enumerate() {
            layout.tiles_by_cell |= u64::from(tile) << (4 * cell);
            layout.cells_by_tile |= (cell as u64) << (4 * tile);
        }
        layout
    }

    /// Its number among all boards, in dictionary order.
    #[inline]
    pub fn rank(self, cells: usize) -> usize {
        rank_of((0..cells).map(|cell| entry(self.tiles_by_cell, cell)))
    }

    /// Its number among the boards that can reach its goal. Two orders of the cells whose ranks
    /// differ in the last bit have the highest two tiles swapped, and just one of those can.
    #[inline]
    pub fn place(self, cells: usize) -> usize {
        rank_of((0..cells).map(|tile| entry(self.cells_by_tile, tile))) / 2
    }

    fn blank(self) -> Cell {
        entry(self.cells_by_tile, BLANK.into()).into()
    }

    fn slid_from(self, cell: Cell) -> Self {
        let blank = self.blank();
        let tile = u64::from(entry(self.tiles_by_cell, cell));
        let step = (cell ^ blank) as u64;
        Self {
            tiles_by_cell: self.tiles_by_cell ^ tile << (4 * cell) ^ tile << (4 * blank),
            cells_by_tile: self.cells_by_tile ^ step << (4 * tile) ^ step,
        }
    }
}

fn entry(entries: u64, at: usize) -> u8 {
    (entries >> (4 * at) & 0xF) as u8
}
