//! Working on as many threads as the system will start.

use std::{
    io,
    num::NonZeroUsize,
    panic::resume_unwind,
    sync::{Mutex, PoisonError},
    thread,
};

/// Runs `work` on a thread that nobody waits for. Unlike `thread::spawn`, it does not panic if the
/// system will start none.
pub fn start(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // Boxed, so that the code that starts a thread is compiled once.
    let work: Box<dyn FnOnce() + Send> = Box::new(work);
    thread::Builder::new().spawn(work)?;
    Ok(())
}

/// Runs `work` once on this thread, and once on each other that can be started, up to `wanted` in all.
pub fn share<T: Send>(wanted: NonZeroUsize, work: &(dyn Fn() -> T + Sync)) -> Vec<T> {
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..wanted.get()).map_while(start).collect();
        let mut results = vec![work()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    })
}

/// Gives each job a thread of its own, if there is room.
pub fn each<J: Send, E: Send>(
    jobs: Vec<J>,
    work: &(dyn Fn(J) -> Result<(), E> + Sync),
) -> Result<(), E> {
    let wanted = NonZeroUsize::new(jobs.len()).unwrap_or(NonZeroUsize::MIN);
    let jobs = Mutex::new(jobs.into_iter());
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let take_turns = || {
        while let Some(job) = next_job() {
            work(job)?;
        }
        Ok(())
    };
    share(wanted, &take_turns).into_iter().collect()
}
