//! A few threads that take jobs in turn.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{search::threads, tui::Job};

/// Enough for a hint, a deal and a screen's own job, and one that is slow to notice its cancelling.
const MOST_THREADS: usize = 4;

#[derive(Clone)]
pub struct Workers {
    queue: Arc<Mutex<Queue>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    threads: usize,
}

impl Workers {
    /// `wake` is called whenever a job has something to report.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { queue: Arc::default(), wake: Arc::new(wake) }
    }

    pub fn start(&self, job: Job) {
        let mut queue = self.lock();
        queue.jobs.retain(|job| !job.is_cancelled());
        queue.jobs.push_back(job);
        if queue.threads == MOST_THREADS {
            return;
        }
        let workers = self.clone();
        match threads::start(move || workers.serve()) {
            Ok(()) => queue.threads += 1,
            Err(_) if queue.threads > 0 => {}
            Err(error) => {
                for job in queue.jobs.drain(..) {
                    job.fail(error.to_string());
                }
                (self.wake)();
            }
        }
    }

    /// A thread ends when there is nothing left to do.
    fn serve(&self) {
        loop {
            let mut queue = self.lock();
            let Some(job) = queue.jobs.pop_front() else { return queue.threads -= 1 };
            drop(queue);
            if !job.is_cancelled() {
                job.run(&mut || (self.wake)());
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
