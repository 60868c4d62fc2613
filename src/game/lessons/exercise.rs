//! The boards of the lessons, each dealt to show one thing.

use std::ops::Range;

use crate::{
    deal::StableRng,
    puzzle::{Board, Direction, Goal, Puzzle, Size},
    search::{HumanMethod, Pattern, Step, Trap},
};

/// What a board is about. Each has its own words and its own demonstration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Moving,
    Walking,
    RowEnd,
    Columns,
    Stuck(Trap),
    LastThree,
    Whole,
    /// The top row of a 4×4.
    LongRow,
    /// The last two rows of a 4×4.
    LongColumns,
    WholeFifteen,
    /// A whole board, of a size that the player asked for.
    AnySize(Size),
}

/// A board, and how much of the method finishes it.
pub struct Exercise {
    pub topic: Topic,
    pub puzzle: Puzzle,
    pub method: HumanMethod,
    stages: usize,
}

impl Exercise {
    pub fn deal(topic: Topic, rng: &mut StableRng) -> Self {
        let goal = Goal::Last.board(topic.size());
        let method = HumanMethod::new(&goal);
        let stages = topic.stages().unwrap_or(0..method.stages().len());
        let mut start = goal;
        loop {
            for _ in 0..goal.size().cells().pow(2) {
                let next = start.moved(Direction::ALL[rng.below(4)]);
                start = next.filter(|next| method.progress(next) >= stages.start).unwrap_or(start);
            }
            let steps = method.solution(start).take(stages.end).flat_map(|(_, steps)| steps);
            if method.progress(&start) == stages.start && topic.suits(&steps.collect::<Vec<_>>()) {
                let puzzle = Puzzle::solved(goal).starting_at(start);
                return Self { topic, puzzle, method, stages: stages.end };
            }
        }
    }

    pub fn is_finished(&self, board: &Board) -> bool {
        self.method.progress(board) >= self.stages
    }
}

impl Topic {
    pub fn is_whole_board(self) -> bool {
        self.stages().is_none()
    }

    pub fn size(self) -> Size {
        match self {
            Self::LongRow | Self::LongColumns | Self::WholeFifteen => Size::FIFTEEN,
            Self::AnySize(size) => size,
            _ => Size::CLASSIC,
        }
    }

    /// The stages of the method that it practises, unless that is all of them.
    fn stages(self) -> Option<Range<usize>> {
        // On a 3×3 they are 1, then 2 and 3, then 4 and 7, then the last three. A 4×4 has three
        // to each of its top two rows, and three more.
        match self {
            Self::Moving => Some(2..4),
            Self::Walking => Some(0..1),
            Self::RowEnd | Self::Stuck(Trap::Swapped | Trap::GapBehind) => Some(1..2),
            Self::Columns | Self::Stuck(Trap::FirstAtHome) => Some(2..3),
            Self::LastThree => Some(3..4),
            Self::LongRow => Some(0..3),
            Self::LongColumns => Some(6..9),
            Self::Whole | Self::WholeFifteen | Self::AnySize(_) => None,
        }
    }

    fn suits(self, steps: &[Step]) -> bool {
        let is_stuck = steps.iter().any(|step| matches!(step.pattern, Pattern::Free { .. }));
        let lines_up = steps.iter().any(|step| matches!(step.pattern, Pattern::LineUp { .. }));
        match self {
            Self::Moving => (2..=3).contains(&steps.len()),
            Self::Walking => steps.len() >= 8,
            Self::RowEnd | Self::Columns => {
                matches!(steps[0].pattern, Pattern::ToCorner { .. }) && lines_up && !is_stuck
            }
            Self::Stuck(wanted) => {
                matches!(steps[0].pattern, Pattern::Free { trap, .. } if trap == wanted)
            }
            Self::LastThree => steps.len() >= 4,
            Self::LongRow | Self::LongColumns => lines_up && !is_stuck,
            Self::Whole | Self::WholeFifteen | Self::AnySize(_) => true,
        }
    }
}
