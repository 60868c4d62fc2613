//! Playing a game back, at the pace that it was played at or a multiple of it.

use std::time::{Duration, Instant};

use crate::game::Timeline;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// Before the first move, and between moves that have no times.
const BEAT: Duration = Duration::from_millis(400);

pub struct Playback {
    speed: usize,
    /// While it plays, when the last move was due.
    last_move: Option<Instant>,
}

impl Default for Playback {
    fn default() -> Self {
        Self { speed: 2, last_move: None }
    }
}

impl Playback {
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, step: isize) {
        self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
    }

    pub fn is_playing(&self) -> bool {
        self.last_move.is_some()
    }

    /// `None` pauses it.
    pub fn play_from(&mut self, instant: Option<Instant>) {
        self.last_move = instant;
    }

    /// When the move after `at` moves is due.
    pub fn due(&self, timeline: &Timeline, at: usize) -> Option<Instant> {
        timeline.moves().get(at)?;
        let pause = timeline.time_of(&(at..at + 1)).filter(|_| at > 0).unwrap_or(BEAT);
        self.last_move?.checked_add(pause.div_f64(self.speed()))
    }
}
