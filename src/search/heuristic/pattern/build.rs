//! Fills a table by breadth-first search from the goal.
//!
//! The search visits slots, each carrying the set of orders that have reached it. Most moves leave
//! the order alone, and so carry thousands of placements with a few ORs.

use super::tables::Table;

/// Sets bit 1 of each distance in `bits`, calling `reached` with each number of entries filled.
pub fn fill(table: &Table, bits: &mut [u8], reached: &mut dyn FnMut(usize)) {
    let (space, words) = (&table.space, table.slot_bytes / 8);
    let mut seen = vec![0_u64; space.slots.len() * words];
    // Moves alternate between even and odd slots, so one array holds this layer and the next.
    let mut arriving = seen.clone();
    arriving[table.goal * words] = 1;
    let (mut fresh, mut orders) = (vec![0; words], Vec::with_capacity(space.orders));
    let mut layer = vec![table.goal];
    for distance in 0_usize.. {
        let mut is_next = vec![false; space.slots.len()];
        for &slot in &layer {
            let range = slot * words..(slot + 1) * words;
            for ((fresh, seen), arriving) in
                fresh.iter_mut().zip(&mut seen[range.clone()]).zip(&mut arriving[range])
            {
                *fresh = std::mem::take(arriving) & !*seen;
                *seen |= *fresh;
            }
            list_bits(&fresh, &mut orders);
            if orders.is_empty() {
                continue;
            }
            reached(orders.len());
            if distance & 2 != 0 {
                for (bytes, fresh) in
                    bits[slot * table.slot_bytes..].as_chunks_mut().0.iter_mut().zip(&fresh)
                {
                    *bytes = (u64::from_le_bytes(*bytes) | fresh).to_le_bytes();
                }
            }
            let (occupied, _) = space.slots[slot];
            for (from, to) in space.moves(slot) {
                let next = space.slot(occupied ^ (1 << from | 1 << to), from);
                is_next[next] = true;
                let arriving = &mut arriving[next * words..][..words];
                match space.reordering(occupied, from, to) {
                    None => {
                        arriving.iter_mut().zip(&fresh).for_each(|(word, fresh)| *word |= fresh)
                    }
                    Some(reordered) => {
                        for order in orders.iter().map(|&order| reordered[usize::from(order)]) {
                            arriving[usize::from(order / 64)] |= 1 << (order % 64);
                        }
                    }
                }
            }
        }
        layer = (0..is_next.len()).filter(|&slot| is_next[slot]).collect();
        if layer.is_empty() {
            return;
        }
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
