use std::env;

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Size};

use super::Job;
use crate::{
    game::Wanted,
    store::{Reply, Request},
};

/// Something that happened.
#[derive(Debug)]
pub enum Event {
    Input(Input),
    Resize(Size),
    Terminal(TerminalTrait),
    /// Time has passed, or a job has news.
    Tick,
    Store(Reply),
    /// The system's clipboard has taken this text.
    Copied(String),
    /// The program is about to be suspended or to end. The next event brings the player back.
    Away,
}

/// A way in which the terminal differs from the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalTrait {
    LightBackground,
    /// It draws blocks, lines and arrows two cells wide, or does not read UTF-8.
    NeedsAscii,
    /// `NO_COLOR` is set.
    NoColourWanted,
}

impl TerminalTrait {
    pub fn from_environment() -> Option<Self> {
        let is_set = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        is_set.then_some(Self::NoColourWanted)
    }
}

/// Something that the player did.
#[derive(Debug, PartialEq)]
pub enum Input {
    Key(KeyEvent),
    Click(Position),
    /// The pointer has moved, with the button down or not.
    Point {
        position: Position,
        is_pressed: bool,
        has_ctrl: bool,
    },
    Paste(String),
    /// Characters that came at once: one key, quick keys, or a paste that the terminal did not mark.
    Burst(String),
}

/// Something for the loop to do.
pub enum Effect {
    Start(Job),
    Store(Request),
    /// Asks for the unfinished games. The reply comes before the next key.
    ListGames,
    /// Takes one up too, if it is there.
    Resume(Wanted),
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

/// What the game wants to hear of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseUse {
    /// The terminal keeps it, for selecting text.
    None,
    ClicksAndDrags,
    EveryMovement,
}
