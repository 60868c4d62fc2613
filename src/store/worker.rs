//! Does the game's reading and writing on a thread of its own, so that no key waits for a disk.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{
    Folders, Notice, Salvaged, Settings, StoreError, helped, lessons, records, saved_game, settings,
};
use crate::{
    game::{Attempt, DealId, Lesson, Record, Statistics, local_date},
    search::{Options, Tier, solve},
};

#[derive(Debug)]
pub enum Request {
    /// With its clock stopped.
    SaveGame(Box<Attempt>),
    /// Records a game, and forgets its save.
    Finish(Box<Record>),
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
    Statistics(Salvaged<Statistics>),
}

/// Dropping it waits until all that was asked is done.
pub struct StoreWorker(Option<(Sender<Request>, JoinHandle<()>)>);

impl StoreWorker {
    pub fn start(
        folders: Option<Folders>,
        reply: impl Fn(Reply) + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        let thread =
            thread::Builder::new().spawn(move || serve(folders.as_ref(), &requests, &reply))?;
        Ok(Self(Some((sender, thread))))
    }

    pub fn ask(&self, request: Request) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(request);
        }
    }
}

impl Drop for StoreWorker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn serve(folders: Option<&Folders>, requests: &Receiver<Request>, reply: &dyn Fn(Reply)) {
    let folders = || folders.ok_or(StoreError::Homeless);
    let report = |notice: fn(StoreError) -> Notice, outcome: Result<(), StoreError>| {
        reply(outcome.map_or_else(|error| Reply::NotSaved(notice(error)), |()| Reply::Saved));
    };
    while let Ok(first) = requests.recv() {
        let mut waiting = [first].into_iter().chain(requests.try_iter()).peekable();
        while let Some(request) = waiting.next() {
            match request {
                Request::SaveGame(_) if matches!(waiting.peek(), Some(Request::SaveGame(_))) => {}
                Request::SaveGame(game) => report(
                    Notice::GameNotSaved,
                    folders().and_then(|folders| saved_game::save(folders, &game)),
                ),
                Request::Finish(record) => report(
                    Notice::RecordNotSaved,
                    folders().and_then(|folders| finish(folders, *record)),
                ),
                Request::MarkHelped(deal) => report(
                    Notice::GameNotSaved,
                    folders().and_then(|folders| helped::append(folders, deal)),
                ),
                Request::SaveLesson(lesson, solved) => report(
                    Notice::LessonNotSaved,
                    folders().and_then(|folders| lessons::save(folders, lesson, solved)),
                ),
                Request::LoadStatistics => reply(Reply::Statistics(statistics(folders()))),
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

fn statistics(folders: Result<&Folders, StoreError>) -> Salvaged<Statistics> {
    match folders.and_then(records::load) {
        Ok(Salvaged { value, notice }) => {
            Salvaged { value: Statistics::of(&value, local_date(jiff::Timestamp::now())), notice }
        }
        Err(error) => Salvaged {
            value: Statistics::default(),
            notice: Some(Notice::RecordsUnreadable(error)),
        },
    }
}
