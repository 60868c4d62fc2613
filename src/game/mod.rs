//! A game's history and clock, dealing, and what is known about its positions. No I/O.

mod atlas;
mod clock;
mod deal;
mod dice;
mod history;
mod record;
mod review;
mod scramble;
mod statistics;

pub use atlas::{Atlas, Bounds};
pub use clock::Clock;
pub use deal::{Deal, DealError, Dealer, Difficulty, Level, Recipe};
pub use history::Game;
pub use record::{Record, first_tries};
pub use review::{Moment, Verdict, review};
pub use statistics::{Bests, Group, Statistics};

/// The local date.
pub fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}
