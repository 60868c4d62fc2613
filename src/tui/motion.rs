//! Animations. They only draw between states that the game has already committed to.

use std::time::{Duration, Instant};

use crate::settings::Animation;

pub const FRAME: Duration = Duration::from_millis(16);

/// A stretch of time that something is drawn changing over.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    start: Instant,
    length: Duration,
}

impl Span {
    pub fn slide(start: Instant, animation: Animation) -> Self {
        let millis = match animation {
            Animation::Slow => 220,
            Animation::Normal => 110,
            Animation::Fast => 55,
            Animation::None => 0,
        };
        Self { start, length: Duration::from_millis(millis) }
    }

    pub fn celebration(start: Instant, animation: Animation) -> Self {
        let millis = if animation == Animation::None { 0 } else { 2200 };
        Self { start, length: Duration::from_millis(millis) }
    }

    /// A slide for a move that is watched rather than made: longer, but over before the next.
    pub fn leisurely(self, interval: Duration) -> Self {
        Self { length: (self.length * 2).min(interval.mul_f32(0.8)), ..self }
    }

    /// When to draw it next, unless it is over.
    pub fn next_frame(self, now: Instant) -> Option<Instant> {
        self.progress(now).map(|_| now + FRAME)
    }

    /// From 0 up to 1, and `None` once it is over.
    pub fn progress(self, now: Instant) -> Option<f32> {
        let elapsed = now.saturating_duration_since(self.start);
        (elapsed < self.length).then(|| elapsed.div_duration_f32(self.length))
    }
}
