//! The Cantor rank: a permutation's place in dictionary order.
//!
//! Each position contributes the number of smaller values after it, as one digit of a number whose
//! place values are the factorials. That numbers the n! permutations 0 to n! - 1 with no gaps.

/// For permutations of `0..n`, with `n` at most 16.
pub fn rank(values: &[u8]) -> usize {
    rank_of(values.iter().copied())
}

#[inline]
pub fn rank_of(values: impl ExactSizeIterator<Item = u8>) -> usize {
    // Unlike `len`, this is inlined, so that a constant count unrolls the loop.
    let (count, _) = values.size_hint();
    // Nibble v counts the values below v that are still to come.
    let mut smaller: u64 = 0xFEDC_BA98_7654_3210;
    let mut rank = 0;
    for (at, value) in values.enumerate() {
        rank = rank * (count - at) + (smaller >> (4 * value) & 0xF) as usize;
        smaller -= 0x1111_1111_1111_1110 << (4 * value);
    }
    rank
}

/// The permutation of `0..length` that has this rank.
pub fn unrank(mut rank: usize, length: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..length as u8).collect();
    let next = |left| {
        let place_value = factorial(left);
        let digit = rank / place_value;
        rank %= place_value;
        unused.remove(digit)
    };
    (0..length).rev().map(next).collect()
}

pub fn factorial(n: usize) -> usize {
    (1..=n).product()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_follow_dictionary_order() {
        let all: Vec<_> = (0..factorial(6)).map(|at| unrank(at, 6)).collect();
        assert!(all.is_sorted_by(|a, b| a < b));
        assert!(all.iter().enumerate().all(|(at, values)| rank(values) == at));
    }
}
