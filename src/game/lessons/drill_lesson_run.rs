//! One run of a lesson of the second course: which boards count.

use crate::game::{DrillLesson, DrillTry, Lesson, LessonProgress};

pub struct DrillLessonRun {
    pub drill_lesson: DrillLesson,
    /// The boards solved before the one on show.
    before: u8,
    has_counted: bool,
    /// The boards dealt in this run. The first is a demonstration.
    dealt: usize,
}

impl DrillLessonRun {
    /// A lesson that was left half done goes on, and one that was finished starts over.
    pub fn new(drill_lesson: DrillLesson, progress: &LessonProgress) -> Self {
        let lesson = Lesson::Fewer(drill_lesson);
        Self {
            drill_lesson,
            before: progress.solved(lesson) % Lesson::BOARDS,
            has_counted: false,
            dealt: 0,
        }
    }

    pub fn lesson(&self) -> Lesson {
        Lesson::Fewer(self.drill_lesson)
    }

    /// Of the board on show, from 1.
    pub fn board_number(&self) -> u8 {
        self.before + 1
    }

    pub fn is_demonstration(&self) -> bool {
        self.dealt <= 1
    }

    pub fn has_counted(&self) -> bool {
        self.has_counted
    }

    pub fn solved(&self) -> u8 {
        self.before + u8::from(self.has_counted)
    }

    pub fn is_done(&self) -> bool {
        self.solved() == Lesson::BOARDS
    }

    /// Unlike training, a lesson allows any number of tries.
    pub fn follow(&mut self, current: &DrillTry) {
        self.has_counted |= current.is_at_par() && !current.is_helped() && !self.is_demonstration();
    }

    pub fn begin_board(&mut self) {
        self.before = self.solved();
        self.has_counted = false;
        self.dealt += 1;
    }
}
