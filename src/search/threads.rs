//! Working on as many threads as the system has room for.

use std::{num::NonZeroUsize, panic::resume_unwind, thread};

use super::room;

/// A thread's stack, and the arena of address space that glibc's allocator gives it.
const BYTES_A_THREAD: usize = (2 + 64) << 20;

/// As many of the threads wanted as fit, counting the one that asks. The new ones may take a third
/// of the room: the work needs some, and an arena takes twice its size while it is being made.
pub fn affordable(wanted: NonZeroUsize) -> NonZeroUsize {
    if wanted == NonZeroUsize::MIN {
        return wanted;
    }
    match room::left() {
        Some(left) => wanted.min(NonZeroUsize::MIN.saturating_add(left / 3 / BYTES_A_THREAD)),
        None => wanted,
    }
}

/// Runs `work` once on this thread, and once on each other that can be started, up to `wanted` in all.
pub fn share<T: Send>(wanted: NonZeroUsize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..affordable(wanted).get()).map_while(start).collect();
        let mut results = vec![work()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    })
}
