//! What is learned, and how it makes the tables.
//!
//! Each symbol's weights are a sum of parts that it shares with its neighbours, so that a rare offset
//! gains from the common ones. Likewise each phase adds its own changes to what all phases share.

use ninefold::internals::search::approximate::score::features::{
    BLANK_SYMBOL, BY_BLANK_OFFSET, BY_OFFSET, FARTHEST, OFFSETS, PHASES, PLAIN_WEIGHTS, SPREAD,
    SYMBOLS,
};
use rand::{Rng, RngExt};

use crate::{
    adam::Adam,
    network::Tables,
    symmetry::{self, BLOCK, FAMILIES},
};

/// Where each kind of part begins.
const BY_ROW: usize = SYMBOLS;
const BY_COLUMN: usize = BY_ROW + OFFSETS;
const SLOPES: usize = BY_COLUMN + OFFSETS;
const PARTS: usize = SLOPES + 3;
/// The numbers of one part: by corner, then family.
const WIDTH: usize = 4 * FAMILIES;
/// A phase's parameters are each view's parts, and then the plain weights.
const PLAIN: usize = 2 * PARTS * WIDTH;
const PARAMETERS: usize = PLAIN + PLAIN_WEIGHTS;
/// What a phase's own parameters count for.
const OWN_SHARE: f32 = 0.5;

pub struct Model {
    shared: Adam,
    own: [Adam; PHASES],
    /// For each symbol of each view: where its parts begin, and what each counts for.
    parts: Vec<Vec<(usize, f32)>>,
    /// See [`symmetry::sources`]. It covers both views.
    sources: Vec<usize>,
}

impl Model {
    /// It starts as a score that a person might write: far tiles cost extra, as do scattered ones and
    /// neighbours that are bound different ways.
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut shared = vec![0.0; PARAMETERS];
        let (views, plain) = shared.split_at_mut(PLAIN);
        for view in views.chunks_mut(PARTS * WIDTH) {
            view[BY_ROW * WIDTH..].fill_with(|| rng.random_range(-0.04..0.04));
        }
        // The first family sees how much farther down one corner's tile is bound than the next's.
        views[SLOPES * WIDTH] += 0.3;
        views[SLOPES * WIDTH + FAMILIES] -= 0.3;
        for (at, weight) in plain[BY_OFFSET..BY_BLANK_OFFSET].iter_mut().enumerate() {
            let distance = (at / 10 + at % 10) as f32;
            *weight = 0.6 * distance + 0.12 * distance * distance;
        }
        plain[SPREAD..].copy_from_slice(&[1.5, 1.0, 0.3]);

        let mut sources = symmetry::sources();
        let second_view = SYMBOLS * WIDTH / BLOCK;
        sources.extend(symmetry::sources().iter().map(|source| second_view + source));
        Self {
            shared: Adam::new(shared),
            own: std::array::from_fn(|_| Adam::new(vec![0.0; PARAMETERS])),
            parts: (0..2 * SYMBOLS).map(|at| parts(at / SYMBOLS, at % SYMBOLS)).collect(),
            sources,
        }
    }

    pub fn tables(&self, phase: usize) -> Tables {
        let mut parameters = self.shared.parameters.clone();
        add(&mut parameters, OWN_SHARE, &self.own[phase].parameters);

        let mut learned = vec![0.0; 2 * SYMBOLS * WIDTH];
        for (weights, parts) in learned.chunks_mut(WIDTH).zip(&self.parts) {
            for &(start, share) in parts {
                add(weights, share, &parameters[start..]);
            }
        }
        let (learned, _) = learned.as_chunks::<BLOCK>();

        let mut tables = Tables::zero();
        let blocks = tables.lanes.iter_mut().flat_map(|lane| lane.0.as_chunks_mut().0);
        for (block, &source) in blocks.zip(&self.sources) {
            *block = learned[source];
        }
        tables.plain.copy_from_slice(&parameters[PLAIN..]);
        tables
    }

    /// Turns a gradient by a phase's tables into one by its parameters.
    pub fn slopes(&self, gradient: &Tables) -> Vec<f32> {
        let mut learned = vec![0.0; 2 * SYMBOLS * WIDTH];
        let blocks = gradient.lanes.iter().flat_map(|lane| lane.0.as_chunks::<BLOCK>().0);
        for (block, &source) in blocks.zip(&self.sources) {
            add(&mut learned[source * BLOCK..][..BLOCK], 1.0, block);
        }

        let mut slopes = vec![0.0; PARAMETERS];
        for (weights, parts) in learned.chunks(WIDTH).zip(&self.parts) {
            for &(start, share) in parts {
                add(&mut slopes[start..], share, weights);
            }
        }
        slopes[PLAIN..].copy_from_slice(&gradient.plain);
        slopes
    }

    /// Takes one step, given each phase's [`Model::slopes`].
    pub fn descend(&mut self, slopes: &[Vec<f32>], rate: f32) {
        let mut shared = vec![0.0; PARAMETERS];
        for (own, slopes) in self.own.iter_mut().zip(slopes) {
            own.descend(slopes, rate);
            add(&mut shared, 1.0, slopes);
        }
        self.shared.descend(&shared, rate);
    }
}

fn parts(view: usize, symbol: usize) -> Vec<(usize, f32)> {
    let start = |part: usize| (view * PARTS + part) * WIDTH;
    if symbol >= usize::from(BLANK_SYMBOL) {
        return vec![(start(symbol), 2.0)];
    }
    let row = symbol / OFFSETS;
    let col = symbol % OFFSETS;
    let down = (row as f32 - FARTHEST as f32) / 2.0;
    let across = (col as f32 - FARTHEST as f32) / 2.0;
    let is_common = down.abs() + across.abs() <= 1.0;
    vec![
        (start(symbol), if is_common { 1.0 } else { 0.3 }),
        (start(BY_ROW + row), 0.7),
        (start(BY_COLUMN + col), 0.7),
        (start(SLOPES), down),
        (start(SLOPES + 1), across),
        (start(SLOPES + 2), 1.0),
    ]
}

fn add(sums: &mut [f32], share: f32, numbers: &[f32]) {
    for (sum, number) in sums.iter_mut().zip(numbers) {
        *sum += share * number;
    }
}
