//! The boards that a beam has met lately. It may forget one and, very rarely, mistake one.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::score::State;
use crate::{
    puzzle::{Cell, Size},
    search::{Limit, room},
};

/// A board's hash is the sum, over its tiles, of the key of the tile's home times the key of its cell,
/// less that sum for the start.
pub struct Recent {
    home_keys: [u64; Size::MAX_CELLS],
    cell_keys: [u64; Size::MAX_CELLS],
    /// The low half of a hash, at a place that its high half gives.
    prints: Vec<u32>,
}

impl Recent {
    pub fn new(width: usize) -> Result<Self, Limit> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        Ok(Self {
            home_keys: std::array::from_fn(|_| rng.next_u64()),
            cell_keys: std::array::from_fn(|_| rng.next_u64()),
            prints: room::zeros((4 * width).next_power_of_two().max(1 << 12))?,
        })
    }

    /// A board's hash once the tile on `cell` has slid.
    #[inline(always)]
    pub fn hash_after<const AREA: usize>(&self, hash: u64, state: &State<AREA>, cell: Cell) -> u64 {
        let step = self.cell_keys[Cell::from(state.blank)].wrapping_sub(self.cell_keys[cell]);
        hash.wrapping_add(self.home_keys[state.home(cell)].wrapping_mul(step))
    }

    /// Notes a board, and says whether it had been met.
    #[inline(always)]
    pub fn meet(&mut self, hash: u64) -> bool {
        let place = (hash >> 32) as usize & (self.prints.len() - 1);
        let print = hash as u32;
        std::mem::replace(&mut self.prints[place], print) == print
    }
}
