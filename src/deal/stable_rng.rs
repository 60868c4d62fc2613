use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Random choices that a seed fixes for good.
///
/// rand's ranges and shuffles may change between its releases, so only the raw stream is used.
#[derive(Debug)]
pub struct StableRng(Xoshiro256PlusPlus);

impl StableRng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of `0..count`. The remainder favours none by more than `count` parts in 2⁶⁴.
    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    /// A seed for a fresh deal, short enough to read off the screen and pass on.
    pub fn short_seed(&mut self) -> u64 {
        self.0.next_u64() >> 32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
