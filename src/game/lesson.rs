//! The lessons: which boards each practises, and how far the player has come.

use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};

use crate::{
    deal::StableRng,
    puzzle::{Board, Direction, Goal, Puzzle, Size},
    search::{HumanMethod, Pattern, Step},
};

/// In the order that they are taught. Their names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Moving,
    Walking,
    RowEnd,
    Columns,
    Stuck,
    LastThree,
    Whole,
    Larger,
    /// Why half of all boards have no solution. It is read, and has no boards to practise.
    Parity,
}

/// A board, and how much of the method finishes it.
pub struct Exercise {
    pub puzzle: Puzzle,
    pub method: HumanMethod,
    stages: usize,
}

impl Exercise {
    pub fn is_finished(&self, board: &Board) -> bool {
        self.method.progress(board) >= self.stages
    }
}

impl Lesson {
    /// The boards to solve in each.
    pub const BOARDS: u8 = 3;

    pub fn usual_size(self) -> Size {
        if self == Self::Larger { Size::FIFTEEN } else { Size::CLASSIC }
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    /// A fresh board of just this case. Only whole boards may be of an unusual size. `number`
    /// counts the boards, so that a lesson with two cases takes them in turn.
    pub fn exercise(self, size: Size, number: usize, rng: &mut StableRng) -> Exercise {
        let goal = Goal::Last.board(size);
        let method = HumanMethod::new(&goal);
        // On a 3×3 the stages are 1, then 2 and 3, then 4 and 7, then the last three.
        let stages = match self {
            Self::Moving => 2..4,
            Self::Walking => 0..1,
            Self::RowEnd => 1..2,
            Self::Columns => 2..3,
            Self::Stuck => 1 + number % 2..2 + number % 2,
            Self::LastThree => 3..4,
            Self::Whole | Self::Larger | Self::Parity => 0..method.stages().len(),
        };
        let mut start = goal;
        loop {
            for _ in 0..goal.size().cells().pow(2) {
                let next = start.moved(Direction::ALL[rng.below(4)]);
                start = next.filter(|next| method.progress(next) >= stages.start).unwrap_or(start);
            }
            let steps = method.solution(start).take(stages.end).flat_map(|(_, steps)| steps);
            if method.progress(&start) == stages.start && self.suits(&Vec::from_iter(steps)) {
                let puzzle = Puzzle::solved(goal).starting_at(start);
                return Exercise { puzzle, method, stages: stages.end };
            }
        }
    }

    fn suits(self, steps: &[Step]) -> bool {
        let is_stuck = |step: &Step| matches!(step.pattern, Pattern::Free { .. });
        let lines_up = steps.iter().any(|step| matches!(step.pattern, Pattern::LineUp { .. }));
        match self {
            Self::Moving => (2..=3).contains(&steps.len()),
            Self::Walking => steps.len() >= 8,
            Self::RowEnd | Self::Columns => {
                matches!(steps[0].pattern, Pattern::ToCorner { .. })
                    && lines_up
                    && !steps.iter().any(is_stuck)
            }
            // Freeing takes this long only once the first is in the corner.
            Self::Stuck => steps.first_chunk::<5>().is_some_and(|first| first.iter().all(is_stuck)),
            Self::LastThree => steps.len() >= 4,
            Self::Whole | Self::Larger | Self::Parity => true,
        }
    }
}

/// The boards solved in each lesson, by its name. Names that are not known here are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LessonProgress(BTreeMap<String, u8>);

impl LessonProgress {
    pub fn solved(&self, lesson: Lesson) -> u8 {
        self.0.get(<&str>::from(lesson)).map_or(0, |&count| count.min(Lesson::BOARDS))
    }

    pub fn is_done(&self, lesson: Lesson) -> bool {
        self.solved(lesson) == Lesson::BOARDS
    }

    /// Progress is never lost: going through a lesson again takes nothing away.
    pub fn reach(&mut self, lesson: Lesson, solved: u8) {
        let count = self.0.entry(<&str>::from(lesson).to_owned()).or_default();
        *count = solved.max(*count);
    }
}
