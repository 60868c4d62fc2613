//! Fills the tables by breadth-first search from the goal.
//!
//! The search visits slots, each carrying the set of orders that have reached it. Most moves leave
//! the order alone, and so carry thousands of placements with a few ORs.

use std::{
    io,
    panic::resume_unwind,
    sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed},
    thread,
};

use super::{
    space::{SHIFTS, Space, shift},
    tables::{Table, Tables},
};

/// Builds each group's table on a thread of its own. `percent` runs from 1 to 99.
pub fn build(Tables { space, groups, bits }: &mut Tables, percent: &AtomicU8) -> io::Result<()> {
    let (entries, filled) = (bits.len() * 8, AtomicUsize::new(0));
    let reached = |count| {
        percent.store(1 + (filled.fetch_add(count, Relaxed) / entries.div_ceil(98)) as u8, Relaxed)
    };
    let mut rest = &mut bits[..];
    thread::scope(|scope| {
        let start = |table| {
            let (space, reached) = (&*space, &reached);
            let bits =
                rest.split_off_mut(..Table::bytes(table)).expect("the tables are end to end");
            let fill =
                move || search(space, table, reached).map(|found| transpose(&found, table, bits));
            thread::Builder::new().spawn_scoped(scope, fill)
        };
        let builders: Vec<_> = groups.iter().filter(|table| table.tiles > 0).map(start).collect();
        builders
            .into_iter()
            .try_for_each(|builder| builder?.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// Fails where `vec!` would abort the program.
fn zeros(count: usize) -> io::Result<Vec<u64>> {
    let mut words = Vec::new();
    words.try_reserve_exact(count)?;
    words.resize(count, 0);
    Ok(words)
}

/// Bit 1 of each distance, by slot and then by order.
fn search(space: &Space, table: &Table, reached: &dyn Fn(usize)) -> io::Result<Vec<u64>> {
    let slots = &space.slots[table.tiles];
    let words = (table.bytes() * 8 / table.bits_an_order as usize).div_ceil(64);
    let by_shift: Vec<Vec<u16>> =
        (0..SHIFTS).map(|shift| space.shifted.iter().map(|row| row[shift]).collect()).collect();
    // Moves alternate between even and odd slots, so `arriving` holds this layer and the next.
    let empty = || zeros(table.bits_an_order as usize * words);
    let (mut bits, mut seen, mut arriving) = (empty()?, empty()?, empty()?);
    arriving[table.goal * words] = 1;
    let (mut fresh, mut orders) = (vec![0; words], Vec::new());
    let (mut layer, mut distance) = (vec![table.goal], 0);
    while !layer.is_empty() {
        let (mut is_next, mut count) = (vec![false; slots.len()], 0);
        for slot in layer {
            for ((fresh, seen), arriving) in
                fresh.iter_mut().zip(&mut seen[slot * words..]).zip(&mut arriving[slot * words..])
            {
                *fresh = std::mem::take(arriving) & !*seen;
                *seen |= *fresh;
            }
            list_bits(&fresh, &mut orders);
            if orders.is_empty() {
                continue;
            }
            count += orders.len();
            if distance & 2 != 0 {
                merge(&mut bits[slot * words..], &fresh);
            }
            let occupied = slots[slot].occupied;
            for (from, to) in space.moves(slots[slot]) {
                let (next, shift) =
                    (space.slot(occupied ^ (1 << from | 1 << to), from), shift(occupied, from, to));
                let arriving = &mut arriving[next * words..][..words];
                is_next[next] = true;
                if shift / 8 == shift % 8 {
                    merge(arriving, &fresh);
                    continue;
                }
                let shifted = &by_shift[shift][..];
                for order in orders.iter().map(|&order| shifted[usize::from(order)]) {
                    arriving[usize::from(order / 64)] |= 1 << (order % 64);
                }
            }
        }
        reached(count);
        layer = (0..slots.len()).filter(|&slot| is_next[slot]).collect();
        distance += 1;
    }
    Ok(bits)
}

fn merge(into: &mut [u64], words: &[u64]) {
    into.iter_mut().zip(words).for_each(|(into, word)| *into |= word);
}

fn list_bits(words: &[u64], list: &mut Vec<u16>) {
    list.clear();
    for (first, &(mut word)) in (0..).step_by(64).zip(words) {
        while word != 0 {
            list.push(first + word.trailing_zeros() as u16);
            word &= word - 1;
        }
    }
}

/// Building is quickest by slot, but looking up is quickest by order, which most moves keep.
fn transpose(by_slot: &[u64], table: &Table, by_order: &mut [u8]) {
    let slot_words = table.bits_an_order as usize / 64;
    let order_words = by_slot.len() / (64 * slot_words);
    for (order_word, rows) in by_order.as_chunks_mut().0.chunks_mut(64 * slot_words).enumerate() {
        for slot_word in 0..slot_words {
            let mut block: [u64; 64] =
                std::array::from_fn(|at| by_slot[(64 * slot_word + at) * order_words + order_word]);
            // Swaps the two off-diagonal quarters, then those of each quarter, and so on.
            for half in [32, 16, 8, 4, 2, 1] {
                let low_halves = u64::MAX / ((1 << half) + 1);
                for at in (0..64).filter(|at| at & half == 0) {
                    let difference = (block[at] >> half ^ block[at + half]) & low_halves;
                    block[at] ^= difference << half;
                    block[at + half] ^= difference;
                }
            }
            rows.chunks_mut(slot_words)
                .zip(block)
                .for_each(|(row, word)| row[slot_word] = word.to_le_bytes());
        }
    }
}
