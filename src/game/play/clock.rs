use std::time::{Duration, Instant};

use jiff::Timestamp;

/// When something happened: for input, when it was read.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub instant: Instant,
    pub wall: Timestamp,
}

impl Now {
    pub fn read() -> Self {
        Self { instant: Instant::now(), wall: Timestamp::now() }
    }
}

/// A stopwatch that is told the time, so that tests need not wait for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(elapsed: Duration) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    /// The time on it when it was last started or stopped.
    pub fn banked(&self) -> Duration {
        self.banked
    }

    pub fn elapsed(&self, now: Instant) -> Duration {
        let running = self.running_since.map(|since| now.saturating_duration_since(since));
        self.banked.saturating_add(running.unwrap_or_default())
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn set_running(&mut self, running: bool, now: Instant) {
        *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
    }

    /// When a display in whole `tick`s next changes, if it is running.
    pub fn next_tick(&self, tick: Duration, now: Instant) -> Option<Instant> {
        let into_tick =
            Duration::from_nanos((self.elapsed(now).as_nanos() % tick.as_nanos()) as u64);
        self.running_since.map(|_| now + (tick - into_tick))
    }
}
