//! The timer of whatever plays by itself: auto-solve, a replay, a demonstration or a search.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Playback {
    /// What a pause is divided by, slowest first.
    speeds: &'static [f64],
    speed: usize,
    /// While it plays: when the wait for the next step began, and its length at a speed of 1.
    wait: Option<(Instant, Duration)>,
}

impl Playback {
    /// Stopped, at the speed that has this place in `speeds`.
    pub const fn new(speeds: &'static [f64], speed: usize) -> Self {
        Self { speeds, speed, wait: None }
    }

    pub fn speed(&self) -> f64 {
        self.speeds[self.speed]
    }

    pub fn faster(&mut self) {
        self.speed = (self.speed + 1).min(self.speeds.len() - 1);
    }

    pub fn slower(&mut self) {
        self.speed = self.speed.saturating_sub(1);
    }

    /// What a pause lasts at this speed.
    pub fn scaled(&self, pause: Duration) -> Duration {
        pause.div_f64(self.speed())
    }

    pub fn is_playing(&self) -> bool {
        self.wait.is_some()
    }

    /// Plays, with the next step due at `instant` whatever the speed.
    pub fn step_at(&mut self, instant: Instant) {
        self.step_after(instant, Duration::ZERO);
    }

    /// Plays, with the next step due a pause after `since`.
    pub fn step_after(&mut self, since: Instant, pause: Duration) {
        self.wait = Some((since, pause));
    }

    pub fn stop(&mut self) {
        self.wait = None;
    }

    /// When the next step is due, while it plays.
    pub fn next_step(&self) -> Option<Instant> {
        let (since, pause) = self.wait?;
        since.checked_add(self.scaled(pause))
    }

    /// When the next step fell due, if it has.
    pub fn overdue(&self, now: Instant) -> Option<Instant> {
        self.next_step().filter(|&due| due <= now)
    }
}
