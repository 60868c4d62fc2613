//! Turning or mirroring a puzzle changes no distance. So the units come in families of eight, each
//! the same unit seen in one of the eight ways, and only one of a family is learned.

use ninefold::internals::search::approximate::score::{
    features::{BLANK_SYMBOL, OFFSETS, SYMBOLS},
    weights::UNITS,
};

const WAYS: usize = 8;
pub const FAMILIES: usize = UNITS / WAYS;
/// The units of one way and one sign lie side by side.
pub const BLOCK: usize = FAMILIES / 2;

/// For each block of a network's weights, the block of the learned ones that it repeats. Both are
/// by symbol, then corner, then sign; a network's are then by way.
pub fn sources() -> Vec<usize> {
    let mut sources = Vec::new();
    for symbol in 0..SYMBOLS {
        let is_offset = symbol < usize::from(BLANK_SYMBOL);
        for corner in 0..4 {
            for sign in 0..2 {
                for way in 0..WAYS {
                    let symbol = if is_offset { turned(symbol, OFFSETS, way) } else { symbol };
                    sources.push((symbol * 4 + turned(corner, 2, way)) * 2 + sign);
                }
            }
        }
    }
    sources
}

/// Where a place in a square goes, both in reading order. Each bit of `way` is one mirror.
fn turned(place: usize, side: usize, way: usize) -> usize {
    let mirrored = |line: usize, bit: usize| if way & bit == 0 { line } else { side - 1 - line };
    let row = mirrored(place / side, 1);
    let col = mirrored(place % side, 2);
    if way & 4 == 0 { row * side + col } else { col * side + row }
}
