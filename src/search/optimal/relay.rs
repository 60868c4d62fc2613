//! Shares a search among threads, and shows its routes in the order that one thread would find them.
//!
//! Workers take the search's parts in turn, and each part has a channel for its routes. The calling
//! thread empties those one after another. They are bounded, so memory does not grow with the routes.

use std::{
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
};

use super::every_route::Visitor;
use crate::search::{Budget, Limit, Route, threads};

/// Parts differ greatly in size, so each thread needs many to finish with the others.
const PARTS_A_THREAD: usize = 32;
/// A search that has expanded so many boards will outlast the starting of threads.
const WORTH_THREADS: u64 = 15_000;
/// Each has a channel, which takes memory.
const MOST_PARTS: usize = 1024;
const ROUTES_AHEAD: usize = 32;

/// Searches the part of this number.
pub type Work<'a> = dyn Fn(usize, &mut Budget, &mut Visitor) -> Result<(), Limit> + Sync + 'a;

/// A route, or the end of a part.
struct News {
    /// Since the part's last news.
    expanded: u64,
    outcome: Result<Option<Route>, Limit>,
}

/// How many parts to cut a search into, unless it is too small to share.
pub fn parts_wanted(threads: NonZeroUsize, budget: &Budget) -> Option<usize> {
    let is_worth_it = threads.get() > 1 && budget.expanded() > WORTH_THREADS;
    is_worth_it.then(|| MOST_PARTS.min(PARTS_A_THREAD.saturating_mul(threads.get())))
}

/// A limit in one part ends it there, as it would on one thread, even if a later part has a route.
pub fn in_order(
    threads: NonZeroUsize,
    parts: usize,
    work: &Work,
    budget: &mut Budget,
    visit: &mut Visitor,
) -> Result<(), Limit> {
    let (senders, receivers): (Vec<_>, Vec<_>) =
        (0..parts).map(|_| sync_channel(ROUTES_AHEAD)).unzip();
    let is_done = AtomicBool::new(false);
    let workers_budget = budget.fork(&is_done);
    // It owns the channels, so they all close if the workers end early.
    let lead_workers = || {
        let turns = Mutex::new(senders.into_iter().enumerate());
        let next_turn = || turns.lock().ok()?.next();
        threads::share(threads, &|| {
            while let Some((part, news)) = next_turn() {
                if search_part(part, work, workers_budget.fork(&is_done), &news).is_break() {
                    break;
                }
            }
        });
    };
    thread::scope(|scope| {
        if thread::Builder::new().spawn_scoped(scope, lead_workers).is_err() {
            return alone(parts, work, budget, visit);
        }
        let outcome = relay(receivers, budget, visit);
        is_done.store(true, Relaxed);
        outcome
    })
}

/// Breaks once nobody is listening.
fn search_part(
    part: usize,
    work: &Work,
    mut budget: Budget,
    news: &SyncSender<News>,
) -> ControlFlow<()> {
    let mut told = 0;
    let mut tell = |outcome, budget: &Budget| {
        let expanded = budget.expanded() - told;
        told += expanded;
        match news.send(News { expanded, outcome }) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    };
    let outcome = budget.check().and_then(|()| {
        work(part, &mut budget, &mut |route, budget| tell(Ok(Some(route.to_vec())), budget))
    });
    tell(outcome.map(|()| None), &budget)
}

fn relay(
    parts: Vec<Receiver<News>>,
    budget: &mut Budget,
    visit: &mut Visitor,
) -> Result<(), Limit> {
    for part in parts {
        loop {
            // A part ends with no word only if its worker has panicked, which the scope passes on.
            let News { expanded, outcome } = part.recv().or(Err(Limit::Cancelled))?;
            budget.add(expanded);
            let Some(route) = outcome? else { break };
            budget.check()?;
            if visit(&route, budget).is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// For a system that will start no thread.
fn alone(parts: usize, work: &Work, budget: &mut Budget, visit: &mut Visitor) -> Result<(), Limit> {
    let mut flow = ControlFlow::Continue(());
    for part in 0..parts {
        work(part, budget, &mut |route, budget| {
            flow = visit(route, budget);
            flow
        })?;
        if flow.is_break() {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;
    use crate::{
        puzzle::Direction,
        search::{Cancel, Options},
    };

    const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

    /// It has routes without end, each as long as the part's number.
    fn endless(part: usize, budget: &mut Budget, visit: &mut Visitor) -> Result<(), Limit> {
        while visit(&vec![Direction::Up; part], budget).is_continue() {}
        Ok(())
    }

    #[test]
    fn parts_are_searched_at_once_and_shown_in_order() {
        let second_is_done = Barrier::new(2);
        let work: &Work = &|part, budget, visit| {
            if part == 0 {
                second_is_done.wait();
            }
            let _ = visit(&vec![Direction::Up; part], budget);
            if part == 1 {
                second_is_done.wait();
            }
            Ok(())
        };
        let mut lengths = Vec::new();
        let outcome = in_order(TWO, 4, work, &mut Budget::unlimited(), &mut |route, _| {
            lengths.push(route.len());
            ControlFlow::Continue(())
        });
        assert_eq!((outcome, lengths), (Ok(()), vec![0, 1, 2, 3]));
    }

    #[test]
    fn the_workers_end_once_the_visitor_has_had_enough() {
        let outcome =
            in_order(
                TWO,
                9,
                &endless,
                &mut Budget::unlimited(),
                &mut |_, _| ControlFlow::Break(()),
            );
        assert_eq!(outcome, Ok(()));
    }

    #[test]
    fn no_route_that_was_waiting_is_shown_after_a_limit() {
        let cancel = Cancel::default();
        let options = Options { cancel: Some(cancel.clone()), ..Options::default() };
        let mut shown = 0;
        let outcome = in_order(TWO, 9, &endless, &mut Budget::of(&options), &mut |_, _| {
            shown += 1;
            cancel.cancel();
            ControlFlow::Continue(())
        });
        assert_eq!((outcome, shown), (Err(Limit::Cancelled), 1));
    }

    #[test]
    fn only_a_search_that_has_gone_on_a_while_is_shared() {
        let mut budget = Budget::unlimited();
        assert_eq!(parts_wanted(TWO, &budget), None);
        budget.add(50_000);
        assert_eq!(parts_wanted(TWO, &budget), Some(64));
        assert_eq!(parts_wanted(NonZeroUsize::MIN, &budget), None);
        assert_eq!(parts_wanted(NonZeroUsize::MAX, &budget), Some(MOST_PARTS));
    }
}
