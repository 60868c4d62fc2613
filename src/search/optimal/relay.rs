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

use super::exact_search::Visitor;
use crate::search::{Budget, Limit, Route, threads};

/// Parts differ greatly in size, so each thread needs many to finish with the others.
const PARTS_A_THREAD: usize = 32;
/// A search that has expanded so many boards will outlast the starting of threads.
const WORTH_THREADS: u64 = 15_000;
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
    is_worth_it.then(|| PARTS_A_THREAD * threads.get())
}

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
        threads::share(threads, || {
            while let Some((part, news)) = next_turn() {
                search_part(part, work, workers_budget.fork(&is_done), &news);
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

fn search_part(part: usize, work: &Work, mut budget: Budget, news: &SyncSender<News>) {
    let mut told = 0;
    let mut tell = |outcome, budget: &Budget| {
        let expanded = budget.expanded() - told;
        told += expanded;
        news.send(News { expanded, outcome }).is_ok()
    };
    let outcome = budget.check().and_then(|()| {
        work(part, &mut budget, &mut |route, budget| {
            let is_heard = tell(Ok(Some(route.to_vec())), budget);
            if is_heard { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    tell(outcome.map(|()| None), &budget);
}

fn relay(
    parts: Vec<Receiver<News>>,
    budget: &mut Budget,
    visit: &mut Visitor,
) -> Result<(), Limit> {
    for News { expanded, outcome } in parts.into_iter().flatten() {
        budget.add(expanded);
        if let Some(route) = outcome?
            && visit(&route, budget).is_break()
        {
            break;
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
