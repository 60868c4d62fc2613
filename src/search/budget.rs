//! What every search is held to, and what every search counts.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{Cancel, Effort, Limit, Options, SolveError, room};

/// Counts a search's work and ends it at a limit.
pub struct Budget<'a> {
    cancel: Option<&'a Cancel>,
    /// Set when another thread has finished the work that this one shares.
    is_done: Option<&'a AtomicBool>,
    started: Instant,
    time_limit: Duration,
    memory_limit: usize,
    /// All but the time.
    spent: Effort,
    /// What it held when it last asked the system for room.
    held: usize,
}

impl<'a> Budget<'a> {
    /// Reading the clock costs as much as expanding a board, so it is done this seldom.
    const CHECK_EVERY: u64 = 1024;
    const ASK_EVERY_BYTES: usize = 256 << 10;

    fn new(time_limit: Option<Duration>, memory_limit: usize, cancel: Option<&'a Cancel>) -> Self {
        let time_limit = time_limit.unwrap_or(Duration::MAX);
        Self {
            cancel,
            is_done: None,
            started: Instant::now(),
            time_limit,
            memory_limit,
            spent: Effort::default(),
            held: 0,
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
        self.spent.expanded += 1;
        if self.spent.expanded.is_multiple_of(Self::CHECK_EVERY) { self.check() } else { Ok(()) }
    }

    pub fn generate(&mut self) {
        self.spent.generated += 1;
    }

    #[inline]
    pub fn note_frontier(&mut self, boards: usize) {
        self.spent.peak_frontier = self.spent.peak_frontier.max(boards);
    }

    #[inline]
    pub fn note_depth(&mut self, depth: usize) {
        self.spent.max_depth = self.spent.max_depth.max(depth);
    }

    /// Asks to hold `bytes` in all. Call it before allocating them.
    #[inline]
    pub fn hold(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.memory_limit {
            return Err(Limit::Memory);
        }
        if bytes.abs_diff(self.held) > Self::ASK_EVERY_BYTES {
            room::check(bytes.saturating_sub(self.held))?;
            self.held = bytes;
        }
        self.note_bytes(bytes);
        Ok(())
    }

    /// Counts memory that has been held already.
    #[inline]
    pub fn note_bytes(&mut self, bytes: usize) {
        self.spent.peak_bytes = self.spent.peak_bytes.max(bytes);
    }

    #[cold]
    pub fn check(&self) -> Result<(), Limit> {
        if let Some(cancel) = self.cancel {
            cancel.show(self.spent);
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
        Budget {
            is_done: Some(is_done),
            spent: Effort { expanded: 0, ..self.spent },
            held: 0,
            ..*self
        }
    }

    pub fn add(&mut self, expanded: u64) {
        self.spent.expanded += expanded;
    }

    pub fn expanded(&self) -> u64 {
        self.spent.expanded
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

    /// Runs `work` with at most so much memory.
    pub fn within_bytes<T>(&mut self, bytes: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.memory_limit;
        self.memory_limit = whole.min(bytes);
        let outcome = work(self);
        self.memory_limit = whole;
        outcome
    }

    pub fn time_left(&self) -> Duration {
        self.time_limit.saturating_sub(self.started.elapsed())
    }

    pub fn stopped(&self, limit: Limit) -> SolveError {
        SolveError::Stopped { limit, effort: self.effort() }
    }

    pub fn effort(&self) -> Effort {
        Effort { elapsed: self.started.elapsed(), ..self.spent }
    }
}
