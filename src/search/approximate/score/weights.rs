//! The learned weights. `examples/train` makes them.

use std::sync::LazyLock;

use super::features::{PLAIN_WEIGHTS, SYMBOLS};

/// The hidden units that look at each 2×2 window. The first half add to the score, and the rest
/// take from it.
pub const UNITS: usize = 64;
/// A weight of this much stands for one move.
pub const ONE_MOVE: f32 = 128.0;

/// One number for each unit. It is aligned for the widest vector registers.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lane(pub [i16; UNITS]);

pub struct Weights {
    /// By symbol, then by the corner of the window that it is in, in reading order.
    pub(super) corners: Vec<[Lane; 4]>,
    pub(super) plain: Vec<i16>,
}

pub static LEARNED: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../../../assets/score.bin")));

impl Weights {
    /// Little-endian `i16`s: the corners', and then the plain ones.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut numbers: Vec<_> =
            bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let plain = numbers.split_off(SYMBOLS * 4 * UNITS);
        assert_eq!(plain.len(), PLAIN_WEIGHTS, "the weights are for other features");
        let lanes: Vec<_> = numbers.as_chunks().0.iter().copied().map(Lane).collect();
        Self { corners: lanes.as_chunks().0.to_vec(), plain }
    }
}
