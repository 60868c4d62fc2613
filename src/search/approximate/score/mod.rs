//! A learned estimate of the moves left, for ranking the boards of a beam. It is no lower bound.
//!
//! A small network looks at each 2×2 window of the board, walls included, and sees how far and
//! which way each tile is from home. That tells it which tiles can travel together. Plain weights
//! add each tile's own cost, conflicts within a line, and a pull on the blank toward the work left.
//! A move changes six windows, so the score is carried along and only the change is worked out.

pub mod features;
pub mod weights;
mod windows;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::puzzle::{BLANK, Board, Cell, Direction, Tile};
use features::PULL;
use weights::Weights;
use windows::Windows;

/// What stands for the wall among a state's tiles.
const WALL_TILE: Tile = 127;
const TILES: usize = WALL_TILE as usize + 1;

/// A board of fewer than `N` cells, and what its score needs.
#[derive(Clone, Copy)]
pub struct State<const N: usize> {
    /// The last is the wall.
    tiles: [Tile; N],
    /// The cells whose tiles are not at home, as bits.
    away: [u64; 2],
    pub blank: u8,
    pub figures: Figures,
}

#[derive(Clone, Copy)]
pub struct Figures {
    /// Up to a constant, and without the pull.
    sum: i32,
    /// The steps from the blank to each tile that is away.
    spread: u16,
    pub manhattan: u16,
}

/// What it means for one tile to be on one cell.
#[derive(Clone, Copy, Default)]
struct Spot {
    cost: i16,
    distance: u8,
    /// The place of its home along the row or column that it is in, from 1, if that is its home line.
    in_line: [u8; 2],
}

pub struct Scorer<'a> {
    windows: Windows<'a>,
    goal: Board,
    /// By cell, then tile.
    spots: Vec<[Spot; TILES]>,
    hashes: Vec<[u64; TILES]>,
    /// By the blank's cell, then direction: the cells that it comes nearer to, as bits.
    ahead: Vec<[u128; 4]>,
    /// By cell, then axis: the first cell of its row or column, and the weight of a conflict there.
    lines: Vec<[(u8, i16); 2]>,
    /// By the number of tiles away.
    pulls: [f32; TILES],
}

impl<'a> Scorer<'a> {
    pub fn new(goal: &Board, weights: &'a Weights) -> Self {
        let size = goal.size();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut spots = vec![[Spot::default(); TILES]; size.cells()];
        for (home, &tile) in goal.tiles().iter().enumerate() {
            for (cell, spots) in spots.iter_mut().enumerate().filter(|_| tile != BLANK) {
                let here = size.row_col(cell);
                let there = size.row_col(home);
                spots[usize::from(tile)] = Spot {
                    cost: features::of_tile(goal, home, cell)
                        .iter()
                        .map(|&at| weights.plain[at])
                        .sum(),
                    distance: size.distance(cell, home) as u8,
                    in_line: [(here.0 == there.0, there.1), (here.1 == there.1, there.0)]
                        .map(|(is_in, along)| u8::from(is_in) * (along as u8 + 1)),
                };
            }
        }
        let line = |cell| {
            let (row, col) = size.row_col(cell);
            [(cell - col, row, size.rows()), (col, col, size.cols())].map(|(first, line, lines)| {
                (first as u8, weights.plain[features::of_conflict(line, lines)])
            })
        };
        let ahead = |blank: Cell, way: Direction| {
            let target = size.neighbour(blank, way).unwrap_or(blank);
            let nearer = (0..size.cells())
                .filter(|&cell| size.distance(cell, target) < size.distance(cell, blank));
            nearer.map(|cell| 1_u128 << cell).sum::<u128>()
        };
        let pull = |away| {
            features::of_pull(away)
                .iter()
                .zip(&weights.plain[PULL..])
                .map(|(share, &weight)| share * f32::from(weight))
                .sum::<f32>()
        };
        Self {
            windows: Windows::new(goal, weights),
            goal: *goal,
            spots,
            hashes: (0..size.cells()).map(|_| std::array::from_fn(|_| rng.next_u64())).collect(),
            ahead: (0..size.cells())
                .map(|cell| Direction::ALL.map(|way| ahead(cell, way)))
                .collect(),
            lines: (0..size.cells()).map(line).collect(),
            pulls: std::array::from_fn(pull),
        }
    }

