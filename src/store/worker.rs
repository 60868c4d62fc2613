//! Does the game's reading and writing on a thread of its own, so that no key waits for a disk.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use super::{
    Folders, Notice, Salvaged, Settings, StoreError, helped, lessons, records, saved_game,
    settings, statistics, sweep,
};
use crate::{
    game::{Attempt, DealId, Lesson, Record, Statistics},
    picture::Source,
    search::{Options, Tier, solve},
};

#[derive(Debug)]
pub enum Request {
    /// With its clock stopped.
    SaveGame(Box<Attempt>, Option<Source>),
    /// Records a game, and forgets its save.
    Finish(Box<Record>),
    GiveUp(Box<Record>),
    MarkHelped(DealId),
    /// So many boards of the lesson are solved.
    SaveLesson(Lesson, u8),
    LoadStatistics,
    ChangeSettings {
        before: Settings,
        after: Settings,
    },
}

#[derive(Debug)]
pub enum Reply {
    Saved,
    NotSaved(Notice),
    Statistics(Box<Salvaged<Statistics>>),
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
        reply: impl Fn(Reply) + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let ((sender, requests), (ask_statistics, asked), (alive, done)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel());
        let (folders_too, reply_too) = (folders.clone(), reply.clone());
        thread::Builder::new()
            .spawn(move || statistics::serve(folders_too.as_ref(), &asked, &reply_too))?;
        thread::Builder::new().spawn(move || {
            folders.iter().for_each(sweep);
            serve(folders.as_ref(), &requests, &ask_statistics, &reply);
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

fn serve(
    folders: Option<&Folders>,
    requests: &Receiver<Request>,
    statistics: &Sender<()>,
    reply: &dyn Fn(Reply),
) {
    let folders = || folders.ok_or(StoreError::Homeless);
    let report = |notice: fn(StoreError) -> Notice, outcome: Result<(), StoreError>| {
        reply(outcome.map_or_else(|error| Reply::NotSaved(notice(error)), |()| Reply::Saved));
    };
    while let Ok(first) = requests.recv() {
        let mut waiting = [first].into_iter().chain(requests.try_iter()).peekable();
        while let Some(request) = waiting.next() {
            match request {
                Request::SaveGame(..) if matches!(waiting.peek(), Some(Request::SaveGame(..))) => {}
                Request::SaveGame(game, picture) => report(
                    Notice::GameNotSaved,
                    folders()
                        .and_then(|folders| saved_game::save(folders, &game, picture.as_ref())),
                ),
                Request::Finish(record) => report(
                    Notice::RecordNotSaved,
                    folders().and_then(|folders| finish(folders, *record)),
                ),
                Request::GiveUp(record) => report(
                    Notice::RecordNotSaved,
                    folders().and_then(|folders| records::append(folders, &record)),
                ),
                Request::MarkHelped(deal) => report(
                    Notice::GameNotSaved,
                    folders().and_then(|folders| helped::append(folders, deal)),
                ),
                Request::SaveLesson(lesson, solved) => report(
                    Notice::LessonNotSaved,
                    folders().and_then(|folders| lessons::save(folders, lesson, solved)),
                ),
                Request::LoadStatistics => _ = statistics.send(()),
                Request::ChangeSettings { before, after } => {
                    report(
                        Notice::SettingsNotSaved,
                        folders().and_then(|folders| settings::change(folders, &before, &after)),
                    );
                }
            }
        }
    }
}

fn finish(folders: &Folders, mut record: Record) -> Result<(), StoreError> {
    let puzzle = *record.attempt.puzzle();
    if record.par.is_none() && Tier::of(puzzle.size()) < Tier::Large {
        // A quick game can be over before the search for its par.
        let options = Options {
            time_limit: Some(Duration::from_millis(300)),
            table_folder: Some(folders.cache.clone()),
            ..Options::default()
        };
        record.par = solve(&puzzle, &options)
            .ok()
            .filter(|found| found.is_optimal())
            .map(|found| found.lower_bound());
    }
    records::append(folders, &record)?;
    match saved_game::forget(folders, &puzzle) {
        Err(StoreError::Newer) => Ok(()),
        outcome => outcome,
    }
}
