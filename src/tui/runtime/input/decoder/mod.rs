//! Finds where each key, click, paste and answer ends, however the link has cut the bytes.
//!
//! termina reads only whole sequences for us. Fed the stream, it would wait for ever for the end of
//! one that was cut short, and take the tail of one that it does not know for keys.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use super::{
    Received,
    sequence::{self, BELL, ESC, PASTE_END, PASTE_START},
};
use crate::reading::boards::MAX_INPUT_BYTES;

const CTRL_C: u8 = 0x03;
const CTRL_Z: u8 = 0x1a;
/// An ESC that nothing follows for this long is the Esc key.
const WAIT_AFTER_KEY: Duration = Duration::from_millis(50);
/// What is plainly half a sequence may wait much longer, since no key is waiting with it.
const WAIT_IN_SEQUENCE: Duration = Duration::from_secs(1);
/// After a paste has stalled, so few bytes with no end of paste behind them are a key.
const LONGEST_KEY: usize = 8;
/// Enough of a paste for the readers to see that it is too long.
const LONGEST_PASTE: usize = PASTE_START.len() + MAX_INPUT_BYTES + 1;

#[derive(Default)]
pub struct Decoder {
    unfinished: Vec<u8>,
    last_fed: Option<Instant>,
    /// How much of a paste had come when it last stalled. It may go on, or have lost its end.
    stalled_at: Option<usize>,
    /// Whether the last byte was an ESC that has been taken for the key.
    is_after_esc: bool,
    ready: VecDeque<Received>,
}

/// What some bytes amount to, when all but the last were unfinished.
enum Progress {
    Unfinished,
    Whole,
    /// So many of the last bytes are no part of it, and begin something else.
    Broken(usize),
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Instant) {
        // No one types `[` and more in one go, so this is the late tail of a sequence.
        let is_soon = self.last_fed.is_some_and(|last| now < last + WAIT_IN_SEQUENCE);
        let is_tail = matches!(bytes, [b'[' | b'O' | b']', _, ..]);
        if std::mem::take(&mut self.is_after_esc) && is_soon && is_tail {
            self.push(ESC);
        }
        self.last_fed = Some(now);
        for &byte in bytes {
            self.push(byte);
        }
    }

    pub fn pop(&mut self) -> Option<Received> {
        self.ready.pop_front()
    }

    /// When to stop waiting for the rest of a sequence, if one is unfinished.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match self.unfinished[..] {
            [] => return None,
            _ if self.stalled_at == Some(self.unfinished.len()) => return None,
            _ if self.stalled_at.is_some() => WAIT_AFTER_KEY,
            [ESC] | [ESC, ESC] | [.., CTRL_C] => WAIT_AFTER_KEY,
            _ => WAIT_IN_SEQUENCE,
        };
        Some(self.last_fed? + wait)
    }

    /// Takes what is unfinished for the keys that it can only be, and drops anything else.
    pub fn stop_waiting(&mut self) {
        let bytes = std::mem::take(&mut self.unfinished);
        let since_stall = self.stalled_at.take().map(|at| &bytes[at..]);
        self.is_after_esc = bytes == [ESC];
        match bytes[..] {
            _ if let Some(key) =
                since_stall.filter(|rest| (1..=LONGEST_KEY).contains(&rest.len())) =>
            {
                for &byte in key {
                    self.push(byte);
                }
                self.stop_waiting();
            }
            [ESC, ESC, ..] => {
                self.ready.extend(sequence::read(&[ESC]));
                self.unfinished = bytes[1..].to_vec();
                self.stop_waiting();
            }
            [ESC] | [ESC, _] => self.ready.extend(sequence::read(&bytes)),
            // In a paste that has lost its end. One that more text follows was pasted, not pressed.
            [.., CTRL_C] => self.push(CTRL_C),
            _ if bytes.starts_with(PASTE_START) => {
                self.stalled_at = Some(bytes.len());
                self.unfinished = bytes;
            }
            _ => {}
        }
    }

    fn push(&mut self, byte: u8) {
        self.unfinished.push(byte);
        if self.unfinished.len() > LONGEST_PASTE + PASTE_END.len() {
            self.unfinished.remove(LONGEST_PASTE);
        }
        if self.stalled_at.is_some() && self.unfinished.ends_with(PASTE_START) {
            self.stalled_at = None;
            self.unfinished = PASTE_START.to_vec();
        }
        match progress(&self.unfinished) {
            Progress::Unfinished => {}
            Progress::Whole => {
                self.ready.extend(sequence::read(&self.unfinished));
                self.unfinished.clear();
                self.stalled_at = None;
            }
            Progress::Broken(count) => {
                let next = self.unfinished.split_off(self.unfinished.len() - count);
                self.stop_waiting();
                self.is_after_esc = false;
                for byte in next {
                    self.push(byte);
                }
            }
        }
    }
}

/// The shapes are those of ECMA-48, and the few that terminals have added.
fn progress(bytes: &[u8]) -> Progress {
    use Progress::*;
    match *bytes {
        _ if bytes.starts_with(PASTE_START) && bytes.ends_with(PASTE_END) => Whole,
        _ if bytes.starts_with(PASTE_START) => Unfinished,
        [_, .., CTRL_C | CTRL_Z] => Broken(1),
        [ESC] | [ESC, ESC | b'[' | b'O' | b']'] => Unfinished,

        // Option with an arrow, on macOS. Before anything else, the first ESC is the Esc key.
        [ESC, ESC, b'[' | b'O'] => Unfinished,
        [ESC, ESC, b'[' | b'O', b'A'..=b'D'] => Whole,
        [ESC, ESC, ..] => Broken(bytes.len() - 1),

        // A text, such as the answer on colour.
        [ESC, b']', .., BELL] | [ESC, b']', .., ESC, b'\\'] => Whole,
        [ESC, b']', .., ESC, _] => Broken(2),
        [ESC, b']', .., ESC | b' '..=u8::MAX] => Unfinished,

        // The oldest report of the mouse, and the Linux console's function keys.
        [ESC, b'[', b'M', _, _, b' '..=u8::MAX] => Whole,
        [ESC, b'[', b'M' | b'['] | [ESC, b'[', b'M', .., b' '..=u8::MAX] => Unfinished,

        // Parameters, and then one final byte.
        [ESC, b'[' | b'O', .., b' '..=b'?'] => Unfinished,
        [ESC, b'[' | b'O', .., b'@'..=b'~'] => Whole,
        [ESC, b'[' | b'O' | b']', ..] => Broken(1),

        // A character, with Alt or without.
        [ESC, ..] => progress(&bytes[1..]),
        _ => match str::from_utf8(bytes) {
            Err(error) if error.error_len().is_none() => Unfinished,
            Err(_) if bytes.len() > 1 => Broken(1),
            _ => Whole,
        },
    }
}

#[cfg(test)]
mod tests;
