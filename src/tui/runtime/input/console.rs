//! What stands in for `source.rs` on Windows, whose console sends whole events and no bytes.

use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Received;
use crate::tui::Input;

#[derive(Default)]
pub struct Source(());

impl Source {
    /// `None` if nothing comes within the limit.
    pub fn next(&mut self, limit: Option<Duration>) -> io::Result<Option<Received>> {
        while limit.map_or(Ok(true), event::poll)? {
            if let Some(received) = translate(event::read()?) {
                return Ok(Some(received));
            }
        }
        Ok(None)
    }
}

fn translate(event: Event) -> Option<Received> {
    let input = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => Input::Key(key),
        Event::Mouse(mouse) => {
            let position = Position::new(mouse.column, mouse.row);
            let has_ctrl = mouse.modifiers.contains(event::KeyModifiers::CONTROL);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Input::Click(position),
                MouseEventKind::Drag(MouseButton::Left) => {
                    Input::Point { position, is_pressed: true, has_ctrl }
                }
                MouseEventKind::Moved => Input::Point { position, is_pressed: false, has_ctrl },
                _ => return None,
            }
        }
        Event::Resize(..) => return Some(Received::Resize),
        _ => return None,
    };
    Some(Received::Input(input))
}
