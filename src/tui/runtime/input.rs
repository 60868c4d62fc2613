//! Threads that turn keys, signals and a hang-up into messages for the loop.
//!
//! They are never joined: after a hang-up, crossterm's read does not return.

use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event::{self, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Size};

use crate::tui::{Event, Input, Now};

pub enum Message {
    Event(Event, Now),
    Suspend,
    /// The program was told to end, or the terminal is gone.
    End,
}

impl From<Event> for Message {
    /// Stamps it with the time.
    fn from(event: Event) -> Self {
        Self::Event(event, Now::read())
    }
}

pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    #[cfg(unix)]
    unix::listen(sender)?;
    // Sets the reader up now, so that a resize before its thread starts is not missed.
    event::poll(Duration::ZERO)?;
    let sender = sender.clone();
    thread::Builder::new().spawn(move || {
        while let Ok(raw) = event::read() {
            if let Some(event) = translate(raw) {
                let _ = sender.send(event.into());
            }
        }
        let _ = sender.send(Message::End);
    })?;
    Ok(())
}

fn translate(raw: event::Event) -> Option<Event> {
    match raw {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            Some(Event::Input(Input::Key(key)))
        }
        event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            Some(Event::Input(Input::Click(Position::new(mouse.column, mouse.row))))
        }
        event::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        event::Event::Resize(width, height) => Some(Event::Resize(Size::new(width, height))),
        _ => None,
    }
}

/// Stops the process until `fg`.
pub fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
    Ok(())
}

#[cfg(unix)]
mod unix {
    use std::{io, sync::mpsc::Sender, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        iterator::Signals,
    };

    use super::Message;

    pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                let _ =
                    on_signal.send(if signal == SIGTSTP { Message::Suspend } else { Message::End });
            }
        })?;
        // SIGHUP goes to the shell, which need not pass it on.
        thread::Builder::new().spawn(move || {
            let terminal = io::stdin();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
            if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
                let _ = on_hang_up.send(Message::End);
            }
        })?;
        Ok(())
    }
}
