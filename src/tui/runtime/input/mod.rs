//! The thread that turns what the terminal sends into messages for the loop.
//!
//! It is never joined, since it may be waiting for a key when the game ends.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequence;
#[cfg_attr(not(unix), path = "console.rs")]
mod source;

use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{
    Message,
    questions::{Answer, Answers},
    signals,
};
use crate::{
    reading::boards::MAX_INPUT_BYTES,
    search::threads,
    tui::{Event, Input, Now},
};
use source::Source;

/// No fingers type a second character as soon as the first of these. A paste that is under way may
/// pause for the second.
const SAME_BURST: [Duration; 2] = [Duration::from_millis(1), Duration::from_millis(10)];

/// One thing that the terminal has sent.
#[derive(Debug, PartialEq)]
#[allow(dead_code, reason = "only Unix has answers, and only Windows tells of its size here")]
enum Received {
    Input(Input),
    Answer(Answer),
    Resize,
}

pub fn listen(sender: &Sender<Message>, answers: Answers) -> io::Result<()> {
    let mut listener = Listener { source: Source::default(), sender: sender.clone(), answers };
    threads::start(move || {
        loop {
            match listener.pass_on() {
                Ok(()) => {}
                // There, reading fails whenever the player types to the shell.
                Err(_) if signals::is_in_background() => thread::sleep(Duration::from_millis(50)),
                Err(_) => break,
            }
        }
        listener.send(Message::End);
    })?;
    Ok(())
}

struct Listener {
    source: Source,
    sender: Sender<Message>,
    answers: Answers,
}

impl Listener {
    /// Sends the next input, or the characters that come all at once and then what ends them.
    fn pass_on(&mut self) -> io::Result<()> {
        let mut next = self.next(None)?;
        let began = Now::read();
        let mut burst = String::new();
        while let Some(Input::Key(key)) = next
            && let Some(character) = typed(key)
            && burst.len() < MAX_INPUT_BYTES
        {
            burst.push(character);
            next = self.next(Some(SAME_BURST[usize::from(burst.len() > 3)]))?;
        }
        if !burst.is_empty() {
            self.send(Message::Event(Event::Input(Input::Burst(burst)), began));
        }
        if let Some(input) = next {
            self.send(Event::Input(input).into());
        }
        Ok(())
    }

    /// What the player does next, if that is within the limit. All else is sent on meanwhile.
    fn next(&mut self, limit: Option<Duration>) -> io::Result<Option<Input>> {
        while let Some(received) = self.source.next(limit)? {
            match received {
                Received::Input(input) => return Ok(Some(input)),
                Received::Resize => self.send(Message::Resized),
                Received::Answer(answer) => {
                    if let Some(terminal_trait) = self.answers.take(answer) {
                        self.send(Event::Terminal(terminal_trait).into());
                    }
                }
            }
        }
        Ok(None)
    }

    fn send(&self, message: Message) {
        let _ = self.sender.send(message);
    }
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
