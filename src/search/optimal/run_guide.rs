//! Guides a walk by the tables of runs.

use super::walk::Guide;
use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{
        Budget, Limit, Options, Slide,
        heuristic::runs::{Ending, Estimates},
    },
};

/// Sideways, and then vertical.
const AXES: [bool; 2] = [false, true];

/// Runs take turns between the axes, so a route's first run and its cost tell the axis of its last.
pub struct RunGuide {
    /// By the last run's axis.
    endings: [Ending; 2],
    /// By that, and then the first's.
    at_start: [[Estimates; 2]; 2],
    is_solved: bool,
}

impl RunGuide {
    /// The puzzle must be solvable, with at most 16 cells. `building` is told the percentage built.
    pub fn wait(
        puzzle: &Puzzle,
        options: &Options,
        budget: &Budget,
        building: &mut dyn FnMut(u8),
    ) -> Result<Self, Limit> {
        let goal = puzzle.goal();
        let [sideways, vertical] =
            AXES.map(|last| Ending::request(goal, last, options.table_folder.as_deref()));
        let endings = [
            Ending::new(sideways.wait(budget, building)?, goal, false),
            Ending::new(vertical.wait(budget, building)?, goal, true),
        ];
        let assess = |ending: &Ending| AXES.map(|first| ending.assess(puzzle.start(), first));
        let at_start = endings.each_ref().map(assess);
        Ok(Self { endings, at_start, is_solved: puzzle.start() == goal })
    }

    /// For the routes of this cost whose first run is vertical, or is not.
    pub(super) fn ending(&self, is_vertical: bool, cost: usize) -> (&Ending, Estimates) {
        let (last, estimates) = self.first_state(is_vertical, cost);
        (&self.endings[last], estimates)
    }

    fn first_state(&self, is_vertical: bool, cost: usize) -> (usize, Estimates) {
        let first = usize::from(is_vertical);
        let last = (first + cost - 1) % 2;
        (last, self.at_start[last][first])
    }
}

impl Guide for RunGuide {
    /// With the number of its ending.
    type State = (usize, Estimates);

    fn lower_bound(&self) -> usize {
        let turns = self.at_start.as_flattened().iter().map(Estimates::turns).min();
        if self.is_solved { 0 } else { 1 + turns.unwrap_or(0) }
    }

    fn start(&self, direction: Direction, cost: usize) -> Self::State {
        self.first_state(direction.is_vertical(), cost)
    }

    fn after(
        &self,
        &(last, ref before): &Self::State,
        _: &Board,
        slide: Slide,
        allowance: usize,
    ) -> Option<Self::State> {
        let after = self.endings[last].after(before, slide.to, slide.is_vertical);
        (after.turns() <= allowance).then_some((last, after))
    }
}
