//! IDA*, tuned. Read `classic/idastar.rs` first.
//!
//! This one moves a single board to and fro, skips runs of moves that another run does just as well,
//! raises its bound by two at a time, and shares a bound's subtrees among threads.

use std::{
    collections::VecDeque,
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use super::{
    Shortlist,
    exact_search::{ExactSearch, Visitor},
    subtree::Subtree,
};
use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{
        Limit, Route,
        automaton::{self, Automaton},
        budget::Budget,
        heuristic::{Estimator, Slide, with_parity},
        moves::OpenMoves,
        threads,
    },
};

/// It finds one route of a bound, and not all.
pub struct IdaStar<'a, E: Estimator> {
    /// No route is shorter than this.
    bound: usize,
    start: Board,
    moves: OpenMoves,
    estimator: &'a E,
    estimate: E::State,
    threads: NonZeroUsize,
    /// The boards that the last bound took. The next takes several times as many.
    last_effort: u64,
}

/// Past these efforts, starting threads and building the larger automaton pay for themselves.
const WORTH_THREADS: u64 = 2_000;
const WORTH_PRUNING: u64 = 10_000;
/// Subtrees differ greatly in size, so each thread needs many to finish with the others.
const SUBTREES_A_THREAD: usize = 256;

impl<'a, E: Shortlist> IdaStar<'a, E> {
    pub fn new(puzzle: &Puzzle, estimator: &'a E, threads: NonZeroUsize) -> Self {
        let estimate = estimator.assess(puzzle.start());
        let bound = with_parity(E::moves(&estimate), puzzle);
        Self {
            bound,
            start: *puzzle.start(),
            moves: OpenMoves::on(puzzle.size()),
            estimator,
            estimate,
            threads,
            last_effort: 0,
        }
    }

    fn route_within_bound(&mut self, budget: &mut Budget) -> Result<Option<Route>, Limit> {
        let automaton: &Automaton =
            if self.last_effort < WORTH_PRUNING { &automaton::QUICK } else { &automaton::THOROUGH };
        let root = Subtree {
            board: self.start,
            estimate: self.estimate,
            history: automaton::State::START,
            path: Route::new(),
        };
        let before = budget.expanded();
        budget.hold(self.bound * size_of::<(E::State, Direction)>())?;
        let outcome = if self.threads.get() > 1 && self.last_effort > WORTH_THREADS {
            self.share(root, automaton, budget)
        } else {
            BoundedSearch::new(self, automaton, budget).explore(&root, self.bound)
        };
        self.last_effort = self.last_effort.max(budget.expanded() - before);
        outcome
    }

    /// Has the threads take subtrees in turn, until one finds a route.
    fn share(
        &self,
        root: Subtree<E>,
        automaton: &Automaton,
        budget: &mut Budget,
    ) -> Result<Option<Route>, Limit> {
        let threads = self.threads;
        let mut subtrees =
            Vec::from(self.split(root, automaton, SUBTREES_A_THREAD * threads.get()));
        // Those with most to spare are the largest, and the likeliest to hold a route.
        subtrees.sort_by_key(|subtree| subtree.path.len() + E::moves(&subtree.estimate));
        budget.hold(subtrees.len() * size_of::<Subtree<E>>())?;
        let next = AtomicUsize::new(0);
        let is_found = AtomicBool::new(false);
        let work = || {
            let mut budget = budget.fork(&is_found);
            let mut search = BoundedSearch::new(self, automaton, &mut budget);
            let turns = std::iter::from_fn(|| subtrees.get(next.fetch_add(1, Relaxed)));
            let outcome = turns
                .map(|subtree| search.explore(subtree, self.bound))
                .find(|outcome| *outcome != Ok(None));
            is_found.fetch_or(matches!(outcome, Some(Ok(_))), Relaxed);
            (outcome, budget.expanded())
        };
        let results = threads::share(threads, work);
        budget.add(results.iter().map(|(_, expanded)| expanded).sum());
        results
            .into_iter()
            .filter_map(|(outcome, _)| outcome)
            .min_by_key(Result::is_err)
            .unwrap_or(Ok(None))
    }

