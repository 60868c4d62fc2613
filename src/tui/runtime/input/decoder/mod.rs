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
use crate::puzzle::notation::MAX_INPUT_BYTES;

const CTRL_C: u8 = 0x03;
const CTRL_Z: u8 = 0x1a;
/// An ESC that nothing follows for this long is the Esc key.
const WAIT_AFTER_KEY: Duration = Duration::from_millis(50);
/// What is plainly half a sequence may wait much longer, since no key is waiting with it.
const WAIT_IN_SEQUENCE: Duration = Duration::from_secs(1);
/// Enough of a paste for the readers to see that it is too long.
const LONGEST_PASTE: usize = PASTE_START.len() + MAX_INPUT_BYTES + 1;

#[derive(Default)]
pub struct Decoder {
    unfinished: Vec<u8>,
    last_fed: Option<Instant>,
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
            [ESC] | [ESC, ESC] | [.., CTRL_C] => WAIT_AFTER_KEY,
            _ => WAIT_IN_SEQUENCE,
        };
        Some(self.last_fed? + wait)
    }

    /// Takes what is unfinished for the keys that it can only be, and drops anything else.
    pub fn stop_waiting(&mut self) {
        let bytes = std::mem::take(&mut self.unfinished);
        match bytes[..] {
            [ESC, ESC, ..] => {
                self.ready.extend(sequence::read(&[ESC]));
                self.unfinished = bytes[1..].to_vec();
                self.stop_waiting();
            }
            [ESC] | [ESC, _] => self.ready.extend(sequence::read(&bytes)),
            // In a paste that has lost its end. One that more text follows was pasted, not pressed.
            [.., CTRL_C] => self.push(CTRL_C),
            _ => {}
        }
    }

    fn push(&mut self, byte: u8) {
        self.unfinished.push(byte);
        if self.unfinished.len() > LONGEST_PASTE + PASTE_END.len() {
            self.unfinished.remove(LONGEST_PASTE);
        }
        match progress(&self.unfinished) {
            Progress::Unfinished => {}
            Progress::Whole => {
                self.ready.extend(sequence::read(&self.unfinished));
                self.unfinished.clear();
            }
            Progress::Broken(count) => {
                let next = self.unfinished.split_off(self.unfinished.len() - count);
                self.stop_waiting();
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
