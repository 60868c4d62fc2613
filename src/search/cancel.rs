use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use super::Effort;

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    effort: Mutex<Effort>,
}

impl Cancel {
    /// Makes every search that holds this flag return soon.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// Leaves the work done so far for whoever watches, unless they are reading just now.
    pub(super) fn show(&self, effort: Effort) {
        if let Ok(mut shown) = self.0.effort.try_lock() {
            *shown = effort;
        }
    }

    /// What the search holding this flag last reported, for whoever watches it run.
    pub(crate) fn effort_after(&self, elapsed: std::time::Duration) -> Effort {
        Effort {
            elapsed,
            ..*self.0.effort.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
        }
    }
}
