//! What time the next solve needs for a new best.

use std::time::Duration;

use crate::game::{AVERAGES, Group, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NeededTime {
    /// No time is quick enough.
    OutOfReach,
    Under(Duration),
    /// Finishing is enough.
    Any,
}

impl NeededTime {
    /// `None` until there is a time to beat.
    pub fn for_single(group: &Group) -> Option<Self> {
        let best = group.best_time.filter(|_| is_timed(group))?;
        Some(if best.is_zero() { Self::OutOfReach } else { Self::Under(best) })
    }

    /// For the average at this place in [`AVERAGES`]. `None` until there is one to beat.
    pub fn for_average(group: &Group, at: usize) -> Option<Self> {
        let best = group.best_averages[at].filter(|_| is_timed(group))?;
        let count = AVERAGES[at];
        let mut others = group.scores[group.scores.len().checked_sub(count - 1)?..].to_vec();
        others.sort_unstable();
        Some(Self::to_beat(best, &others, Score::dropped_from(count)))
    }

    /// Whatever the next time is, the middle of the sorted `others` counts. So does one more: the
    /// next time, or the neighbour of the middle that takes its place when it is dropped.
    fn to_beat(best: Score, others: &[Score], dropped: usize) -> Self {
        let middle = &others[dropped..others.len() - dropped];
        let quicker = others[dropped - 1].time();
        let slower = others[others.len() - dropped].time();
        let sum: Option<Duration> = middle.iter().map(|score| score.time()).sum();
        let Some(sum) = sum else { return Self::OutOfReach };
        let Some(best) = best.time() else { return Self::Any };
        let counted = middle.len() as u32 + 1;
        let limit = (best * counted).saturating_sub(sum);
        if quicker.is_some_and(|quicker| quicker >= limit) {
            Self::OutOfReach
        } else if slower.is_some_and(|slower| slower < limit) {
            Self::Any
        } else {
            Self::Under(limit)
        }
    }
}

fn is_timed(group: &Group) -> bool {
    group.scores.iter().any(|score| score.time().is_some())
}
