//! Fills a table by breadth-first search from the goal's track.

use super::{
    ranking::Colours,
    tracks::{Axis, Tracks},
};
use crate::{
    puzzle::Cell,
    search::{Limit, room::zeros},
};

/// Tracks are turned this many at a time toward one line, whose part of the table then stays in the cache.
const BATCH: usize = 1 << 17;

/// Sets bit 1 of each track's turns from the entry `goal`, which is a row's. `reached` is told how
/// many more are done.
pub fn fill(
    tracks: &Tracks,
    goal: usize,
    bits: &mut [u8],
    reached: &dyn Fn(usize),
) -> Result<(), Limit> {
    let bits = bits.as_chunks_mut::<8>().0;
    let mut done = zeros::<u64>(bits.len())?;
    let mut met = zeros::<u64>(bits.len())?;
    met[goal / 64] = 1 << (goal % 64);
    let mut batch = Vec::new();
    let mut axis = Axis::Row;
    for turns in 0.. {
        let mut count = 0;
        for line in axis.lines(tracks.size) {
            let first_word = tracks.first_entry(axis, line[0]) / 64;
            let words = tracks.entries_a_line / 64;
            let mut unrank = tracks.ranking.unranker();
            for word in 0..words {
                let at = first_word + word;
                let mut fresh = met[at] & !done[at];
                done[at] |= fresh;
                if turns & 2 != 0 {
                    bits[at] = (u64::from_le_bytes(bits[at]) | fresh).to_le_bytes();
                }
                while fresh != 0 {
                    batch.push(unrank(64 * word + fresh.trailing_zeros() as usize));
                    fresh &= fresh - 1;
                }
                if batch.len() >= BATCH || word + 1 == words {
                    for &cell in &line {
                        meet(tracks, axis, cell, &batch, &mut met);
                    }
                    count += batch.len();
                    batch.clear();
                }
            }
        }
        if count == 0 {
            break;
        }
        reached(count);
        axis = axis.other();
    }
    Ok(())
}

/// Marks the tracks that these turn onto at one cell.
fn meet(tracks: &Tracks, axis: Axis, cell: Cell, orders: &[Colours], met: &mut [u64]) {
    for &colours in orders {
        let entry = tracks.entry(axis.other(), cell, tracks.turned(axis, cell, colours));
        met[entry / 64] |= 1 << (entry % 64);
    }
}
