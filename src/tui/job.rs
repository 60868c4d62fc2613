//! Work that is too slow for the thread that reads keys.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{self, Receiver},
};

use crate::search::Cancel;

/// What a job sends back. The last is `Done` or `Failed`.
pub enum Report<N> {
    News(N),
    Done,
    /// With the panic's message, or why it could not start.
    Failed(String),
}

type Wake<'a> = &'a mut dyn FnMut();

pub struct Job {
    work: Box<dyn FnOnce(Wake) + Send>,
    end: Box<dyn FnOnce(Option<String>) + Send>,
    cancel: Cancel,
}

/// A claim on a job's reports. Dropping it cancels the job, so no report can come too late.
pub struct Ticket<N> {
    reports: Receiver<Report<N>>,
    pub cancel: Cancel,
}

impl<N> Ticket<N> {
    /// The next report, if one has come.
    pub fn next(&self) -> Option<Report<N>> {
        self.reports.try_recv().ok()
    }
}

impl<N> Drop for Ticket<N> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Job {
    /// The work is given a flag to obey and a way to send news.
    pub(super) fn new<N: Send + 'static>(
        work: impl FnOnce(&Cancel, &mut dyn FnMut(N)) + Send + 'static,
    ) -> (Self, Ticket<N>) {
        let (sender, reports) = mpsc::channel();
        let cancel = Cancel::default();
        let news = sender.clone();
        let flag = cancel.clone();
        let job = Self {
            work: Box::new(move |wake| {
                work(&flag, &mut |item| {
                    let _ = news.send(Report::News(item));
                    wake();
                });
            }),
            end: Box::new(move |failure| {
                _ = sender.send(failure.map_or(Report::Done, Report::Failed))
            }),
            cancel: cancel.clone(),
        };
        (job, Ticket { reports, cancel })
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Does the work, and calls `wake` after each report.
    pub fn run(self, wake: Wake) {
        let panic = catch_unwind(AssertUnwindSafe(|| (self.work)(wake))).err();
        (self.end)(panic.map(|panic| {
            let fixed = || panic.downcast_ref::<&str>().copied().unwrap_or_default().to_owned();
            panic.downcast_ref::<String>().cloned().unwrap_or_else(fixed)
        }));
        wake();
    }

    /// Ends it without doing the work.
    pub fn end(self, failure: Option<String>) {
        (self.end)(failure);
    }
}
