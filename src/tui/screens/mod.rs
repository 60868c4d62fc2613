//! One file or folder a screen: its state, its keys, its update and its drawing.

mod ask_first;
mod calendar;
mod chooser;
mod compare;
mod copy;
mod drill;
mod editor;
mod game;
mod goal;
mod journey;
mod lessons;
mod menu;
mod pasted;
mod reset;
mod review;
mod set_result;
mod settings;
mod statistics;
pub mod training;
mod unfinished;
mod watch;

use std::time::Instant;

pub use ask_first::AskFirst;
pub use game::{Game, NewGame, Remark};
pub use journey::JourneyMap;
pub use lessons::Lessons;
pub use menu::MenuScreen;
use ratatui::{buffer::Buffer, layout::Rect};
pub use review::Review;
pub use watch::Watch;

use super::{
    Input,
    context::{Context, View},
    keys::{Action, Key, Keymap},
};
use crate::{
    game::{Opening, Visible},
    store::Reply,
    text::width_of,
};

/// The app handles quitting, the menu and closing. All else goes to the screen on top.
pub trait Screen {
    /// The keys for the footer, the ways out last.
    fn keys(&self, view: &View) -> Vec<KeyHint>;

    /// What the menu says of it.
    fn about(&self, _: &View) -> Vec<&'static str> {
        Vec::new()
    }

    /// The keys that the menu lists for it.
    fn own_keys(&self, view: &View) -> Vec<KeyHint> {
        self.keys(view)
    }

    fn is_menu(&self) -> bool {
        false
    }

    /// What it shows of a game. The session decides what that means for help and the clock.
    fn visible(&self, _: &View) -> Visible<'_> {
        Visible::Nothing
    }

    /// Whether letters are text here, and not keys.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether to leave the mouse to the terminal.
    fn has_text_to_select(&self) -> bool {
        false
    }

    /// Sees input before the keymap does, and returns `None` to pass it on.
    fn take(&mut self, _: &Input, _: &mut Context) -> Option<Next> {
        None
    }

    fn act(&mut self, _: Action, _: &mut Context) -> Next {
        Next::Stay
    }

    /// Called on every open screen.
    fn on_store_reply(&mut self, _: &Reply, _: &mut Context) {}

    /// Called on every open screen after every event.
    fn update(&mut self, _is_on_show: bool, _: &mut Context) {}

    /// When it will next change by itself, if ever.
    fn next_change(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Returns the place for the footer, or draws nothing if the window is too small.
    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect>;
}

/// Where a key leads.
pub enum Next {
    Stay,
    Close,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Closes this screen, and gives the key to the one beneath.
    Pass(Action),
    /// Closes every screen over the game.
    Play(NewGame),
    /// Closes them too, and gives the game a command.
    Command(Action),
    /// Closes this screen, and shows the one beneath though it is help.
    TakeHelp,
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn play(opening: Opening) -> Self {
        Self::Play(NewGame::Ready(Box::new(opening)))
    }
}

/// Some keys, and what they do.
#[derive(Clone, Copy)]
pub enum KeyHint {
    Bound(&'static [Action], &'static str),
    /// A key that cannot be rebound.
    Fixed(&'static str, &'static str),
}

impl KeyHint {
    pub fn is_for(self, action: Action) -> bool {
        matches!(self, Self::Bound(actions, _) if actions.contains(&action))
    }

    pub fn labelled(self, keymap: &Keymap) -> (String, &'static str) {
        match self {
            Self::Bound(actions, does) => (keymap.label(actions), does),
            Self::Fixed(key, does) => (key.to_owned(), does),
        }
    }

    /// The key that is written at a column of the label. Its word stands for the last, unless
    /// that is one of four arrows.
    pub fn key_at(self, column: usize, keymap: &Keymap) -> Option<Key> {
        match self {
            Self::Fixed(key, _) => key.parse().ok(),
            Self::Bound(actions, _) => {
                let under = (1..=actions.len())
                    .find(|&count| width_of(&keymap.label(&actions[..count])) > column);
                keymap
                    .first_key(actions[under.or((actions.len() < 4).then_some(actions.len()))? - 1])
            }
        }
    }
}

/// The keys for one thing that a player may want.
pub struct Section {
    pub title: &'static str,
    pub keys: Vec<KeyHint>,
}
