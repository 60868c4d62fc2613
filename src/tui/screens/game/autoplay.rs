use std::time::{Duration, Instant};

/// How fast auto-solve plays, as a place in [`Speed::MOVES_A_SECOND`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    const MOVES_A_SECOND: [u32; 7] = [1, 2, 4, 8, 15, 30, 60];

    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(Self::MOVES_A_SECOND.len() - 1))
    }

    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn moves_a_second(self) -> u32 {
        Self::MOVES_A_SECOND[self.0]
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.moves_a_second()
    }
}

/// Who is moving the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    /// The board is hidden, so that a pause is no free time to think.
    Paused,
    Auto {
        next_move: Instant,
    },
    AutoPaused,
}

impl Mode {
    pub fn is_auto(self) -> bool {
        matches!(self, Self::Auto { .. } | Self::AutoPaused)
    }

    /// What the pause key leads to.
    pub fn toggled(self, now: Instant) -> Self {
        match self {
            Self::Playing => Self::Paused,
            Self::Paused => Self::Playing,
            Self::Auto { .. } => Self::AutoPaused,
            Self::AutoPaused => Self::Auto { next_move: now },
        }
    }

    /// A move that is overdue is waiting for the solver, and needs no wake-up.
    pub fn next_move(self, now: Instant) -> Option<Instant> {
        if let Self::Auto { next_move } = self {
            Some(next_move).filter(|&due| due > now)
        } else {
            None
        }
    }
}
