//! The game in a terminal.
//!
//! [`App::update`] turns an [`Event`] into a new state and some [`Effect`]s, and [`draw`] shows a
//! state. Neither touches the outside world: `run` does that for them.

mod app;
mod autoplay;
mod autosave;
mod coach;
mod editor;
mod event;
mod font;
mod input;
mod keys;
mod layout;
mod menu;
mod motion;
mod play;
mod race;
mod review;
mod run;
mod terminal;
mod theme;
mod view;
mod worker;

pub use app::App;
pub use event::{Effect, Event};
pub use run::run;
pub use terminal::TerminalGuard;
pub use theme::ColourDepth;
pub use view::draw;
pub use worker::{Job, Report};
