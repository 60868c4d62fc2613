//! The loop: waits for a message, updates the app, carries out its effects, and draws.

mod clipboard;
mod display;
mod input;
mod questions;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;
mod terminal;
mod workers;

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow::{self, Break, Continue},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use super::{App, ColourDepth, Effect, Event, MouseUse, Now};
use crate::{
    game::Wanted,
    store::{Games, Notice, StoreWorker},
};
use clipboard::Clipboard;
use display::Display;
use questions::Questions;
pub use signals::survive_file_size_limit;
pub use terminal::TerminalGuard;
use workers::Workers;

/// After a message, the loop waits this long for more before it draws. It is time enough for a 3×3
/// search, so a key and its hint appear together.
const GATHER: Duration = Duration::from_millis(1);
const SHORTEST_FRAME: Duration = Duration::from_millis(8);
/// A loop that wakes this much too late has been stopped in the meantime.
const OVERSLEPT: Duration = Duration::from_millis(500);
/// A shell sends no signal when it brings a running job to the foreground.
const LOOK_FOR_TERMINAL: Duration = Duration::from_millis(200);

#[cfg_attr(not(unix), allow(dead_code, reason = "only signals send some of these"))]
enum Message {
    Event(Event, Now),
    /// Suspend, as after Ctrl-Z.
    Stop,
    /// Take the terminal: at the start, and after a suspend.
    Continued,
    Resized,
    /// The program was told to end, or the terminal is gone.
    End,
}

impl From<Event> for Message {
    /// Stamps it with the time.
    fn from(event: Event) -> Self {
        Self::Event(event, Now::read())
    }
}

/// Plays until the end. Returns why anything is left unsaved.
pub fn run(app: App, games: Option<Games>, depth: ColourDepth) -> io::Result<Option<Notice>> {
    // After a hang-up anything may fail, and that is just the end of the game.
    play(app, games, depth)
        .or_else(|error| if io::stdin().is_terminal() { Err(error) } else { Ok(None) })
}

fn play(app: App, games: Option<Games>, depth: ColourDepth) -> io::Result<Option<Notice>> {
    let (sender, messages) = mpsc::channel();
    signals::listen(&sender)?;
    let replies = sender.clone();
    let news = sender.clone();
    // A worker only wakes the loop. What it has found waits in its job's `Ticket`.
    let workers = Workers::new(move || _ = news.send(Event::Tick.into()));
    let store =
        StoreWorker::start(games, move |reply| _ = replies.send(Event::Store(reply).into()))?;
    let (questions, answers) = questions::prepare(depth);
    input::listen(&sender, answers)?;
    let display = Display::new(depth);
    let guard = TerminalGuard::new();
    let last_update = Now::read();
    let mut event_loop = EventLoop {
        app,
        display,
        guard,
        store,
        workers,
        last_update,
        is_stopping: false,
        mouse_use: None,
        clipboard: Clipboard::new(sender),
        questions,
    };
    let ending = event_loop.run(&messages);
    event_loop.step_away();
    let failure = event_loop.store.finish();
    ending.map(|()| failure)
}

struct EventLoop {
    app: App,
    display: Display,
    guard: TerminalGuard,
    store: StoreWorker,
    workers: Workers,
    last_update: Now,
    /// From Ctrl-Z until its signal comes.
    is_stopping: bool,
    /// What the terminal was last told.
    mouse_use: Option<MouseUse>,
    /// After the guard, since it prints when it is dropped.
    clipboard: Clipboard,
    questions: Questions,
}

impl EventLoop {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        let mut next = Some(Message::Continued);
        let mut drawn = None;
        loop {
            let soon = Instant::now() + GATHER;
            let draw_at = drawn.map_or(soon, |drawn: Instant| soon.max(drawn + SHORTEST_FRAME));
            while let Some(message) = next {
                if self.handle(message)?.is_break() {
                    return Ok(());
                }
                next = draw_at
                    .checked_duration_since(Instant::now())
                    .and_then(|left| messages.recv_timeout(left).ok());
            }
            next = Some(if terminal::is_taken() {
                let mouse_use = self.app.mouse_use();
                if self.mouse_use != Some(mouse_use) {
                    self.mouse_use = Some(mouse_use);
                    self.guard.report_mouse(mouse_use)?;
                }
                self.display.show(|buffer| self.app.draw(buffer))?;
                drawn = Some(Instant::now());
                let wait = self
                    .app
                    .next_change()
                    .map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
                messages.recv_timeout(wait).unwrap_or_else(|_| Event::Tick.into())
            } else {
                messages.recv_timeout(LOOK_FOR_TERMINAL).unwrap_or(Message::Continued)
            });
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        match message {
            // The frames so far may have had the wrong widths or colours, so it draws afresh.
            Message::Event(event @ Event::Terminal(_), now) => {
                let _ = self.update(event, now);
                self.handle(Message::Resized)
            }
            Message::Event(event, now) => Ok(self.update(event, now)),
            Message::Stop => {
                self.step_away();
                signals::stop_self()?;
                self.is_stopping = false;
                self.handle(Message::Continued)
            }
            Message::Continued if self.is_stopping => Ok(Continue(())),
            Message::Continued if signals::is_in_background() => {
                self.step_away();
                Ok(Continue(()))
            }
            // Whoever had the terminal in the meantime has changed its modes and drawn on it.
            Message::Continued => {
                self.guard.take()?;
                self.mouse_use = None;
                if let Some(terminal_trait) = self.questions.ask_once()? {
                    let _ = self.update(Event::Terminal(terminal_trait), Now::read());
                }
                self.handle(Message::Resized)
            }
            Message::Resized => {
                let size = self.display.resize(crossterm::terminal::size()?.into());
                Ok(self.update(Event::Resize(size), Now::read()))
            }
            Message::End => Ok(Break(())),
        }
    }

    fn update(&mut self, event: Event, now: Now) -> ControlFlow<()> {
        let last = std::mem::replace(&mut self.last_update, now);
        let has_overslept = self.app.next_change().is_some_and(|due| now.instant > due + OVERSLEPT);
        let mut effects =
            if has_overslept { self.app.update(Event::Away, last) } else { Vec::new() };
        effects.extend(self.app.update(event, now));
        if !terminal::is_taken() {
            effects.extend(self.app.update(Event::Away, now));
        }
        let mut flow = Continue(());
        for effect in effects {
            match effect {
                Effect::Start(job) => self.workers.start(job),
                Effect::Store(request) => self.store.ask(request),
                Effect::ListGames => self.fetch(None, now),
                Effect::Resume(wanted) => self.fetch(Some(wanted), now),
                Effect::Copy(text) => self.clipboard.copy(text),
                Effect::Redraw => self.display.forget(),
                Effect::Suspend if cfg!(unix) => {
                    self.step_away();
                    self.is_stopping = signals::stop_job();
                }
                Effect::Suspend => {}
                Effect::Quit => flow = Break(()),
            }
        }
        flow
    }

    fn fetch(&mut self, wanted: Option<Wanted>, now: Now) {
        for reply in self.store.fetch(wanted) {
            let _ = self.update(Event::Store(reply), now);
        }
    }

    fn step_away(&mut self) {
        let _ = self.update(Event::Away, Now::read());
        self.questions.wait_for_answers();
        self.guard.give_back();
    }
}
