//! Keeps the statistics up to date on a thread of their own, so that no save waits for them.

use std::{io, sync::mpsc::Receiver};

use super::{Folders, Notice, Reply, StoreError, records::Reader};
use crate::game::{PlayedDeals, Statistics};

#[derive(Default)]
struct Reading {
    reader: Reader,
    played: PlayedDeals,
    statistics: Statistics,
}

/// Replies after each request, having read only the records that are new.
pub fn serve(folders: Option<&Folders>, requests: &Receiver<()>, reply: &dyn Fn(Reply)) {
    let mut reading = Reading::default();
    while requests.recv().is_ok() {
        requests.try_iter().count();
        let outcome =
            folders.ok_or(StoreError::Homeless).and_then(|folders| Ok(reading.catch_up(folders)?));
        let notice = outcome.unwrap_or_else(|error| Some(Notice::RecordsUnreadable(error)));
        reply(Reply::Statistics(Box::new(reading.statistics.clone())));
        if let Some(notice) = notice {
            reply(Reply::Notice(notice));
        }
    }
}

impl Reading {
    fn catch_up(&mut self, folders: &Folders) -> io::Result<Option<Notice>> {
        if !self.reader.is_current(folders) {
            *self = Self::default();
        }
        self.reader.read_on(folders, |record| {
            let is_repeat = self.played.is_repeat(&record);
            self.statistics.add(record, is_repeat);
            Ok(())
        })
    }
}
