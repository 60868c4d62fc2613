//! The score in floating point, with its gradient.

use multiversion::multiversion;
use ninefold::internals::search::approximate::score::{
    features::{BLANK_SYMBOLS, BY_OFFSET, CONFLICT, OFFSETS, PLAIN_WEIGHTS, PULL, SYMBOLS, WALL},
    weights::{ONE_MOVE, UNITS},
};
use rand::{Rng, RngExt};

type Corners = [[f32; UNITS]; 4];
const WIDTH: usize = 4 * UNITS;

/// The weights as the search uses them, in moves; or a gradient by them.
#[derive(Clone)]
pub struct Tables {
    corners: Vec<Corners>,
    pub plain: Vec<f32>,
}

/// A board's symbols, with a wall all round it.
pub struct Walled {
    pub symbols: [u16; 144],
    pub rows: usize,
    pub cols: usize,
}

impl Walled {
    fn windows(&self) -> impl Iterator<Item = [usize; 4]> {
        let window =
            |at: usize| [at, at + 1, at + 12, at + 13].map(|at| usize::from(self.symbols[at]));
        (0..=self.rows).flat_map(move |row| (0..=self.cols).map(move |col| window(12 * row + col)))
    }
}

impl Tables {
    pub fn zero() -> Self {
        Self { corners: vec![[[0.0; UNITS]; 4]; SYMBOLS], plain: vec![0.0; PLAIN_WEIGHTS] }
    }

