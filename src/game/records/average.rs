//! Averages as speed-solvers reckon them.

use std::time::Duration;

/// A game's time or moves, or an average. Not finishing is worse than any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    Time(Duration),
    Moves { thousandths: u64 },
    Dnf,
}

/// The numbers of games that are averaged.
pub const AVERAGES: [usize; 3] = [5, 12, 100];

impl Score {
    pub fn time(self) -> Option<Duration> {
        if let Self::Time(time) = self { Some(time) } else { None }
    }

    /// How many of the best, and as many of the worst, an average of `count` leaves out.
    pub(super) fn dropped_from(count: usize) -> usize {
        count.div_ceil(20)
    }

    /// The mean of the last `count` without the best and the worst 5%, and at least one of each.
    pub fn average(scores: &[Self], count: usize) -> Option<Self> {
        let mut scores = scores[scores.len().checked_sub(count)?..].to_vec();
        let dropped = Self::dropped_from(count);
        let (_, _, all_but_best) = scores.select_nth_unstable(dropped - 1);
        let (kept, _, _) = all_but_best.select_nth_unstable(count - 2 * dropped);
        let mut time = Duration::ZERO;
        let mut moves = 0;
        for &score in &*kept {
            match score {
                Self::Time(one) => time += one,
                Self::Moves { thousandths } => moves += thousandths,
                Self::Dnf => return Some(Self::Dnf),
            }
        }
        Some(match moves {
            0 => Self::Time(time / kept.len() as u32),
            _ => Self::Moves { thousandths: moves / kept.len() as u64 },
        })
    }
}
