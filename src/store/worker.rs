//! Does the game's reading and writing on a thread of its own, so that no key waits for a disk.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use super::{
    Folders, Notice, Salvaged, Settings, StoreError, lessons, records, settings, statistics, sweep,
    training, windows::WindowStore,
};
use crate::{
    game::{
        Bookmark, Change, ChangeWriter, Drill, Finding, Lesson, Outcome, Statistics, Training,
        WindowId,
    },
    picture::Source,
};

#[derive(Debug)]
pub enum Request {
    /// With the picture that is on the tiles.
    Game(Box<Change>, Option<Source>),
    /// So many boards of the lesson are solved.
    SaveLesson(Lesson, u8),
    /// The lesson that is open, if any is.
    SaveBookmark(Option<Bookmark>),
    SaveDrill(Box<Drill>, Outcome),
    LoadTraining,
    LoadStatistics,
    ResetStatistics,
    ChangeSettings {
        before: Settings,
        after: Settings,
    },
}

#[derive(Debug)]
pub enum Reply {
    Saved,
    NotSaved(Notice),
    Found(Finding),
    Statistics(Box<Salvaged<Statistics>>),
    Training(Training),
    /// With the name of the file that keeps the old records, if there were any.
    Reset(Result<Option<String>, StoreError>),
}

/// A disk that has stopped answering must not keep the program from ending.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Dropping it waits until all that was asked is written.
pub struct StoreWorker {
    requests: Option<Sender<Request>>,
    /// It closes when the thread ends.
    done: Receiver<()>,
}

impl StoreWorker {
    pub fn start(
        folders: Option<Folders>,
        window: WindowId,
        reply: impl Fn(Reply) + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        let (ask_statistics, asked) = mpsc::channel();
        let (alive, done) = mpsc::channel();
        let folders_too = folders.clone();
        let reply_too = reply.clone();
        thread::Builder::new()
            .spawn(move || statistics::serve(folders_too.as_ref(), &asked, &reply_too))?;
        thread::Builder::new().spawn(move || {
            if let Some(folders) = &folders {
                sweep(folders);
            }
            let games =
                folders.clone().map(|folders| ChangeWriter::new(WindowStore::new(folders, window)));
            Writer { folders, games, ask_statistics, reply }.serve(&requests);
            drop(alive);
        })?;
        Ok(Self { requests: Some(sender), done })
    }

    pub fn ask(&self, request: Request) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
    }
}

impl Drop for StoreWorker {
    fn drop(&mut self) {
        self.requests = None;
        let _ = self.done.recv_timeout(LONGEST_WAIT);
    }
}

/// With no home folder, it has neither `folders` nor `games`.
struct Writer<R> {
    folders: Option<Folders>,
    games: Option<ChangeWriter<WindowStore>>,
    ask_statistics: Sender<()>,
    reply: R,
}

impl<R: Fn(Reply)> Writer<R> {
    fn serve(mut self, requests: &Receiver<Request>) {
        while let Ok(first) = requests.recv() {
            let mut waiting = [first].into_iter().chain(requests.try_iter()).peekable();
            while let Some(request) = waiting.next() {
                match (&request, waiting.peek()) {
                    (Request::Game(change, _), Some(Request::Game(next, _)))
                        if change.is_outdated_by(next) => {}
                    _ => self.take(request),
                }
            }
        }
    }

    fn take(&mut self, request: Request) {
        let folders = self.folders.as_ref().ok_or(StoreError::Homeless);
        let outcome = match request {
            Request::Game(change, picture) => self.apply(*change, picture),
            Request::SaveLesson(lesson, solved) => folders
                .and_then(|folders| lessons::save(folders, lesson, solved))
                .map_err(Notice::LessonNotSaved),
            Request::SaveBookmark(bookmark) => folders
                .and_then(|folders| lessons::save_bookmark(folders, bookmark))
                .map_err(Notice::LessonNotSaved),
            Request::ChangeSettings { before, after } => folders
                .and_then(|folders| settings::change(folders, &before, &after))
                .map_err(Notice::SettingsNotSaved),
            Request::SaveDrill(drill, outcome) => folders
                .and_then(|folders| training::save(folders, &drill, outcome))
                .map_err(Notice::DrillNotSaved),
            Request::LoadTraining => {
                let training = folders.map(training::load).unwrap_or_default();
                return (self.reply)(Reply::Training(training));
            }
            Request::ResetStatistics => {
                (self.reply)(Reply::Reset(folders.and_then(records::reset)));
                return self.take(Request::LoadStatistics);
            }
            Request::LoadStatistics => {
                let _ = self.ask_statistics.send(());
                return;
            }
        };
        (self.reply)(outcome.map_or_else(Reply::NotSaved, |()| Reply::Saved));
    }

    fn apply(&mut self, change: Change, picture: Option<Source>) -> Result<(), Notice> {
        let games = self.games.as_mut().ok_or(Notice::GameNotSaved(StoreError::Homeless))?;
        games.store.picture = picture;
        if let Some(finding) = games.write(change)? {
            (self.reply)(Reply::Found(finding));
        }
        Ok(())
    }
}
