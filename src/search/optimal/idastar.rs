//! The IDA* behind a hint. `classic/idastar.rs` is the same search as a textbook has it.
//!
//! An estimate never overstates the moves left. So the search tries, depth first, every path whose
//! moves so far plus its estimate are within a bound. If none reaches the goal, no route is that
//! short, and the bound rises. The first route found is therefore a shortest one.
//!
//! To be quick it moves one board to and fro, and skips a sequence of moves if another, no longer,
//! reaches the same board.
//!
//! A 3×3's hint calls [`shortest_route`]. On a larger board, `search/anytime.rs` runs this search a
//! bound at a time, between beam searches.

use std::num::NonZeroUsize;

use super::{Lookahead, exact_search::ExactSearch, subtree::Subtree};
use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{
        Limit, Options, Patterns, Route, automaton,
        automaton::Automaton,
        budget::Budget,
        heuristic::{Estimator, Slide, with_parity},
        moves::OpenMoves,
    },
};

/// The puzzle must be solvable, with at most 16 cells. `building` is told the percentage built of
/// the estimate's tables.
pub fn shortest_route(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    building: &mut dyn FnMut(u8),
) -> Result<Route, Limit> {
    let estimator = Patterns::wait(puzzle.goal(), options, budget, building)?;
    IdaStar::new(puzzle, &estimator, options.threads).cheapest(budget)
}

/// The search as a whole. [`ExactSearch::cheapest`] has it try one bound after another.
pub struct IdaStar<'a, E: Estimator> {
    first_bound: usize,
    pub(super) root: Subtree<E>,
    pub(super) moves: OpenMoves,
    pub(super) estimator: &'a E,
    pub(super) threads: NonZeroUsize,
    /// The boards that the last bound took. The next takes several times as many.
    last_effort: u64,
}

/// Past these efforts, starting threads and building the larger automaton pay for themselves.
const WORTH_THREADS: u64 = 2_000;
const WORTH_PRUNING: u64 = 10_000;

impl<'a, E: Lookahead> IdaStar<'a, E> {
    pub fn new(puzzle: &Puzzle, estimator: &'a E, threads: NonZeroUsize) -> Self {
        let root = Subtree::root(puzzle.start(), estimator);
        let first_bound = with_parity(E::moves(&root.estimate), puzzle);
        let moves = OpenMoves::on(puzzle.size());
        Self { first_bound, root, moves, estimator, threads, last_effort: 0 }
    }
}

impl<E: Lookahead> ExactSearch for IdaStar<'_, E> {
    fn first_bound(&self) -> usize {
        self.first_bound
    }

    /// The blank changes colour on a chessboard at each move, so all routes are even or all are odd.
    fn cost_step(&self) -> usize {
        2
    }

    fn route_within(&mut self, bound: usize, budget: &mut Budget) -> Result<Option<Route>, Limit> {
        let automaton: &Automaton =
            if self.last_effort < WORTH_PRUNING { &automaton::QUICK } else { &automaton::THOROUGH };
        let before = budget.expanded();
        budget.hold(bound * size_of::<(E::State, Direction)>())?;
        let outcome = if self.threads.get() > 1 && self.last_effort > WORTH_THREADS {
            self.share(bound, automaton, budget)
        } else {
            BoundedSearch::new(self, automaton, budget).explore(&self.root, bound)
        };
        self.last_effort = self.last_effort.max(budget.expanded() - before);
        outcome
    }
}

/// Either ends the search, so both leave the recursion by `?`.
enum Stop {
    Found,
    Limit(Limit),
}

/// One thread's depth-first search, which moves one board to and fro.
pub(super) struct BoundedSearch<'a, 'm, E> {
    estimator: &'a E,
    /// Knows which sequences of moves to skip.
    automaton: &'a Automaton,
    budget: &'a mut Budget<'m>,
    moves: &'a OpenMoves,
    board: Board,
    /// The route found, last move first.
    way_back: Route,
}

impl<'a, 'm, E: Lookahead> BoundedSearch<'a, 'm, E> {
    pub(super) fn new(
        search: &'a IdaStar<'a, E>,
        automaton: &'a Automaton,
        budget: &'a mut Budget<'m>,
    ) -> Self {
        let IdaStar { estimator, moves, root, .. } = search;
        Self { estimator, automaton, budget, moves, board: root.board, way_back: Route::new() }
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
            // This is g + h ≤ bound: the allowance is the bound less g, and this move takes one of it.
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

    /// A route through the subtree that is within the bound, if there is one.
    pub(super) fn explore(
        &mut self,
        subtree: &Subtree<E>,
        bound: usize,
    ) -> Result<Option<Route>, Limit> {
        let allowance = bound - subtree.path.len();
        // With large tables, `batched.rs` finds a route's first moves. On a 3×3 the lead is empty.
        let lead = self.estimator.first_moves(subtree, allowance, self.automaton, self.budget)?;
        let Some(lead) = lead else { return Ok(None) };
        let subtree = subtree.after(&lead, self.estimator, self.automaton);
        self.board = subtree.board;
        match self.descend(&subtree.estimate, subtree.history, allowance - lead.len()) {
            Ok(()) => Ok(None),
            Err(Stop::Found) => {
                Ok(Some(subtree.path.into_iter().chain(self.way_back.drain(..).rev()).collect()))
            }
            Err(Stop::Limit(limit)) => Err(limit),
        }
    }
}