    /// The top of the tree, breadth first, until it has `count` subtrees.
    fn split(&self, root: Subtree<E>, automaton: &Automaton, count: usize) -> VecDeque<Subtree<E>> {
        let moves = &self.moves;
        let mut subtrees = VecDeque::from([root]);
        while subtrees.len() < count
            && let Some(parent) = subtrees.pop_front_if(|parent| E::moves(&parent.estimate) > 0)
        {
            let allowance = self.bound - parent.path.len();
            let children = moves
                .open(parent.board.blank(), parent.history)
                .map(|step| parent.child(step, self.estimator, automaton));
            subtrees.extend(children.filter(|child| E::moves(&child.estimate) < allowance));
        }
        subtrees
    }
}

impl<E: Shortlist> ExactSearch for IdaStar<'_, E> {
    fn cost_step(&self) -> usize {
        2
    }

    fn bound(&self) -> usize {
        self.bound
    }

    fn raise_to(&mut self, bound: usize) {
        self.bound = self.bound.max(bound);
    }

    fn search(&mut self, budget: &mut Budget, visit: &mut Visitor) -> Result<(), Limit> {
        if let Some(route) = self.route_within_bound(budget)? {
            let _ = visit(&route, budget);
        }
        Ok(())
    }
}

enum Stop {
    Found,
    Limit(Limit),
}

/// One thread's depth-first search, which moves one board to and fro.
struct BoundedSearch<'a, 'm, E> {
    estimator: &'a E,
    automaton: &'a Automaton,
    budget: &'a mut Budget<'m>,
    moves: &'a OpenMoves,
    board: Board,
    /// The route found, last move first.
    way_back: Route,
}

impl<'a, 'm, E: Shortlist> BoundedSearch<'a, 'm, E> {
    fn new(
        search: &'a IdaStar<'a, E>,
        automaton: &'a Automaton,
        budget: &'a mut Budget<'m>,
    ) -> Self {
        let IdaStar { estimator, moves, start, .. } = search;
        Self { estimator, automaton, budget, moves, board: *start, way_back: Route::new() }
    }

    fn explore(&mut self, subtree: &Subtree<E>, bound: usize) -> Result<Option<Route>, Limit> {
        let lead = self.estimator.first_moves(
            subtree,
            bound - subtree.path.len(),
            self.automaton,
            self.budget,
        )?;
        let Some(lead) = lead else { return Ok(None) };
        let mut subtree = Subtree { path: subtree.path.clone(), ..*subtree };
        for direction in lead {
            subtree = subtree.child(
                self.moves.step(subtree.board.blank(), direction),
                self.estimator,
                self.automaton,
            );
        }
        self.board = subtree.board;
        match self.descend(&subtree.estimate, subtree.history, bound - subtree.path.len()) {
            Ok(()) => Ok(None),
            Err(Stop::Found) => {
                Ok(Some(subtree.path.into_iter().chain(self.way_back.drain(..).rev()).collect()))
            }
            Err(Stop::Limit(limit)) => Err(limit),
        }
    }

    /// Tries every path of at most `allowance` moves that the estimates leave open.
    fn descend(
        &mut self,
        estimate: &E::State,
        history: automaton::State,
        allowance: usize,
    ) -> Result<(), Stop> {
        if E::moves(estimate) == 0 {
            return Err(Stop::Found);
        }
        self.budget.expand().map_err(Stop::Limit)?;
        let blank = self.board.blank();
        for (direction, cell) in self.moves.open(blank, history) {
            let slide = Slide::on(&self.board, direction, cell);
            let next = self.estimator.after(estimate, &self.board, slide);
            if E::moves(&next) < allowance {
                self.board.slide_from(cell);
                let history = self.automaton.after(history, direction);
                self.descend(&next, history, allowance - 1)
                    .inspect_err(|_| self.way_back.push(direction))?;
                self.board.slide_from(blank);
            }
        }
        Ok(())
    }
}
