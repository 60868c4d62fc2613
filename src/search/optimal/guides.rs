//! The guides that an estimate of moves gives.

use super::walk::Guide;
use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{Estimator, Manhattan, Metric, Slide, heuristic::with_parity, lower_bound_in},
};

/// Manhattan distance, with each tile's steps at their price.
pub struct Distances {
    manhattan: Manhattan,
    metric: Metric,
    /// The steps that a cost of 1 can buy.
    steps_for_one: usize,
    puzzle: Puzzle,
    at_start: usize,
}

impl Distances {
    pub fn new(puzzle: &Puzzle, metric: Metric) -> Self {
        let manhattan = Manhattan::new(puzzle.goal());
        let tiles = puzzle.start().tiles().iter().enumerate();
        let at_start = tiles
            .map(|(cell, &tile)| metric.price(tile, true) * manhattan.distance(tile, cell))
            .sum();
        let steps_for_one = metric.moves_for_one(puzzle.size());
        Self { manhattan, metric, steps_for_one, puzzle: *puzzle, at_start }
    }
}

impl Guide for Distances {
    type State = usize;

    fn lower_bound(&self) -> usize {
        lower_bound_in(self.metric, &self.puzzle)
    }

    fn start(&self, _: Direction, _: usize) -> usize {
        self.at_start
    }

    #[inline(always)]
    fn after(&self, sum: &usize, _: &Board, slide: Slide, allowance: usize) -> Option<usize> {
        let price = self.metric.price(slide.tile, true);
        let sum = sum + price * self.manhattan.distance(slide.tile, slide.to)
            - price * self.manhattan.distance(slide.tile, slide.from);
        // A run that is under way goes on for nothing.
        (sum < (allowance + 1) * self.steps_for_one).then_some(sum)
    }
}

/// An estimate of the moves left.
pub struct Estimated<'a, E: Estimator> {
    estimator: &'a E,
    at_start: E::State,
    lower_bound: usize,
}

impl<'a, E: Estimator> Estimated<'a, E> {
    pub fn new(puzzle: &Puzzle, estimator: &'a E) -> Self {
        let at_start = estimator.assess(puzzle.start());
        Self { estimator, at_start, lower_bound: with_parity(E::moves(&at_start), puzzle) }
    }
}

impl<E: Estimator + Sync> Guide for Estimated<'_, E> {
    type State = E::State;

    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    fn start(&self, _: Direction, _: usize) -> E::State {
        self.at_start
    }

    #[inline(always)]
    fn after(
        &self,
        state: &E::State,
        board: &Board,
        slide: Slide,
        allowance: usize,
    ) -> Option<E::State> {
        Some(self.estimator.after(state, board, slide)).filter(|next| E::moves(next) <= allowance)
    }
}
