//! A game's history and clock, dealing, and what is known about its positions. No I/O.

mod atlas;
mod clock;
mod deal;
mod dice;
mod history;
mod scramble;

pub use atlas::{Atlas, Bounds};
pub use clock::Clock;
pub use deal::{Deal, DealError, Dealer, Difficulty, Level, Recipe};
pub use history::Game;
