//! The thread that turns keys and clicks into messages for the loop.
//!
//! It is never joined: after a hang-up, crossterm's read does not return.

use std::{
    io,
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::{
    Message,
    questions::{self, BackgroundReader, Reading},
    signals, terminal,
};
use crate::{
    puzzle::notation::MAX_INPUT_BYTES,
    tui::{Event, Input, Now, Quirk},
};

/// No fingers type a second character as soon as the first of these. A paste that is under way may
/// pause for the second.
const SAME_BURST: [Duration; 2] = [Duration::from_millis(1), Duration::from_millis(10)];
/// Given no time at all, crossterm does not look at its input.
const TIME_TO_PARSE: Duration = Duration::from_micros(100);
/// How long after the first input the cursor's place is still watched for.
const LONGEST_WATCH: Duration = Duration::from_secs(2);

pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    let mut listener = Listener {
        sender: sender.clone(),
        background: BackgroundReader::default(),
        has_background: false,
        cursor_answer: if cfg!(windows) { CursorAnswer::Known } else { CursorAnswer::WatchedFor },
    };
    thread::Builder::new().spawn(move || {
        loop {
            match listener.take_what_comes() {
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
    sender: Sender<Message>,
    background: BackgroundReader,
    has_background: bool,
    cursor_answer: CursorAnswer,
}

#[derive(PartialEq)]
enum CursorAnswer {
    WatchedFor,
    /// It can still be known to have come by the answer on colour, which follows it.
    Overdue,
    Known,
}

impl Listener {
    fn take_what_comes(&mut self) -> io::Result<()> {
        match self.cursor_answer {
            CursorAnswer::WatchedFor => self.watch_for_width(),
            CursorAnswer::Overdue | CursorAnswer::Known => self.pass_on(),
        }
    }

    /// Passes keys on meanwhile. crossterm gives no event for the cursor's place, so that answer
    /// shows as input that is taken and comes to nothing.
    fn watch_for_width(&mut self) -> io::Result<()> {
        // crossterm may hold keys once it has read, so only this first wait is endless.
        signals::wait_for_input(None)?;
        let deadline = Instant::now() + LONGEST_WATCH;
        while self.cursor_answer == CursorAnswer::WatchedFor
            && let Some(time_left) = deadline.checked_duration_since(Instant::now())
            && signals::wait_for_input(Some(time_left))?
        {
            if has_event(TIME_TO_PARSE)? {
                self.pass_on_all()?;
                continue;
            }
            let is_unread = signals::wait_for_input(Some(Duration::ZERO))?;
            if !is_unread {
                self.learn_width();
            }
        }
        // What came while the shell had the terminal does not count.
        if self.cursor_answer == CursorAnswer::WatchedFor && terminal::is_taken() {
            self.cursor_answer = CursorAnswer::Overdue;
        }
        Ok(())
    }

    fn learn_width(&mut self) {
        if self.cursor_answer != CursorAnswer::Known && terminal::is_taken() {
            self.cursor_answer = CursorAnswer::Known;
            self.report(questions::read_width());
        }
    }

    fn pass_on_all(&mut self) -> io::Result<()> {
        while has_event(TIME_TO_PARSE)? {
            self.pass_on()?;
        }
        Ok(())
    }

    /// Sends the next event, or the characters that come all at once and then the event that ends them.
    fn pass_on(&mut self) -> io::Result<()> {
        let mut next = self.read()?;
        let began = Now::read();
        let mut burst = String::new();
        while let Some(Event::Input(Input::Key(key))) = next
            && let Some(character) = typed(key)
        {
            burst.push(character);
            next = None;
            while next.is_none()
                && burst.len() < MAX_INPUT_BYTES
                && has_event(SAME_BURST[usize::from(burst.len() > 3)])?
            {
                next = self.read()?;
            }
        }
        if !burst.is_empty() {
            self.send(Message::Event(Event::Input(Input::Burst(burst)), began));
        }
        if let Some(event) = next {
            self.send(event.into());
        }
        Ok(())
    }

    fn read(&mut self) -> io::Result<Option<Event>> {
        let raw = event::read()?;
        if self.has_background {
            return Ok(translate(raw));
        }
        match self.background.read(&raw) {
            Reading::NotAnAnswer => return Ok(translate(raw)),
            Reading::Unfinished => {}
            Reading::Finished(quirk) => {
                self.has_background = true;
                self.report(quirk);
                self.learn_width();
            }
        }
        Ok(None)
    }

    fn report(&self, quirk: Option<Quirk>) {
        if let Some(quirk) = quirk {
            self.send(Event::Terminal(quirk).into());
        }
    }

    fn send(&self, message: Message) {
        let _ = self.sender.send(message);
    }
}

/// A thread that is held up past the limit is told no without a look, so it asks again.
fn has_event(limit: Duration) -> io::Result<bool> {
    Ok(event::poll(limit)? || event::poll(TIME_TO_PARSE)?)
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
