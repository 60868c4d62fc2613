//! What one move does to the network's part of the score. The loops over units become vector code.

use super::{
    TILES, WALL_TILE,
    features::{self, WALL},
    weights::{Lane, UNITS, Weights},
};
use crate::puzzle::{Board, Cell, Direction, Size, Tile};

/// The two cells of a move and the ten around them, in reading order, each with its place.
type Patch = [(u8, u8); 12];

pub struct Windows<'a> {
    corners: &'a [[Lane; 4]],
    /// By tile.
    bases: [u16; TILES],
    /// By the blank's cell, then direction.
    patches: Vec<[Patch; 4]>,
}

impl<'a> Windows<'a> {
    pub fn new(goal: &Board, weights: &'a Weights) -> Self {
        let size = goal.size();
        let mut bases = [0; TILES];
        bases[usize::from(WALL_TILE)] = WALL as u16;
        for (home, &tile) in goal.tiles().iter().enumerate() {
            bases[usize::from(tile)] = features::base(goal, home) as u16;
        }
        let patches = (0..size.cells())
            .map(|cell| Direction::ALL.map(|way| patch(size, cell, way).unwrap_or_default()));
        Self { corners: &weights.corners, bases, patches: patches.collect() }
    }

    /// The last of `tiles` is the wall.
    #[inline(always)]
    pub fn change<const N: usize>(
        &self,
        tiles: &[Tile; N],
        blank: Cell,
        direction: Direction,
    ) -> i32 {
        let patch = &self.patches[blank][direction as usize];
        if direction.is_vertical() {
            self.change_in::<N, 3>(tiles, patch)
        } else {
            self.change_in::<N, 4>(tiles, patch)
        }
    }

    /// The patch is in rows of `WIDTH`, and holds six windows. Sums may wrap on the way, since the
    /// change itself is a few moves at most.
    #[inline(always)]
    fn change_in<const N: usize, const WIDTH: usize>(
        &self,
        tiles: &[Tile; N],
        patch: &Patch,
    ) -> i32 {
        let corners = |from: usize, to: usize| {
            let tile = tiles[usize::from(patch[from].0).min(N - 1)];
            &self.corners
                [usize::from(self.bases[usize::from(tile) % TILES] - u16::from(patch[to].1))]
        };
        let mut before = [&self.corners[WALL]; 12];
        for (at, cell) in before.iter_mut().enumerate() {
            *cell = corners(at, at);
        }
        let mut after = before;
        let first = WIDTH + 1;
        let second = 10 - WIDTH;
        after[first] = corners(second, first);
        after[second] = corners(first, second);
        let mut change = [0_i16; UNITS];
        for window in 0..6 {
            let at = window / (WIDTH - 1) * WIDTH + window % (WIDTH - 1);
            let new = outputs(&after, at, WIDTH);
            let old = outputs(&before, at, WIDTH);
            for unit in 0..UNITS {
                change[unit] = change[unit].wrapping_add(new[unit]).wrapping_sub(old[unit]);
            }
        }
        let mut sum = 0_i16;
        let (adding, taking) = change.split_at(UNITS / 2);
        for unit in 0..UNITS / 2 {
            sum = sum.wrapping_add(adding[unit].wrapping_sub(taking[unit]));
        }
        sum.into()
    }
}

/// The units' outputs for the window whose top left is cell `at` of rows of `width`.
#[inline(always)]
fn outputs(cells: &[&[Lane; 4]; 12], at: usize, width: usize) -> [i16; UNITS] {
    let a = &cells[at][0].0;
    let b = &cells[at + 1][1].0;
    let c = &cells[at + width][2].0;
    let d = &cells[at + width + 1][3].0;
    let mut outputs = [0; UNITS];
    for unit in 0..UNITS {
        outputs[unit] =
            a[unit].wrapping_add(b[unit]).wrapping_add(c[unit]).wrapping_add(d[unit]).max(0);
    }
    outputs
}

fn patch(size: Size, blank: Cell, direction: Direction) -> Option<Patch> {
    let (top, left) = size.row_col(blank.min(size.neighbour(blank, direction)?));
    let width = if direction.is_vertical() { 3 } else { 4 };
    Some(std::array::from_fn(|at| {
        let row = (top + at / width).wrapping_sub(1);
        let col = (left + at % width).wrapping_sub(1);
        let cell = (row < size.rows() && col < size.cols()).then(|| size.cell(row, col));
        cell.map_or((u8::MAX, 0), |cell| (cell as u8, features::place(size, cell) as u8))
    }))
}
