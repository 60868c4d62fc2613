//! What a change on one cell does to a network's outputs. The loops over units become vector code.

use multiversion::multiversion;

use super::{
    features::Symbol,
    grid::Edit,
    weights::{Network, UNITS},
};

/// Adds to `changes` what each edit does to the score.
#[multiversion(targets("x86_64+avx2+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn add_changes(network: &Network, edits: &[Edit], changes: &mut [i32]) {
    for at in 0..edits.len().min(changes.len()) {
        let Edit { around, old, new } = &edits[at];
        let [up, down, left, right] = around.sides;
        let [up_left, up_right, down_left, down_right] = around.corners;
        let lane = |symbol: Symbol, corner: usize| &network[usize::from(symbol)][corner].0;
        // For each corner that the cell is in, the other three of that window.
        let windows = [
            [lane(right, 1), lane(down, 2), lane(down_right, 3)],
            [lane(left, 0), lane(down_left, 2), lane(down, 3)],
            [lane(up, 0), lane(up_right, 1), lane(right, 3)],
            [lane(up_left, 0), lane(up, 1), lane(left, 2)],
        ];
        // Sums may wrap on the way, since the whole change is a few moves at most.
        let mut change = 0_i16;
        for unit in 0..UNITS {
            let mut gain = 0_i16;
            for (corner, [a, b, c]) in windows.iter().enumerate() {
                let rest = a[unit].wrapping_add(b[unit]).wrapping_add(c[unit]);
                let before = rest.wrapping_add(lane(*old, corner)[unit]).max(0);
                let after = rest.wrapping_add(lane(*new, corner)[unit]).max(0);
                gain = gain.wrapping_add(after - before);
            }
            change = change.wrapping_add(if unit < UNITS / 2 { gain } else { gain.wrapping_neg() });
        }
        changes[at] += i32::from(change);
    }
}
