//! A game in play: its moves, its clock, its mode, and what counts as help.

mod attempt;
mod change;
mod clock;
mod mode;
mod opening;
mod origin;
mod past;
mod session;
mod timeline;
mod wandering;

pub use attempt::{Attempt, Marks};
pub use change::{Change, News};
pub use clock::{Clock, Now};
pub use mode::{GameMode, Lineup};
pub use opening::Opening;
pub use origin::{Deal, DealId, local_date};
pub use past::{GameId, Past, SavedGame, Wanted};
pub use session::{Session, SessionEvent, Visible};
pub use timeline::Timeline;
pub use wandering::Wandering;
