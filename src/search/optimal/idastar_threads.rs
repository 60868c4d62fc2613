//! Shares one bound of the tuned IDA* among threads.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use super::{IdaStar, Lookahead, idastar::BoundedSearch, subtree::Subtree};
use crate::search::{Budget, Limit, Route, automaton::Automaton, threads};

/// Subtrees differ greatly in size, so each thread needs many to finish with the others.
const SUBTREES_A_THREAD: usize = 256;

impl<E: Lookahead> IdaStar<'_, E> {
    /// Has the threads take subtrees in turn, until one finds a route.
    pub(super) fn share(
        &self,
        bound: usize,
        automaton: &Automaton,
        budget: &mut Budget,
    ) -> Result<Option<Route>, Limit> {
        let threads = self.threads;
        let mut subtrees =
            Vec::from(self.split(bound, automaton, SUBTREES_A_THREAD * threads.get()));
        // Those with most to spare are the largest, and the likeliest to hold a route.
        subtrees.sort_by_cached_key(|subtree| subtree.path.len() + E::moves(&subtree.estimate));
        budget.hold(subtrees.len() * size_of::<Subtree<E>>())?;
        let next = AtomicUsize::new(0);
        let is_found = AtomicBool::new(false);
        let work = || {
            let mut budget = budget.fork(&is_found);
            let mut search = BoundedSearch::new(self, automaton, &mut budget);
            let turns = std::iter::from_fn(|| subtrees.get(next.fetch_add(1, Relaxed)));
            let outcome = turns
                .map(|subtree| search.explore(subtree, bound))
                .find(|outcome| *outcome != Ok(None));
            is_found.fetch_or(matches!(outcome, Some(Ok(_))), Relaxed);
            (outcome, budget.expanded())
        };
        let results = threads::share(threads, &work);
        budget.add(results.iter().map(|(_, expanded)| expanded).sum());
        results
            .into_iter()
            .filter_map(|(outcome, _)| outcome)
            .min_by_key(Result::is_err)
            .unwrap_or(Ok(None))
    }

    /// The top of the tree, breadth first, until it has `count` subtrees.
    fn split(&self, bound: usize, automaton: &Automaton, count: usize) -> VecDeque<Subtree<E>> {
        let moves = &self.moves;
        let mut subtrees = VecDeque::from([Subtree { path: Route::new(), ..self.root }]);
        while subtrees.len() < count
            && let Some(parent) = subtrees.pop_front_if(|parent| E::moves(&parent.estimate) > 0)
        {
            let allowance = bound - parent.path.len();
            let children = moves
                .open(parent.board.blank(), parent.history)
                .map(|(direction, _)| parent.after(&[direction], self.estimator, automaton));
            subtrees.extend(children.filter(|child| E::moves(&child.estimate) < allowance));
        }
        subtrees
    }
}
