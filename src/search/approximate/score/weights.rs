//! The learned weights. `examples/train` makes them.

use std::sync::LazyLock;

use super::features::{PHASES, PLAIN_WEIGHTS, SYMBOLS, Symbol};

/// The hidden units that look at each 2×2 window. The first half add to the score, and the rest
/// take from it.
pub const UNITS: usize = 64;
/// A weight of this much stands for one move.
pub const ONE_MOVE: f32 = 128.0;

const NETWORK_BYTES: usize = SYMBOLS * 4 * UNITS * size_of::<i16>();
const PHASE_BYTES: usize = 2 * NETWORK_BYTES + PLAIN_WEIGHTS * size_of::<i16>();

/// One number for each unit. It is aligned for the widest vector registers.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lane(pub [i16; UNITS]);

/// By symbol, then by the corner of the window that it is in, in reading order. It has room for any
/// byte, so that a look-up needs no check.
pub type Network = [[Lane; 4]; Symbol::MAX as usize + 1];

/// The weights of one phase of a route.
pub struct Weights {
    /// For the board's windows.
    pub(super) ahead: Box<Network>,
    /// For the goal's windows.
    pub(super) behind: Box<Network>,
    pub(super) plain: Vec<i16>,
}

pub type Phases = [Weights; PHASES];

pub static LEARNED: LazyLock<Phases> =
    LazyLock::new(|| from_bytes(include_bytes!("../../../../assets/score.bin")));

/// Little-endian `i16`s, a phase at a time, in the order of the fields of [`Weights`].
pub fn from_bytes(bytes: &[u8]) -> Phases {
    assert_eq!(bytes.len(), PHASES * PHASE_BYTES, "the weights are for other features");
    std::array::from_fn(|phase| {
        let bytes = &bytes[phase * PHASE_BYTES..][..PHASE_BYTES];
        Weights {
            ahead: network(&bytes[..NETWORK_BYTES]),
            behind: network(&bytes[NETWORK_BYTES..2 * NETWORK_BYTES]),
            plain: numbers(&bytes[2 * NETWORK_BYTES..]).collect(),
        }
    })
}

fn network(bytes: &[u8]) -> Box<Network> {
    let mut network = Box::new([[Lane([0; UNITS]); 4]; _]);
    let lanes = network.as_flattened_mut();
    for (lane, bytes) in lanes.iter_mut().zip(bytes.chunks(size_of::<Lane>())) {
        for (weight, number) in lane.0.iter_mut().zip(numbers(bytes)) {
            *weight = number;
        }
    }
    network
}

fn numbers(bytes: &[u8]) -> impl Iterator<Item = i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))
}
