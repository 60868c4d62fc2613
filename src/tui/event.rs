use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Size};

use super::worker::{Job, JobId, Report};
use crate::store::{Reply, Request};

/// Something that happened.
#[derive(Debug)]
pub enum Event {
    Key(KeyEvent),
    Click(Position),
    Paste(String),
    Resize(Size),
    /// Time has passed.
    Tick,
    Worker(JobId, Report),
    Store(Reply),
    /// The program is about to be suspended or to end. The next event brings the player back.
    Away,
}

/// Something for the loop to do.
#[derive(Debug)]
pub enum Effect {
    Start(Job),
    Store(Request),
    Suspend,
    Quit,
}
