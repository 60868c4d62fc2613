//! The loop: waits for a message, updates the app, carries out its effects, and draws.

mod input;
mod terminal;
mod workers;

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
    ops::ControlFlow,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer, layout::Rect, style::Modifier};

use super::{App, Effect, Event, Now};
use crate::{
    store::{Folders, Notice, Reply, StoreWorker},
    text::width_of,
};
use input::Message;
pub use terminal::TerminalGuard;
use workers::Workers;

/// Messages that come this soon after one another share a frame. It is time enough for a 3×3
/// search, so a key and its hint appear together.
const GATHER: Duration = Duration::from_millis(2);
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

/// Plays until the end. Returns any failure to save that came too late to be shown.
pub fn run(app: App, folders: Option<Folders>) -> io::Result<Option<Notice>> {
    let (sender, messages) = mpsc::channel();
    let (replies, news) = (sender.clone(), sender.clone());
    let workers = Workers::new(move || _ = news.send(Event::Tick.into()));
    let store =
        StoreWorker::start(folders, move |reply| _ = replies.send(Event::Store(reply).into()))?;
    input::listen(&sender)?;
    let guard = TerminalGuard::take()?;
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    let terminal = ManuallyDrop::new(Terminal::new(backend)?);
    let mut session = Session { app, terminal, guard, store, workers };
    let ending = session.run(&messages);
    let _ = session.update(Event::Away, Now::read());
    drop(session);
    let failure = |message| match message {
        Message::Event(Event::Store(Reply::NotSaved(error)), _) => Some(error),
        _ => None,
    };
    ending.map(|()| messages.try_iter().filter_map(failure).last())
}

/// The cell under a wide character's right half looks blank to the diff, which would then not
/// redraw it once it truly is. Terminals differ in what they leave there.
fn mark_covered_cells(buffer: &mut Buffer) {
    for at in 1..buffer.content.len() {
        if width_of(buffer.content[at - 1].symbol()) > 1 {
            buffer.content[at].modifier = Modifier::HIDDEN;
        }
    }
}

struct Session {
    app: App,
    /// Its destructor prints, which aborts the program once the terminal has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    guard: TerminalGuard,
    store: StoreWorker,
    workers: Workers,
}

impl Session {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        let mut next = Some(Event::Resize(self.terminal.size()?).into());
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
            self.terminal.draw(|frame| {
                self.app.draw(frame.buffer_mut());
                mark_covered_cells(frame.buffer_mut());
            })?;
            drawn = Some(Instant::now());
            let wait = self
                .app
                .next_change()
                .map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            next = Some(messages.recv_timeout(wait).unwrap_or_else(|_| Event::Tick.into()));
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        match message {
            Message::Event(event, now) => self.update(event, now),
            Message::Suspend => self.suspend(),
            Message::End => Ok(ControlFlow::Break(())),
        }
    }

    fn update(&mut self, event: Event, now: Now) -> io::Result<ControlFlow<()>> {
        let mut flow = ControlFlow::Continue(());
        for effect in self.app.update(event, now) {
            match effect {
                Effect::Start(job) => self.workers.start(job),
                Effect::Store(request) => self.store.ask(request),
                Effect::Suspend => flow = self.suspend()?,
                Effect::Quit => flow = ControlFlow::Break(()),
            }
        }
        Ok(flow)
    }

    fn suspend(&mut self) -> io::Result<ControlFlow<()>> {
        let _ = self.update(Event::Away, Now::read())?;
        self.guard.lend(input::suspend)?;
        let size = self.terminal.size()?;
        // Resizing forgets what was drawn, so that all of it is drawn again.
        self.terminal.resize(Rect::from((Default::default(), size)))?;
        self.update(Event::Resize(size), Now::read())
    }
}
