//! What one whole sequence of bytes means.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Position;
use termina::{
    Event, Parser,
    escape::csi::{Csi, Cursor, Device},
    event::{self, Modifiers, MouseButton, MouseEventKind},
};

use super::{Answer, Received};
use crate::tui::Input;

pub const ESC: u8 = 0x1b;
pub const BELL: u8 = 0x07;
pub const PASTE_START: &[u8] = b"\x1b[200~";
pub const PASTE_END: &[u8] = b"\x1b[201~";
const BACKGROUND: &[u8] = b"\x1b]11;";

/// `None` for one that the game has no use for.
pub fn read(bytes: &[u8]) -> Option<Received> {
    if let Some(paste) = bytes.strip_prefix(PASTE_START) {
        let text = String::from_utf8_lossy(paste.strip_suffix(PASTE_END)?);
        return Some(Received::Input(Input::Paste(text.into_owned())));
    }
    if let Some(colour) = bytes.strip_prefix(BACKGROUND) {
        let is_light = brightness(str::from_utf8(colour).ok()?)? > 0.5;
        return Some(Received::Answer(Answer::Background { is_light }));
    }
    let input = match *bytes {
        [ESC, b']', _, ..] => return None,
        [ESC, _] | [ESC, ESC | 0x80..=u8::MAX, ..] => with_alt(read(&bytes[1..])?)?,
        _ => match parse(bytes)? {
            Event::Key(key) => Input::Key(key_of(key)?),
            Event::Mouse(mouse) => pointer_of(mouse)?,
            Event::Csi(report) => return answer_of(report).map(Received::Answer),
            _ => return None,
        },
    };
    Some(Received::Input(input))
}

fn parse(bytes: &[u8]) -> Option<Event> {
    let mut parser = Parser::default();
    parser.parse(bytes, false);
    let event = parser.pop()?;
    // termina reads the tail of a sequence that it does not know as the characters that it has.
    let is_tail = match &event {
        Event::Key(event::KeyEvent { code: event::KeyCode::Char(_), modifiers, .. }) => {
            bytes[0] == ESC && (*modifiers - Modifiers::SHIFT).is_empty()
        }
        _ => false,
    };
    (!is_tail).then_some(event)
}

fn with_alt(received: Received) -> Option<Input> {
    let Received::Input(Input::Key(key)) = received else { return None };
    Some(Input::Key(KeyEvent::new(key.code, key.modifiers | KeyModifiers::ALT)))
}

fn key_of(key: event::KeyEvent) -> Option<KeyEvent> {
    let code = match key.code {
        event::KeyCode::Char(character) => KeyCode::Char(character),
        event::KeyCode::Function(number) => KeyCode::F(number),
        event::KeyCode::Enter => KeyCode::Enter,
        event::KeyCode::Backspace => KeyCode::Backspace,
        event::KeyCode::Tab => KeyCode::Tab,
        event::KeyCode::BackTab => KeyCode::BackTab,
        event::KeyCode::Escape => KeyCode::Esc,
        event::KeyCode::Left => KeyCode::Left,
        event::KeyCode::Right => KeyCode::Right,
        event::KeyCode::Up => KeyCode::Up,
        event::KeyCode::Down => KeyCode::Down,
        event::KeyCode::Home => KeyCode::Home,
        event::KeyCode::End => KeyCode::End,
        event::KeyCode::PageUp => KeyCode::PageUp,
        event::KeyCode::PageDown => KeyCode::PageDown,
        event::KeyCode::Insert => KeyCode::Insert,
        event::KeyCode::Delete => KeyCode::Delete,
        _ => return None,
    };
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::CONTROL, key.modifiers.contains(Modifiers::CONTROL));
    modifiers.set(KeyModifiers::ALT, key.modifiers.contains(Modifiers::ALT));
    modifiers.set(KeyModifiers::SUPER, key.modifiers.contains(Modifiers::SUPER));
    Some(KeyEvent::new(code, modifiers))
}

fn pointer_of(mouse: event::MouseEvent) -> Option<Input> {
    let position = Position::new(mouse.column, mouse.row);
    let has_ctrl = mouse.modifiers.contains(Modifiers::CONTROL);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::Drag(MouseButton::Left) => {
            Some(Input::Point { position, is_pressed: true, has_ctrl })
        }
        MouseEventKind::Moved => Some(Input::Point { position, is_pressed: false, has_ctrl }),
        _ => None,
    }
}

fn answer_of(report: Csi) -> Option<Answer> {
    match report {
        Csi::Cursor(Cursor::ActivePositionReport { col, .. }) => {
            Some(Answer::Cursor { column: col.get_zero_based() })
        }
        Csi::Device(Device::DeviceAttributes(())) => Some(Answer::Last),
        _ => None,
    }
}

/// From 0 to 1, of `rgb:R/G/B` with one to four hex digits each. termina refuses the `rgba:` of a
/// see-through window.
fn brightness(colour: &str) -> Option<f32> {
    let (_, channels) = colour.trim_end_matches(['\x07', '\x1b', '\\']).split_once(':')?;
    let mut brightness = 0.0;
    for (digits, weight) in channels.split('/').zip([0.299, 0.587, 0.114]) {
        let value = u16::from_str_radix(digits, 16).ok()?;
        let most = 16_f32.powi(digits.len() as i32) - 1.0;
        brightness += weight * f32::from(value) / most;
    }
    Some(brightness)
}