    pub fn add(&mut self, other: &Self) {
        let own =
            self.corners.as_flattened_mut().as_flattened_mut().iter_mut().chain(&mut self.plain);
        for (own, other) in own.zip(other.numbers()) {
            *own += other;
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.numbers().flat_map(|moves| ((moves * ONE_MOVE).round() as i16).to_le_bytes()).collect()
    }

    fn numbers(&self) -> impl Iterator<Item = f32> {
        self.corners.as_flattened().as_flattened().iter().chain(&self.plain).copied()
    }

    #[inline(always)]
    fn inputs(&self, [a, b, c, d]: [usize; 4]) -> [f32; UNITS] {
        let a = &self.corners[a][0];
        let b = &self.corners[b][1];
        let c = &self.corners[c][2];
        let d = &self.corners[d][3];
        let mut inputs = [0.0; UNITS];
        for unit in 0..UNITS {
            inputs[unit] = a[unit] + b[unit] + c[unit] + d[unit];
        }
        inputs
    }
}

const fn sign(unit: usize) -> f32 {
    if unit < UNITS / 2 { 1.0 } else { -1.0 }
}

/// The windows that two boards of one size differ in, each with 1 for the first and -1 for the other.
pub fn difference(board: &Walled, other: &Walled) -> Vec<([usize; 4], f32)> {
    let mut windows = Vec::with_capacity(128);
    for (own, other) in board.windows().zip(other.windows()) {
        if own != other {
            windows.extend([(own, 1.0), (other, -1.0)]);
        }
    }
    windows
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn value(tables: &Tables, windows: &[([usize; 4], f32)]) -> f32 {
    let mut sums = [0.0; UNITS];
    for &(window, share) in windows {
        let inputs = tables.inputs(window);
        for unit in 0..UNITS {
            sums[unit] += share * if inputs[unit] > 0.0 { inputs[unit] } else { 0.0 };
        }
    }
    (0..UNITS).map(|unit| sign(unit) * sums[unit]).sum()
}

/// Adds `scale` times the gradient of [`value`].
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn add_gradient(
    tables: &Tables,
    windows: &[([usize; 4], f32)],
    scale: f32,
    gradient: &mut Tables,
) {
    for &(window, share) in windows {
        let mut slopes = tables.inputs(window);
        for (unit, slope) in slopes.iter_mut().enumerate() {
            *slope = if *slope > 0.0 { scale * share * sign(unit) } else { 0.0 };
        }
        for (corner, symbol) in window.into_iter().enumerate() {
            for (sum, slope) in gradient.corners[symbol][corner].iter_mut().zip(slopes) {
                *sum += slope;
            }
        }
    }
}

/// What is learned. Each symbol's weights are a sum of parts that it shares with its neighbours, so
/// that a rare offset gains from the common ones. Adam (Kingma and Ba, 2015) moves them.
pub struct Model {
    parameters: Vec<f32>,
    moments: Vec<[f32; 2]>,
    steps: i32,
}

/// Where each kind of part begins.
const BY_ROW: usize = SYMBOLS;
const BY_COLUMN: usize = BY_ROW + 2 * OFFSETS;
const SLOPES: usize = BY_COLUMN + 2 * OFFSETS;
const PARTS: usize = SLOPES + 6;

/// The parts of a symbol's weights, and what each counts for.
fn parts(symbol: usize) -> Vec<(usize, f32)> {
    if symbol == WALL {
        return vec![(WALL, 2.0)];
    }
    let kind = symbol / BLANK_SYMBOLS;
    let row = symbol % BLANK_SYMBOLS / OFFSETS;
    let col = symbol % OFFSETS;
    let [down, across] = [row, col].map(|at| (at as f32 - 9.0) / 2.0);
    let lines = kind * OFFSETS;
    let slopes = SLOPES + 3 * kind;
    let own = if kind == 0 && down.abs() + across.abs() <= 1.0 { 1.0 } else { 0.3 };
    vec![
        (symbol, own),
        (BY_ROW + lines + row, 0.7),
        (BY_COLUMN + lines + col, 0.7),
        (slopes, down),
        (slopes + 1, across),
        (slopes + 2, 1.0),
    ]
}

impl Model {
    /// It starts as a score that a person might write: far tiles cost extra, as do conflicts and
    /// neighbours that are bound different ways.
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut parameters = vec![0.0; PARTS * WIDTH + PLAIN_WEIGHTS];
        let (parts, plain) = parameters.split_at_mut(PARTS * WIDTH);
        parts[BY_ROW * WIDTH..].fill_with(|| rng.random_range(-0.04..0.04));
        for unit in 0..8 {
            let slope = SLOPES + unit % 2;
            let neighbour = 1 + unit / 2 % 2;
            let sign = [0.3, -0.3][unit / 4];
            parts[slope * WIDTH + unit] += sign;
            parts[slope * WIDTH + neighbour * UNITS + unit] -= sign;
        }
        for (at, weight) in plain[BY_OFFSET..][..100].iter_mut().enumerate().skip(1) {
            let distance = (at / 10 + at % 10) as f32;
            *weight = 0.6 * distance + 0.12 * distance * distance;
        }
        plain[CONFLICT..PULL].fill(1.5);
        plain[PULL] = 0.3;
        Self { moments: vec![[0.0; 2]; parameters.len()], parameters, steps: 0 }
    }

    pub fn tables(&self) -> Tables {
        let mut tables =
            Tables { plain: self.parameters[PARTS * WIDTH..].to_vec(), ..Tables::zero() };
        for (symbol, corners) in tables.corners.iter_mut().enumerate() {
            for (part, share) in parts(symbol) {
                for (sum, part) in
                    corners.as_flattened_mut().iter_mut().zip(&self.parameters[part * WIDTH..])
                {
                    *sum += share * part;
                }
            }
        }
        tables
    }

    pub fn descend(&mut self, gradient: &Tables, rate: f32) {
        let mut slopes = vec![0.0; PARTS * WIDTH];
        for (symbol, corners) in gradient.corners.iter().enumerate() {
            for (part, share) in parts(symbol) {
                for (sum, slope) in slopes[part * WIDTH..].iter_mut().zip(corners.as_flattened()) {
                    *sum += share * slope;
                }
            }
        }
        slopes.extend(gradient.plain.iter());
        self.steps += 1;
        let rate =
            rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        for ((parameter, [mean, square]), slope) in
            self.parameters.iter_mut().zip(&mut self.moments).zip(slopes)
        {
            // The tiny terms keep an unused weight's moments out of the slow subnormal range.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
            *parameter -= rate * *mean / (square.sqrt() + 0.05);
        }
    }
}
