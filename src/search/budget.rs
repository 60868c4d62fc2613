//! What every search is held to, and what every search counts.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use super::{Options, SolveError};

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The time limit passed.
    Time,
    /// Going on would have passed the memory limit.
    Memory,
    /// [`Cancel::cancel`] was called.
    Cancelled,
    /// The pattern tables could not be built: the system had no memory or no thread for them.
    Tables,
}

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Boards whose moves were tried.
    pub expanded: u64,
    /// The most memory held for the search's own nodes. Shared tables are not counted.
    pub peak_bytes: usize,
    /// Wall-clock time.
    pub elapsed: Duration,
}

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    expanded: AtomicU64,
    peak_bytes: AtomicUsize,
}

impl Cancel {
    /// Makes every search that holds this flag return soon.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// What the search holding this flag last reported, for whoever watches it run.
    pub(crate) fn effort_after(&self, elapsed: Duration) -> Effort {
        let Shared { expanded, peak_bytes, .. } = &*self.0;
        Effort { expanded: expanded.load(Relaxed), peak_bytes: peak_bytes.load(Relaxed), elapsed }
    }
}

/// Counts a search's work and ends it at a limit.
#[derive(Clone)]
pub struct Budget<'a> {
    cancel: Option<&'a Cancel>,
    /// Set when another thread has finished the work that this one shares.
    is_done: Option<&'a AtomicBool>,
    started: Instant,
    time_limit: Duration,
    memory_limit: usize,
    expanded: u64,
    peak_bytes: usize,
}

impl<'a> Budget<'a> {
    /// Reading the clock costs as much as expanding a board, so it is done this seldom.
    const CHECK_EVERY: u64 = 1024;

    fn new(time_limit: Option<Duration>, memory_limit: usize, cancel: Option<&'a Cancel>) -> Self {
        let time_limit = time_limit.unwrap_or(Duration::MAX);
        Self {
            cancel,
            is_done: None,
            started: Instant::now(),
            time_limit,
            memory_limit,
            expanded: 0,
            peak_bytes: 0,
        }
    }

    pub fn of(options: &'a Options) -> Self {
        Self::new(options.time_limit, options.memory_limit, options.cancel.as_ref())
    }

    pub fn unlimited() -> Self {
        Self::new(None, usize::MAX, None)
    }

    /// Counts one board.
    #[inline]
    pub fn expand(&mut self) -> Result<(), Limit> {
        self.expanded += 1;
        if self.expanded.is_multiple_of(Self::CHECK_EVERY) { self.check() } else { Ok(()) }
    }

    /// Asks to hold `bytes` in all. Call it before allocating them.
    pub fn hold(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.memory_limit {
            return Err(Limit::Memory);
        }
        self.peak_bytes = self.peak_bytes.max(bytes);
        Ok(())
    }

    #[cold]
    pub fn check(&self) -> Result<(), Limit> {
        if let Some(cancel) = self.cancel {
            cancel.0.expanded.store(self.expanded, Relaxed);
            cancel.0.peak_bytes.store(self.peak_bytes, Relaxed);
            if cancel.is_cancelled() {
                return Err(Limit::Cancelled);
            }
        }
        if self.is_done.is_some_and(|is_done| is_done.load(Relaxed)) {
            return Err(Limit::Cancelled);
        }
        if self.time_left().is_zero() { Err(Limit::Time) } else { Ok(()) }
    }

    /// A budget for one of several threads, whose count is later given to [`Budget::add`].
    pub fn fork<'b>(&self, is_done: &'b AtomicBool) -> Budget<'b>
    where
        'a: 'b,
    {
        Budget { is_done: Some(is_done), expanded: 0, ..self.clone() }
    }

    pub fn add(&mut self, expanded: u64) {
        self.expanded += expanded;
    }

    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// Runs `work` for at most `slice`. Running out of that is no error; any other limit is.
    pub fn within(
        &mut self,
        slice: Duration,
        work: impl FnOnce(&mut Self) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let whole = self.time_limit;
        self.time_limit = whole.min(self.started.elapsed().saturating_add(slice));
        let outcome = work(self);
        self.time_limit = whole;
        if outcome == Err(Limit::Time) { self.check() } else { outcome }
    }

    pub fn time_left(&self) -> Duration {
        self.time_limit.saturating_sub(self.started.elapsed())
    }

    pub fn stopped(&self, limit: Limit) -> SolveError {
        SolveError::Stopped { limit, effort: self.effort() }
    }

    pub fn effort(&self) -> Effort {
        Effort {
            expanded: self.expanded,
            peak_bytes: self.peak_bytes,
            elapsed: self.started.elapsed(),
        }
    }
}