    pub fn state<const N: usize>(&self, board: &Board) -> State<N> {
        let distance = |cell: Cell| u16::from(self.spot(board.tile(cell), cell).distance);
        let away = || (0..board.size().cells()).filter(|&cell| distance(cell) > 0);
        let bits = away().map(|cell| 1_u128 << cell).sum::<u128>();
        let spread = away().map(|cell| board.size().distance(cell, board.blank()) as u16);
        State {
            tiles: std::array::from_fn(|cell| {
                board.tiles().get(cell).copied().unwrap_or(WALL_TILE)
            }),
            away: [bits as u64, (bits >> 64) as u64],
            blank: board.blank() as u8,
            figures: Figures {
                sum: 0,
                spread: spread.sum(),
                manhattan: away().map(distance).sum(),
            },
        }
    }

    /// The score and the figures once the blank has gone `direction`, to `cell`.
    #[inline(always)]
    pub fn after<const N: usize>(
        &self,
        state: &State<N>,
        direction: Direction,
        cell: Cell,
    ) -> (i32, Figures) {
        let blank = Cell::from(state.blank);
        let tile = state.tiles[cell];
        let old = state.figures;
        let from = self.spot(tile, cell);
        let to = self.spot(tile, blank);
        let axis = usize::from(!direction.is_vertical());
        let windows = self.windows.change(&state.tiles, blank, direction);
        let conflicts = self.conflicts(state, to.in_line[axis], blank, axis)
            - self.conflicts(state, from.in_line[axis], cell, axis);
        let others = (u128::from(state.away[0]) | u128::from(state.away[1]) << 64) & !(1 << cell);
        let count = others.count_ones() as u16;
        let nearer = (others & self.ahead[blank][direction as usize]).count_ones() as u16;
        let was_away = u16::from(from.distance > 0);
        let is_away = u16::from(to.distance > 0);
        let figures = Figures {
            sum: old.sum + i32::from(to.cost) - i32::from(from.cost) + windows + conflicts,
            spread: old.spread + count + is_away - was_away - 2 * nearer,
            manhattan: old.manhattan + u16::from(to.distance) - u16::from(from.distance),
        };
        (
            figures.sum
                + (self.pulls[usize::from(count + is_away) % TILES] * f32::from(figures.spread))
                    as i32,
            figures,
        )
    }

    /// What sliding the tile on `cell` does to a hash of the board.
    #[inline(always)]
    pub fn hash_change<const N: usize>(&self, state: &State<N>, cell: Cell) -> u64 {
        let tile = usize::from(state.tiles[cell]) % TILES;
        self.hashes[cell][tile] ^ self.hashes[usize::from(state.blank)][tile]
    }

    /// Slides the tile on `cell`, to which [`Scorer::after`] gave these figures.
    #[inline(always)]
    pub fn slide<const N: usize>(&self, state: &mut State<N>, cell: Cell, figures: Figures) {
        let blank = Cell::from(state.blank);
        let tile = state.tiles[cell];
        state.tiles[blank] = tile;
        state.tiles[cell] = BLANK;
        state.away[cell / 64 % 2] &= !(1 << (cell % 64));
        state.away[blank / 64 % 2] |= u64::from(self.goal.tile(blank) != tile) << (blank % 64);
        state.blank = cell as u8;
        state.figures = figures;
    }

    #[inline(always)]
    fn spot(&self, tile: Tile, cell: Cell) -> Spot {
        self.spots[cell][usize::from(tile) % TILES]
    }

    /// The cost of the tiles that one would have to pass, from `cell` to its place `along` a line.
    #[inline(always)]
    fn conflicts<const N: usize>(
        &self,
        state: &State<N>,
        along: u8,
        cell: Cell,
        axis: usize,
    ) -> i32 {
        if along == 0 {
            return 0;
        }
        let size = self.goal.size();
        let (first, weight) = self.lines[cell][axis];
        let (stride, length) = [(1, size.cols()), (size.cols(), size.rows())][axis];
        let mut count = 0;
        for other in (0..length).map(|step| usize::from(first) + step * stride) {
            let theirs = self.spot(state.tiles[other], other).in_line[axis];
            count += i32::from((theirs != 0) & ((other < cell) != (theirs < along)));
        }
        count * i32::from(weight)
    }
}
