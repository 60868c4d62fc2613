//! The rules of a game, and what is known about its positions. No I/O.

mod coach;
mod journey;
mod lessons;
mod play;
mod records;

pub use coach::*;
pub use journey::*;
pub use lessons::*;
pub use play::*;
pub use records::*;
