//! Where a dealt board came from.

use std::ops::Not;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::{deal::Difficulty, game::GameMode, puzzle::Puzzle};

/// How a dealt board came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deal {
    pub difficulty: Difficulty,
    pub seed: u64,
    /// The day that it is the daily deal of.
    pub daily: Option<Date>,
    /// Whether that day had gone by when it was dealt. It then adds nothing to the streak.
    #[serde(default, rename = "late", skip_serializing_if = "Not::not")]
    pub is_late: bool,
    /// `None` for a single game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<GameMode>,
}

impl Deal {
    pub fn seeded(difficulty: Difficulty, seed: u64) -> Self {
        Self { difficulty, seed, daily: None, is_late: false, mode: None }
    }

    /// The seed is the date's digits, as in 20261225.
    pub fn daily(difficulty: Difficulty, date: Date) -> Self {
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        Self { daily: Some(date), ..Self::seeded(difficulty, digits.unsigned_abs()) }
    }

    /// `None` for a day to come.
    pub fn daily_by(difficulty: Difficulty, date: Date, today: Date) -> Option<Self> {
        (date <= today).then(|| Self { is_late: date < today, ..Self::daily(difficulty, date) })
    }

    /// Whether the two differ at most in when they were dealt.
    pub fn is_like(self, other: Self) -> bool {
        Self { is_late: other.is_late, ..self } == other
    }

    pub fn in_mode(self, mode: Option<GameMode>) -> Self {
        Self { mode, ..self }
    }
}

/// Tells one deal from another, whatever flags asked for it. A mode shares that of its first board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DealId {
    seed: u64,
    /// The CRC-32 of the start's tiles and then the goal's.
    boards: u32,
}

impl DealId {
    pub fn of(seed: u64, puzzle: &Puzzle) -> Self {
        let boards = crc32fast::hash(&[puzzle.start().tiles(), puzzle.goal().tiles()].concat());
        Self { seed, boards }
    }
}

/// The date here at that time, which picks the daily deal.
pub fn local_date(time: Timestamp) -> Date {
    TimeZone::system().to_datetime(time).date()
}
