//! Whether the numbers in one place follow the boards, rightly or not.

use std::collections::{BTreeMap, HashSet};

/// A number that was printed, and the one that was due.
#[derive(Clone, Copy)]
pub struct Pair {
    pub said: i64,
    pub due: i64,
}

#[derive(Clone, Copy, Default)]
pub struct Fit {
    /// How many are just what was due.
    pub exact: usize,
    /// The commonest difference.
    pub offset: i64,
    /// Nearly all differ by that.
    pub keeps_offset: bool,
    /// They keep it, or else all are the lengths of real routes, if not of shortest ones.
    pub is_steady: bool,
    pub follows: bool,
}

/// On fewer boards, numbers may be odd and even in step by chance.
const ENOUGH_FOR_PARITY: usize = 8;

impl Fit {
    pub fn of(pairs: &[Pair]) -> Self {
        let mut by_offset = BTreeMap::<i64, Vec<i64>>::new();
        for pair in pairs {
            by_offset.entry(pair.said.saturating_sub(pair.due)).or_default().push(pair.due);
        }
        let commonest = by_offset.iter().max_by_key(|&(&offset, dues)| (dues.len(), offset == 0));
        let Some((&offset, dues)) = commonest else { return Self::default() };

        // A number that never changes is no answer, and two points fit any offset too easily.
        let depths = dues.iter().collect::<HashSet<_>>().len();
        let is_exact = offset == 0 && dues.len() == pairs.len();
        let varies = depths >= if is_exact { 2 } else { 3 };
        let keeps_offset = varies && 10 * dues.len() >= 9 * pairs.len();

        // Every route between two boards has an odd length, or every one an even length.
        let has_due = |parity| pairs.iter().any(|pair| pair.due % 2 == parity);
        let keeps_parity = pairs.len() >= ENOUGH_FOR_PARITY
            && has_due(0)
            && has_due(1)
            && by_offset.keys().all(|other| other.rem_euclid(2) == offset.rem_euclid(2));
        let is_steady =
            keeps_offset || keeps_parity && pairs.iter().all(|pair| pair.said >= pair.due);
        let is_in_scale = pairs.iter().all(|pair| pair.said >= pair.due / 3);
        Self {
            exact: by_offset.get(&0).map_or(0, Vec::len),
            offset,
            keeps_offset,
            is_steady,
            follows: is_steady
                || varies && 2 * dues.len() >= pairs.len()
                || keeps_parity && is_in_scale,
        }
    }
}
