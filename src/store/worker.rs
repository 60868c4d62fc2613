//! Does the game's reading and writing on a thread of its own, so that no move waits for a disk.

use std::{
    io,
    mem::discriminant,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::Duration,
};

use jiff::Timestamp;

use super::{
    Games, Notice, StoreError, Update, journey, lessons, mend_progress, records, statistics, tidy,
    training,
};
use crate::{
    game::{Change, GameId, JourneyProgress, News, Past, SavedGame, Statistics, Training, Wanted},
    search::threads,
};

#[derive(Debug)]
pub enum Request {
    Game(Box<Change>),
    /// Gives up an unfinished game, at this time.
    Discard(GameId, Timestamp),
    Update(Update),
    LoadJourney,
    LoadTraining,
    LoadStatistics,
    ResetStatistics,
}

#[derive(Debug)]
pub enum Reply {
    /// All that was asked for is written.
    Saved,
    NotSaved(Notice),
    Notice(Notice),
    /// The game that was wanted, which is now this window's.
    Resumed(Box<SavedGame>),
    Past(Past),
    News(News),
    Statistics(Box<Statistics>),
    Journey(JourneyProgress),
    Training(Training),
    /// With the name of the file that keeps the old records, if there were any.
    Reset(Result<Option<String>, StoreError>),
}

enum Task {
    Do(Request),
    Fetch(Option<Wanted>, Sender<Vec<Reply>>),
}

/// A disk that has stopped answering must not hold up the game, or its end, for longer.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(1);

/// Dropping it waits until all that was asked is written.
pub struct StoreWorker {
    tasks: Option<Sender<Task>>,
    last_outcome: Receiver<Result<(), Notice>>,
}

impl StoreWorker {
    /// With no home folder there are no `games`, and nothing can be saved.
    pub fn start(
        games: Option<Games>,
        reply: impl Fn(Reply) + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, tasks) = mpsc::channel();
        let (ask_statistics, asked) = mpsc::channel();
        let (report, last_outcome) = mpsc::channel();
        let folders = games.as_ref().map(|games| games.folders.clone());
        let reply_too = reply.clone();
        threads::start(move || statistics::serve(folders.as_ref(), &asked, &reply_too))?;
        threads::start(move || match games {
            Some(games) => {
                let writer = Writer { games, updates: Vec::new(), ask_statistics, reply };
                let _ = report.send(writer.serve(&tasks));
            }
            None => refuse(&tasks, &ask_statistics, &reply),
        })?;
        Ok(Self { tasks: Some(sender), last_outcome })
    }

    pub fn ask(&self, request: Request) {
        self.send(Task::Do(request));
    }

    /// Takes up a game if one is wanted, and lists them all. It waits, so that the next key goes
    /// to the right game.
    pub fn fetch(&self, wanted: Option<Wanted>) -> Vec<Reply> {
        let (sender, replies) = mpsc::channel();
        self.send(Task::Fetch(wanted, sender));
        replies.recv_timeout(LONGEST_WAIT).unwrap_or_default()
    }

    /// Waits for a last try at all that is unwritten, and returns why that failed.
    pub fn finish(&mut self) -> Option<Notice> {
        drop(self.tasks.take()?);
        self.last_outcome.recv_timeout(LONGEST_WAIT).ok()?.err()
    }

    fn send(&self, task: Task) {
        if let Some(tasks) = &self.tasks {
            let _ = tasks.send(task);
        }
    }
}

impl Drop for StoreWorker {
    fn drop(&mut self) {
        self.finish();
    }
}

fn refuse(tasks: &Receiver<Task>, ask_statistics: &Sender<()>, reply: &dyn Fn(Reply)) {
    for task in tasks {
        match task {
            Task::Fetch(..) | Task::Do(Request::LoadJourney) => {}
            Task::Do(Request::LoadStatistics) => _ = ask_statistics.send(()),
            Task::Do(Request::LoadTraining) => reply(Reply::Training(Training::default())),
            Task::Do(Request::ResetStatistics) => reply(Reply::Reset(Err(StoreError::Homeless))),
            Task::Do(_) => reply(Reply::NotSaved(Notice::NothingSaved(StoreError::Homeless))),
        }
    }
}

