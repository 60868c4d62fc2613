//! A game's history and clock, dealing, and what is known about its positions. No I/O.

mod clock;
mod deal;
mod history;
mod known_distances;
mod record;
mod review;
mod scramble;
mod stable_rng;
mod statistics;

pub use clock::Clock;
pub use deal::{Deal, DealError, Dealer, Difficulty, Level, Recipe};
pub use history::Game;
pub use known_distances::{Bounds, KnownDistances};
pub use record::{Record, first_tries};
pub use review::{Moment, Verdict, review};
pub use statistics::{Bests, Group, Statistics};

/// The local date.
pub fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}
