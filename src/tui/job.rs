//! Work that is too slow for the thread that reads keys.

use std::{
    any::Any,
    marker::PhantomData,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
};

use crate::search::Cancel;

/// News of any type, or why the job failed. Its end closes the channel.
type Report = Result<Box<dyn Any + Send>, String>;
type Work = Box<dyn FnOnce(&mut dyn FnMut(Report)) + Send>;

pub struct Job {
    work: Work,
    reports: Sender<Report>,
    cancel: Cancel,
}

/// A claim on a job's news. Dropping it cancels the job, so no news can come too late.
pub struct Ticket<N> {
    reports: Receiver<Report>,
    news: PhantomData<N>,
    pub cancel: Cancel,
    pub is_over: bool,
    pub has_failed: bool,
}

impl<N: 'static> Ticket<N> {
    /// The next news if there is any, or why the job has failed.
    pub(super) fn poll(&mut self) -> Result<Option<N>, String> {
        match self.reports.try_recv() {
            Ok(Ok(news)) => Ok(Some(*news.downcast().expect("a job has one type of news"))),
            Ok(Err(cause)) => {
                self.has_failed = true;
                self.is_over = true;
                Err(cause)
            }
            Err(error) => {
                self.is_over |= error == TryRecvError::Disconnected;
                Ok(None)
            }
        }
    }
}

impl<N> Drop for Ticket<N> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Job {
    /// The work should obey `cancel`, and is given a way to send news.
    pub(super) fn new<N: Send + 'static>(
        cancel: Cancel,
        work: impl FnOnce(&mut dyn FnMut(N)) + Send + 'static,
    ) -> (Self, Ticket<N>) {
        let (sender, reports) = mpsc::channel();
        let work: Work = Box::new(|send| work(&mut |news| send(Ok(Box::new(news)))));
        let job = Self { work, reports: sender, cancel: cancel.clone() };
        (job, Ticket { reports, news: PhantomData, cancel, is_over: false, has_failed: false })
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Does the work, and calls `wake` after each report and at the end.
    pub fn run(self, wake: &mut dyn FnMut()) {
        let Self { work, reports, .. } = self;
        let mut send = |report| {
            let _ = reports.send(report);
            wake();
        };
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&mut send))) {
            let fixed = || panic.downcast_ref::<&str>().copied().unwrap_or_default().to_owned();
            send(Err(panic.downcast_ref::<String>().cloned().unwrap_or_else(fixed)));
        }
        drop(reports);
        wake();
    }

    /// Ends it without doing the work.
    pub fn fail(self, cause: String) {
        let _ = self.reports.send(Err(cause));
    }
}
