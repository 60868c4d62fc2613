//! The time that a search's memory costs. Nothing can interrupt a table that is doubling or being
//! freed, and a gigabyte takes a second, so a search stops early rather than overrun its limit.

use std::time::Duration;

use crate::search::{Budget, Limit};

/// Less than this takes no time worth the name.
const LARGE: usize = 8 << 20;
/// The share of its time that a large search leaves for freeing.
const FREEING: u32 = 16;

#[derive(Default)]
pub struct Upkeep {
    bytes: usize,
    /// The time that was left when a container was about to double.
    doubling_at: Option<Duration>,
    longest_doubling: Duration,
}

impl Upkeep {
    /// `bytes` leaps when a container is about to double, and falls back once it has.
    #[inline]
    pub fn check(&mut self, bytes: usize, budget: &Budget) -> Result<(), Limit> {
        if bytes < LARGE || bytes.abs_diff(self.bytes) < bytes / 64 {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.bytes, bytes);
        let left = budget.time_left();
        if let Some(began) = self.doubling_at.take() {
            self.longest_doubling = self.longest_doubling.max(began.saturating_sub(left));
        }
        self.doubling_at = (bytes > before + before / 4 && before > 0).then_some(left);
        let doubling = self.doubling_at.map_or(Duration::ZERO, |_| 2 * self.longest_doubling);
        if left < doubling + budget.effort().elapsed / FREEING { Err(Limit::Time) } else { Ok(()) }
    }
}
