//! The way that a person solves: a line at a time, with a few patterns that can be remembered.
//!
//! The next move depends on the board alone, and never on the moves that led to it. So the method
//! starts anywhere, follows a player who goes another way, and has no old plan to go back on.

mod patterns;
mod stages;
mod walking;

pub use patterns::{Pattern, Step, Trap};
pub use stages::MethodStage;

use crate::{
    puzzle::{Board, Puzzle},
    search::Route,
};

/// The method for one goal. The boards that it is asked about must be able to reach that goal.
#[derive(Clone, Debug)]
pub struct HumanMethod {
    stages: Vec<MethodStage>,
}

impl HumanMethod {
    pub fn new(goal: &Board) -> Self {
        Self { stages: stages::toward(goal) }
    }

    pub fn stages(&self) -> &[MethodStage] {
        &self.stages
    }

    /// How many stages are finished before the first that is not.
    pub fn progress(&self, board: &Board) -> usize {
        self.stages.iter().take_while(|stage| stage.is_finished(board)).count()
    }

    /// The next move and its reason, unless the board is solved.
    pub fn step(&self, board: &Board) -> Option<Step> {
        Some(self.stages.get(self.progress(board))?.step(board))
    }

    /// The steps of each stage, from `board` to the goal.
    pub fn solution(&self, mut board: Board) -> impl Iterator<Item = (&MethodStage, Vec<Step>)> {
        self.stages.iter().map(move |stage| (stage, stage.finish(&mut board)))
    }
}

/// The method's route. The puzzle must be solvable.
pub fn human_route(puzzle: &Puzzle) -> Route {
    let method = HumanMethod::new(puzzle.goal());
    method.solution(*puzzle.start()).flat_map(|(_, steps)| steps).map(Step::direction).collect()
}
