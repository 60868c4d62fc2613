//! Work that is too slow for the thread that reads keys.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, PoisonError},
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

/// A channel would do, but is compiled anew for each kind of news, at many times the size.
struct Inbox<N>(Mutex<VecDeque<Report<N>>>);

impl<N> Inbox<N> {
    fn put(&self, report: Report<N>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push_back(report);
    }

    fn take(&self) -> Option<Report<N>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).pop_front()
    }
}

/// A claim on a job's reports. Dropping it cancels the job, so no report can come too late.
pub struct Ticket<N> {
    reports: Arc<Inbox<N>>,
    pub cancel: Cancel,
}

impl<N> Ticket<N> {
    /// The next report, if one has come.
    pub fn next(&self) -> Option<Report<N>> {
        self.reports.take()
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
        let reports = Arc::new(Inbox(Mutex::default()));
        let cancel = Cancel::default();
        let news = reports.clone();
        let ending = reports.clone();
        let flag = cancel.clone();
        let job = Self {
            work: Box::new(move |wake| {
                work(&flag, &mut |item| {
                    news.put(Report::News(item));
                    wake();
                });
            }),
            end: Box::new(move |failure| ending.put(failure.map_or(Report::Done, Report::Failed))),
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
