//! IDA* in any metric. It meets a bound's routes in the alphabetical order of their letters.
//!
//! It moves one board to and fro and remembers one path, however many routes there are.

use std::{
    iter::StepBy,
    ops::{ControlFlow, RangeFrom},
};

use super::{
    every_route::{EveryRoute, Visitor},
    exact_search::ExactSearch,
};
use crate::{
    puzzle::{
        Board,
        Direction::{self, Down, Left, Right, Up},
        Puzzle,
    },
    search::{Budget, Limit, Metric, Route, Slide, moves::OpenMoves},
};

pub const ALPHABETICAL: [Direction; 4] = [Down, Left, Right, Up];

/// What keeps a walk from one start on the way to its goal.
pub trait Guide: Sync {
    type State: Copy;

    /// No route costs less. Unless it counts runs, it has the parity of every route's cost.
    fn lower_bound(&self) -> usize;

    /// The state at the start, for the routes of this cost that set off this way.
    fn start(&self, direction: Direction, cost: usize) -> Self::State;

    /// The state once `slide` is made on `board`, or `None` if the rest must cost over `allowance`.
    fn after(
        &self,
        state: &Self::State,
        board: &Board,
        slide: Slide,
        allowance: usize,
    ) -> Option<Self::State>;
}

pub struct Walk<G> {
    guide: G,
    puzzle: Puzzle,
    metric: Metric,
    moves: OpenMoves,
    first_bound: usize,
}

enum Stop {
    Enough,
    Limit(Limit),
}

/// Where a walk has got to.
struct Trip<'a, 'b, 'v> {
    board: Board,
    path: Route,
    /// The moves that it must begin with.
    opening: &'a [Direction],
    budget: &'a mut Budget<'b>,
    visit: &'a mut Visitor<'v>,
}

impl<G: Guide> Walk<G> {
    pub fn new(puzzle: &Puzzle, metric: Metric, guide: G) -> Self {
        let moves = OpenMoves::on(puzzle.size());
        Self { first_bound: guide.lower_bound(), guide, puzzle: *puzzle, metric, moves }
    }

    /// It is known that no route costs less.
    pub fn with_first_bound(self, first_bound: usize) -> Self {
        Self { first_bound, ..self }
    }

    fn set_off(&self, trip: &mut Trip, cost: usize) -> Result<(), Stop> {
        if cost == 0 {
            return self.arrive(trip);
        }
        for direction in ALPHABETICAL {
            let state = self.guide.start(direction, cost);
            self.step(trip, &state, direction, true, cost)?;
        }
        Ok(())
    }

    /// Tries every way on from the last move that costs at most `allowance`.
    fn descend(
        &self,
        trip: &mut Trip,
        state: &G::State,
        last: Direction,
        allowance: usize,
    ) -> Result<(), Stop> {
        if allowance == 0 {
            self.arrive(trip)?;
        }
        trip.budget.expand().map_err(Stop::Limit)?;
        for direction in ALPHABETICAL {
            if direction != last.opposite() {
                self.step(trip, state, direction, direction != last, allowance)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn step(
        &self,
        trip: &mut Trip,
        state: &G::State,
        direction: Direction,
        is_turn: bool,
        allowance: usize,
    ) -> Result<(), Stop> {
        if trip.opening.get(trip.path.len()).is_some_and(|&wanted| wanted != direction) {
            return Ok(());
        }
        let blank = trip.board.blank();
        let Some(cell) = self.moves.neighbour(blank, direction) else { return Ok(()) };
        let slide = Slide::on(&trip.board, direction, cell);
        if let Some(allowance) = allowance.checked_sub(self.metric.price(slide.tile, is_turn))
            && let Some(next) = self.guide.after(state, &trip.board, slide, allowance)
        {
            trip.board.slide_from(cell);
            trip.path.push(direction);
            self.descend(trip, &next, direction, allowance)?;
            trip.path.pop();
            trip.board.slide_from(blank);
        }
        Ok(())
    }

    fn arrive(&self, trip: &mut Trip) -> Result<(), Stop> {
        if trip.board == *self.puzzle.goal() && (trip.visit)(&trip.path, trip.budget).is_break() {
            return Err(Stop::Enough);
        }
        Ok(())
    }
}

impl<G: Guide> EveryRoute for Walk<G> {
    fn costs(&self) -> StepBy<RangeFrom<usize>> {
        (self.first_bound..).step_by(self.cost_step())
    }

    fn each_route(
        &self,
        cost: usize,
        opening: &[Direction],
        budget: &mut Budget,
        visit: &mut Visitor,
    ) -> Result<(), Limit> {
        let board = *self.puzzle.start();
        let trip = &mut Trip { board, path: Route::with_capacity(32), opening, budget, visit };
        match self.set_off(trip, cost) {
            Ok(()) | Err(Stop::Enough) => Ok(()),
            Err(Stop::Limit(limit)) => Err(limit),
        }
    }
}

impl<G: Guide> ExactSearch for Walk<G> {
    fn first_bound(&self) -> usize {
        self.first_bound
    }

    fn route_within(&mut self, bound: usize, budget: &mut Budget) -> Result<Option<Route>, Limit> {
        let mut found = None;
        self.each_route(bound, &[], budget, &mut |route, _| {
            found = Some(route.to_vec());
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    fn cost_step(&self) -> usize {
        if self.metric == Metric::Runs { 1 } else { 2 }
    }
}