struct Writer<R> {
    games: Games,
    /// Not yet written.
    updates: Vec<Update>,
    ask_statistics: Sender<()>,
    reply: R,
}

impl<R: Fn(Reply)> Writer<R> {
    fn serve(mut self, tasks: &Receiver<Task>) -> Result<(), Notice> {
        self.tell(tidy(&self.games.folders));
        self.games.note_leftovers();
        loop {
            // All that is waiting comes first, so that quick moves share one save.
            for task in tasks.try_iter() {
                self.take(task);
            }
            self.flush();
            let patience = if self.is_behind() { TRY_AGAIN_AFTER } else { Duration::MAX };
            match tasks.recv_timeout(patience) {
                Ok(task) => self.take(task),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        let updates = self.write_updates();
        self.games.close().and(updates)
    }

    fn take(&mut self, task: Task) {
        match task {
            Task::Fetch(wanted, replies) => _ = replies.send(self.fetch(wanted)),
            Task::Do(Request::Game(change)) => {
                for news in self.games.note(*change) {
                    (self.reply)(Reply::News(news));
                }
            }
            Task::Do(Request::Discard(id, time)) => self.games.discard(id, time),
            Task::Do(Request::LoadJourney) => {
                self.flush();
                let folders = &self.games.folders;
                (self.reply)(Reply::Journey(journey::load(folders, &lessons::load(folders))));
            }
            Task::Do(Request::LoadTraining) => {
                self.flush();
                (self.reply)(Reply::Training(training::load(&self.games.folders)));
            }
            Task::Do(Request::LoadStatistics) => {
                self.flush();
                let _ = self.ask_statistics.send(());
            }
            Task::Do(Request::ResetStatistics) => {
                self.flush();
                (self.reply)(Reply::Reset(records::reset(&self.games.folders)));
                let _ = self.ask_statistics.send(());
            }
            Task::Do(Request::Update(update)) => {
                self.tell(mend_progress(&self.games.folders));
                self.updates.push(update);
            }
        }
    }

    fn fetch(&mut self, wanted: Option<Wanted>) -> Vec<Reply> {
        let mut replies = Vec::new();
        let is_chosen = matches!(wanted, Some(Wanted::Chosen(_)));
        match wanted.and_then(|wanted| self.games.take_up(wanted)) {
            Some(game) => replies.push(Reply::Resumed(Box::new(game))),
            None if is_chosen => {
                replies.push(Reply::Notice(Notice::GameTakenUp));
            }
            None => {}
        }
        replies.push(Reply::Past(self.games.past()));
        replies
    }

    fn tell(&self, notices: Vec<Notice>) {
        for notice in notices {
            (self.reply)(Reply::Notice(notice));
        }
    }

    fn is_behind(&self) -> bool {
        self.games.is_behind() || !self.updates.is_empty()
    }

    fn flush(&mut self) {
        if self.is_behind() {
            let outcome = self.games.flush().and(self.write_updates());
            (self.reply)(outcome.map_or_else(Reply::NotSaved, |()| Reply::Saved));
        }
    }

    /// One that fails waits for the next try, and so do those of its kind behind it.
    fn write_updates(&mut self) -> Result<(), Notice> {
        let mut outcome = Ok(());
        for update in std::mem::take(&mut self.updates) {
            if self.updates.iter().any(|earlier| discriminant(earlier) == discriminant(&update)) {
                self.updates.push(update);
            } else if let Err(notice) = update.write(&self.games.folders) {
                self.updates.push(update);
                outcome = Err(notice);
            }
        }
        outcome
    }
}
