//! The score of one phase in floating point, with its gradient.
//!
//! Its loops count, since `zip` is not inlined without optimising at link time.
#![allow(clippy::needless_range_loop)]

use multiversion::multiversion;
use ninefold::internals::search::approximate::score::{
    features::{PLAIN_WEIGHTS, SYMBOLS},
    weights::{ONE_MOVE, UNITS},
};

use crate::sample::{BOARDS, Sample, Window};

/// A board that scores this many moves worse is taken to be e times less likely to win.
const TEMPERATURE: f32 = 1.5;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lane(pub [f32; UNITS]);

/// The weights as the search uses them, in moves; or a gradient by them.
#[derive(Clone)]
pub struct Tables {
    /// By view, then symbol, then corner.
    pub lanes: Vec<Lane>,
    pub plain: Vec<f32>,
}

impl Tables {
    pub fn zero() -> Self {
        Self { lanes: vec![Lane([0.0; UNITS]); 2 * SYMBOLS * 4], plain: vec![0.0; PLAIN_WEIGHTS] }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        let numbers = self.lanes.iter().flat_map(|lane| &lane.0).chain(&self.plain);
        numbers.flat_map(|moves| ((moves * ONE_MOVE).round() as i16).to_le_bytes())
    }

    #[inline(always)]
    fn inputs(&self, window: &Window) -> [f32; UNITS] {
        let mut inputs = [0.0; UNITS];
        for corner in 0..4 {
            let lane = window.lanes[corner];
            let weights = &self.lanes[usize::from(lane)].0;
            for unit in 0..UNITS {
                inputs[unit] += weights[unit];
            }
        }
        inputs
    }
}

/// Adds the gradient of the cross-entropy of picking each winner from among the rivals, times the
/// temperature, and returns that loss.
pub fn learn(sample: &Sample, tables: &Tables, gradient: &mut Tables) -> f32 {
    let scores = scores(sample, tables);
    let best = scores.into_iter().fold(f32::MAX, f32::min);
    let odds = scores.map(|score| ((best - score) / TEMPERATURE).max(-30.0).exp());
    let (winners, rivals) = odds.split_at(sample.winners);
    let against: f32 = rivals.iter().sum();
    let share = 1.0 / sample.winners as f32;

    let mut loss = 0.0;
    let mut slopes = [0.0; BOARDS];
    for (at, winner) in winners.iter().enumerate() {
        let total = winner + against;
        loss -= share * (winner / total).ln();
        slopes[at] = share * against / total;
        for (slope, rival) in slopes[sample.winners..].iter_mut().zip(rivals) {
            *slope -= share * rival / total;
        }
    }
    add_gradient(sample, tables, &slopes, gradient);
    loss
}

/// Up to a constant.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn scores(sample: &Sample, tables: &Tables) -> [f32; BOARDS] {
    let mut scores = [0.0; BOARDS];
    for window in &sample.windows {
        let inputs = tables.inputs(window);
        const { assert!(UNITS == 4 * 16) };
        let mut sums = [0.0; 16];
        for at in 0..16 {
            sums[at] = (output(inputs[at]) + output(inputs[at + 16]))
                - (output(inputs[at + 32]) + output(inputs[at + 48]));
        }
        let sum = total(sums);
        for board in 0..BOARDS {
            scores[board] += if window.is_on(board) { sum } else { 0.0 };
        }
    }
    for charge in &sample.charges {
        let weight = tables.plain[usize::from(charge.weight)];
        for board in 0..BOARDS {
            scores[board] += weight * f32::from(charge.amounts[board]);
        }
    }
    scores
}

/// `slopes` has the loss's slope by each board's score.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_gradient(sample: &Sample, tables: &Tables, slopes: &[f32; BOARDS], gradient: &mut Tables) {
    for window in &sample.windows {
        let mut own = [0.0; BOARDS];
        for board in 0..BOARDS {
            own[board] = if window.is_on(board) { slopes[board] } else { 0.0 };
        }
        let slope = total(own);
        let mut units = tables.inputs(window);
        for unit in 0..UNITS {
            units[unit] = if units[unit] > 0.0 { slope * sign(unit) } else { 0.0 };
        }
        for corner in 0..4 {
            let sums = &mut gradient.lanes[usize::from(window.lanes[corner])].0;
            for unit in 0..UNITS {
                sums[unit] += units[unit];
            }
        }
    }
    for charge in &sample.charges {
        let mut own = [0.0; BOARDS];
        for board in 0..BOARDS {
            own[board] = slopes[board] * f32::from(charge.amounts[board]);
        }
        gradient.plain[usize::from(charge.weight)] += total(own);
    }
}

#[inline(always)]
fn output(input: f32) -> f32 {
    if input > 0.0 { input } else { 0.0 }
}

#[inline(always)]
const fn sign(unit: usize) -> f32 {
    if unit < UNITS / 2 { 1.0 } else { -1.0 }
}

/// By halves, since the compiler may not reorder a plain sum of floats into vector code.
#[inline(always)]
fn total(numbers: [f32; 16]) -> f32 {
    let mut quarters = [0.0; 4];
    for at in 0..4 {
        quarters[at] = (numbers[at] + numbers[at + 8]) + (numbers[at + 4] + numbers[at + 12]);
    }
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}
