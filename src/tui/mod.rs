//! The game in a terminal.
//!
//! [`App::update`] turns an [`Event`] into a new state and some [`Effect`]s, and [`App::draw`] shows
//! a state. Neither touches the outside world: `runtime` does that for them.

mod app;
mod artwork;
mod awaited;
mod context;
mod event;
mod guide;
mod hint;
mod job;
mod keys;
mod layout;
mod motion;
mod pane;
mod par;
mod playback;
mod pointer;
mod runtime;
mod screens;
mod theme;
mod widgets;

pub use crate::game::Now;
pub use app::{App, Setup};
pub use event::{Effect, Event, Input, MouseUse, TerminalTrait};
pub use job::Job;
#[cfg(feature = "internals")]
pub use runtime::TerminalGuard;
pub use runtime::{run, survive_file_size_limit};
pub use screens::Remark;
pub use theme::ColourDepth;
