//! Work that is too slow for the thread that reads keys.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::{
    game::{Deal, Dealer},
    puzzle::Puzzle,
    search::{Cancel, Method, Options, Progress, Solution, SolveError, solve_reporting},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(u64);

#[derive(Debug)]
pub enum Task {
    Search(Puzzle, Options),
    Deal(Dealer, Deal),
    /// Each method in turn, within these limits.
    Race(Puzzle, Vec<Method>, Options),
}

#[derive(Debug)]
pub enum Report {
    Progress(Progress),
    Dealt(Box<Puzzle>, Deal),
    /// The next method of a race has finished.
    Raced(Result<Solution, SolveError>),
    Done,
    Failed,
}

#[derive(Debug)]
pub struct Job {
    pub id: JobId,
    task: Box<Task>,
    cancel: Cancel,
}

/// A claim on a job's reports. Dropping it cancels the job.
#[derive(Debug)]
pub struct Ticket {
    pub id: JobId,
    pub cancel: Cancel,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Job {
    pub fn new(task: Task) -> (Self, Ticket) {
        static LAST_ID: AtomicU64 = AtomicU64::new(0);
        let (id, cancel) = (JobId(LAST_ID.fetch_add(1, Relaxed)), Cancel::default());
        (Self { id, task: Box::new(task), cancel: cancel.clone() }, Ticket { id, cancel })
    }

    /// Does the work. The last report is `Done`, or `Failed` if it panicked.
    pub fn run(self, report: &mut dyn FnMut(Report)) {
        let finished = catch_unwind(AssertUnwindSafe(|| self.task.run(self.cancel, report)));
        report(if finished.is_ok() { Report::Done } else { Report::Failed });
    }
}

impl Task {
    fn run(self, cancel: Cancel, report: &mut dyn FnMut(Report)) {
        match self {
            Self::Search(puzzle, options) => {
                let options = Options { cancel: Some(cancel), ..options };
                let found = solve_reporting(&puzzle, &options, &mut |progress| {
                    report(Report::Progress(progress))
                });
                if let Ok(solution) = found {
                    report(Report::Progress(Progress::Route(solution)));
                }
            }
            Self::Race(puzzle, methods, limits) => {
                let limits = Options { cancel: Some(cancel.clone()), ..limits };
                for method in methods.into_iter().take_while(|_| !cancel.is_cancelled()) {
                    report(Report::Raced(method.measure(&puzzle, &limits)));
                }
            }
            Self::Deal(mut dealer, deal) => report(Report::Dealt(Box::new(dealer.deal()), deal)),
        }
    }
}
