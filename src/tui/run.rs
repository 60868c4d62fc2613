//! The loop: waits for a message, updates the app, carries out its effects, and draws.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
    ops::ControlFlow,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use ratatui::{Terminal, backend::CrosstermBackend, layout::Rect};

use super::{
    App, Effect, Event, TerminalGuard, draw,
    input::{self, Message},
    worker::{Job, Report},
};

use crate::store::{Folders, Notice, Reply, StoreWorker};

/// Messages that come this soon after one another share a frame. It is time enough for a 3×3
/// search, so a key and its hint appear together.
const GATHER: Duration = Duration::from_millis(2);
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

/// Plays until the end. Returns any failure to save that came too late to be shown.
pub fn run(app: App, folders: Option<Folders>) -> io::Result<Option<Notice>> {
    let (sender, messages) = mpsc::channel();
    let replies = sender.clone();
    let store = StoreWorker::start(folders, move |reply| {
        _ = replies.send(Message::Event(Event::Store(reply)))
    })?;
    input::listen(&sender)?;
    let guard = TerminalGuard::take()?;
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    let terminal = ManuallyDrop::new(Terminal::new(backend)?);
    let mut session = Session { app, terminal, guard, store, sender };
    let ending = session.run(&messages);
    let _ = session.update(Event::Away);
    drop(session);
    let failure = |message| match message {
        Message::Event(Event::Store(Reply::NotSaved(error))) => Some(error),
        _ => None,
    };
    ending.map(|()| messages.try_iter().filter_map(failure).last())
}

struct Session {
    app: App,
    /// Its destructor prints, which aborts the program once the terminal has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    guard: TerminalGuard,
    store: StoreWorker,
    sender: Sender<Message>,
}

impl Session {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        let mut next = Some(Message::Event(Event::Resize(self.terminal.size()?)));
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
            self.terminal.draw(|frame| draw(&self.app, frame.buffer_mut()))?;
            drawn = Some(Instant::now());
            let wait = self
                .app
                .next_change()
                .map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            next = Some(messages.recv_timeout(wait).unwrap_or(Message::Event(Event::Tick)));
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        match message {
            Message::Event(event) => self.update(event),
            Message::Suspend => self.suspend(),
            Message::End => Ok(ControlFlow::Break(())),
        }
    }

    fn update(&mut self, event: Event) -> io::Result<ControlFlow<()>> {
        let mut flow = ControlFlow::Continue(());
        for effect in self.app.update(event, Instant::now()) {
            match effect {
                Effect::Start(job) => self.start(job),
                Effect::Store(request) => self.store.ask(request),
                Effect::Suspend => flow = self.suspend()?,
                Effect::Quit => flow = ControlFlow::Break(()),
            }
        }
        Ok(flow)
    }

    fn suspend(&mut self) -> io::Result<ControlFlow<()>> {
        let _ = self.update(Event::Away)?;
        self.guard.lend(input::suspend)?;
        let size = self.terminal.size()?;
        // Resizing forgets what was drawn, so that all of it is drawn again.
        self.terminal.resize(Rect::from((Default::default(), size)))?;
        self.update(Event::Resize(size))
    }

    fn start(&self, job: Job) {
        let (id, sender) = (job.id, self.sender.clone());
        let send = move |report| drop(sender.send(Message::Event(Event::Worker(id, report))));
        let mut send_from_worker = send.clone();
        if thread::Builder::new().spawn(move || job.run(&mut send_from_worker)).is_err() {
            send(Report::Failed);
        }
    }
}
