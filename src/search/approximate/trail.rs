//! How each board of a beam was reached, in a byte a board.

use crate::{puzzle::Direction, search::Route};

/// The moves that a beam kept, and the board that it ended at.
#[derive(Default)]
pub struct Trail {
    /// For each depth, for each board: one bit for each direction whose child was kept.
    pub(super) layers: Vec<Vec<u8>>,
    /// The place of that board, in the layer after the last.
    pub end: usize,
}

impl Trail {
    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    /// For each board one move deeper than `depth`: its parent's place, and the move from there.
    #[cfg(feature = "internals")]
    pub fn links(&self, depth: usize) -> Vec<(u32, Direction)> {
        let mut links = Vec::new();
        for (parent, &kept) in (0..).zip(&self.layers[depth]) {
            let mut ways = kept;
            while let Some(&way) = Direction::ALL.get(ways.trailing_zeros() as usize) {
                links.push((parent, way));
                ways &= ways - 1;
            }
        }
        links
    }

    pub fn route(&self) -> Route {
        let mut route = Route::new();
        let mut place = self.end;
        for layer in self.layers.iter().rev() {
            // Skips parents eight at a time, and then singly, until their children reach `place`.
            let mut parent = 0;
            for chunk in layer
                .as_chunks()
                .0
                .iter()
                .map(|&chunk| u64::from_le_bytes(chunk).count_ones() as usize)
            {
                let Some(rest) = place.checked_sub(chunk) else { break };
                parent += 8;
                place = rest;
            }
            while let Some(rest) = place.checked_sub(layer[parent].count_ones() as usize) {
                parent += 1;
                place = rest;
            }
            route.extend(
                Direction::ALL
                    .into_iter()
                    .filter(|&way| layer[parent] >> way as u8 & 1 == 1)
                    .nth(place),
            );
            place = parent;
        }
        route.reverse();
        route
    }
}
