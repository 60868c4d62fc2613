//! The thread that turns keys and clicks into messages for the loop.
//!
//! It is never joined: after a hang-up, crossterm's read does not return.

use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::{Message, signals};
use crate::{
    puzzle::notation::MAX_INPUT_BYTES,
    tui::{Event, Input, Now},
};

/// No fingers type a second character as soon as the first of these. A paste that is under way may
/// pause for the second.
const SAME_BURST: [Duration; 2] = [Duration::from_millis(1), Duration::from_millis(10)];

pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    // Sets the reader up now, so that a resize before its thread starts is not missed.
    event::poll(Duration::ZERO)?;
    let sender = sender.clone();
    thread::Builder::new().spawn(move || {
        loop {
            match pass_on(&sender) {
                Ok(()) => {}
                // There, reading fails whenever the player types to the shell.
                Err(_) if signals::is_in_background() => thread::sleep(Duration::from_millis(50)),
                Err(_) => break,
            }
        }
        let _ = sender.send(Message::End);
    })?;
    Ok(())
}

/// Sends the next event, or the characters that come all at once and then the event that ends them.
fn pass_on(sender: &Sender<Message>) -> io::Result<()> {
    let mut next = translate(event::read()?);
    let began = Now::read();
    let mut burst = String::new();
    while let Some(Event::Input(Input::Key(key))) = next
        && let Some(character) = typed(key)
    {
        burst.push(character);
        next = None;
        while next.is_none()
            && burst.len() < MAX_INPUT_BYTES
            && event::poll(SAME_BURST[usize::from(burst.len() > 3)])?
        {
            next = translate(event::read()?);
        }
    }
    if !burst.is_empty() {
        let _ = sender.send(Message::Event(Event::Input(Input::Burst(burst)), began));
    }
    if let Some(event) = next {
        let _ = sender.send(event.into());
    }
    Ok(())
}

/// The character that a key puts in a text.
fn typed(key: KeyEvent) -> Option<char> {
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Char(character), KeyModifiers::NONE) => Some(character),
        (KeyCode::Enter, KeyModifiers::NONE) => Some('\r'),
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Tab, KeyModifiers::NONE) => Some('\t'),
        _ => None,
    }
}

fn translate(raw: event::Event) -> Option<Event> {
    match raw {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            Some(Event::Input(Input::Key(key)))
        }
        event::Event::Mouse(mouse) => {
            let position = Position::new(mouse.column, mouse.row);
            Some(Event::Input(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Input::Click(position),
                MouseEventKind::Drag(MouseButton::Left) => {
                    Input::Point { position, is_pressed: true }
                }
                MouseEventKind::Moved => Input::Point { position, is_pressed: false },
                _ => return None,
            }))
        }
        event::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        event::Event::Resize(width, height) => Some(Event::Resize(Size::new(width, height))),
        _ => None,
    }
}
