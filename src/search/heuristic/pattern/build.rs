//! Fills the tables by breadth-first search from the goal.
//!
//! The search visits slots, each carrying the set of orders that have reached it. Most moves leave
//! the order alone, and so carry thousands of placements with a few ORs.

use super::{
    space::{SHIFTS, Space, shift},
    tables::{Table, Tables},
};
use crate::search::{Limit, room::zeros, threads};

/// Builds each group's table, on a thread of its own if there is room.
pub fn build(
    Tables { space, groups, bits }: &mut Tables,
    filled: &(dyn Fn(usize) + Sync),
) -> Result<(), Limit> {
    let mut rest = &mut bits[..];
    let mut jobs = Vec::new();
    for table in groups.iter().filter(|table| table.tiles > 0) {
        jobs.push((table, rest.split_off_mut(..table.bytes()).expect("the tables are end to end")));
    }
    threads::each(jobs, &|(table, bits)| {
        transpose(&search(space, table, filled)?, table, bits);
        Ok(())
    })
}

/// Bit 1 of each distance, by slot and then by order.
fn search(space: &Space, table: &Table, reached: &dyn Fn(usize)) -> Result<Vec<u64>, Limit> {
    let slots = &space.slots[table.tiles];
    let words = (table.bytes() * 8 / table.bits_an_order as usize).div_ceil(64);
    let by_shift: Vec<Vec<u16>> =
        (0..SHIFTS).map(|shift| space.shifted.iter().map(|row| row[shift]).collect()).collect();
    // Moves alternate between even and odd slots, so `arriving` holds this layer and the next.
    let empty = || zeros::<u64>(table.bits_an_order as usize * words);
    let mut bits = empty()?;
    let mut seen = empty()?;
    let mut arriving = empty()?;
    arriving[table.goal * words] = 1;
    let mut fresh = vec![0; words];
    let mut orders = Vec::new();
    let mut layer = vec![table.goal];
    let mut distance = 0;
    while !layer.is_empty() {
        let mut is_next = vec![false; slots.len()];
        let mut count = 0;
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
                let next = space.slot(occupied ^ (1 << from | 1 << to), from);
                let shift = shift(occupied, from, to);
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
    for (into, word) in into.iter_mut().zip(words) {
        *into |= word;
    }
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
            for (row, word) in rows.chunks_mut(slot_words).zip(block) {
                row[slot_word] = word.to_le_bytes();
            }
        }
    }
}
