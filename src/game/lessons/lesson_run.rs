//! One run of a lesson: which board comes next, which boards count, and how the guide fades.

use crate::{
    deal::StableRng,
    game::{Exercise, Guidance, Lesson, LessonProgress, Timeline, Topic},
    puzzle::{Direction, Puzzle, Size},
    search::Pattern,
};

/// The smallest cases have few boards, so one may come again, but not within this many.
const RECENT_BOARDS: usize = 3;

pub struct LessonRun {
    lesson: Lesson,
    /// If whole boards of one size were asked for, in place of the lesson's own.
    asked_size: Option<Size>,
    exercise: Exercise,
    timeline: Timeline,
    turn: Turn,
    earlier: Vec<Puzzle>,
    /// The boards that have counted since the lesson was begun.
    solved: u8,
    /// Whether the board on show is one of them, so that it does not count twice.
    has_counted: bool,
    support: Support,
}

/// Who has made the moves on this board. Neither undoing nor starting again changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The board that opens a topic. It does not count.
    Demonstration,
    Unaided,
    /// The player, with a hint. It counts, but the guide does not fade after it.
    Hinted,
    /// A move was made for the player, so it does not count.
    Shown,
}

/// How much of the guide is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Words,
    Marks,
    None,
}

impl LessonRun {
    /// A lesson that was left half done goes on, and one that was finished starts over.
    pub fn new(
        lesson: Lesson,
        asked_size: Option<Size>,
        progress: &LessonProgress,
        rng: &mut StableRng,
    ) -> Self {
        let solved = progress.solved(lesson) % Lesson::BOARDS;
        let exercise = Exercise::deal(topic_of(lesson, asked_size, solved), rng);
        Self {
            lesson,
            asked_size,
            timeline: Timeline::new(exercise.puzzle),
            exercise,
            turn: Turn::Demonstration,
            earlier: Vec::new(),
            solved,
            has_counted: false,
            support: Support::Words,
        }
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn has_counted(&self) -> bool {
        self.has_counted
    }

    pub fn solved(&self) -> u8 {
        self.solved
    }

    pub fn is_demonstration(&self) -> bool {
        self.turn == Turn::Demonstration
    }

    pub fn is_board_done(&self) -> bool {
        self.exercise.is_finished(self.timeline.board())
    }

    pub fn is_lesson_done(&self) -> bool {
        self.solved >= Lesson::BOARDS
    }

    /// `None` once the board is done.
    pub fn guidance(&self) -> Option<Guidance<'_>> {
        Guidance::of(&self.exercise.method, &self.timeline).filter(|_| !self.is_board_done())
    }

    /// The words come back for trouble that has not been taught yet.
    pub fn support(&self) -> Support {
        let pattern = self.guidance().map(|guidance| guidance.step.pattern);
        let is_untaught =
            matches!(pattern, Some(Pattern::Free { .. })) && self.lesson < Lesson::Stuck;
        if is_untaught { Support::Words } else { self.support }
    }

    pub fn toggle_guide(&mut self) {
        self.support = if self.support == Support::Words { Support::None } else { Support::Words };
    }

    /// The next board. A new topic opens with a demonstration, and brings the words back.
    pub fn deal(&mut self, rng: &mut StableRng) {
        if self.is_board_done() && self.turn == Turn::Unaided {
            self.support =
                if self.support == Support::Words { Support::Marks } else { Support::None };
        }
        let topic = topic_of(self.lesson, self.asked_size, self.solved);
        if topic != self.exercise.topic && !self.is_lesson_done() {
            self.turn = Turn::Demonstration;
            self.support = Support::Words;
        } else {
            self.turn = Turn::Unaided;
        }
        self.has_counted = false;
        self.earlier.push(self.exercise.puzzle);
        let recent = &self.earlier[self.earlier.len().saturating_sub(RECENT_BOARDS)..];
        while recent.contains(&self.exercise.puzzle) {
            self.exercise = Exercise::deal(topic, rng);
        }
        self.restart();
    }

    pub fn restart(&mut self) {
        self.timeline = Timeline::new(self.exercise.puzzle);
    }

    pub fn take_hint(&mut self) {
        if self.turn == Turn::Unaided {
            self.turn = Turn::Hinted;
        }
    }

    /// A move of the player's own.
    pub fn play(&mut self, direction: Direction) {
        self.change(|timeline| timeline.play(direction, None));
    }

    pub fn undo(&mut self) {
        self.change(Timeline::undo);
    }

    /// Makes the method's next move for the player.
    pub fn show_move(&mut self) {
        let Some(Guidance { step, .. }) = self.guidance() else { return };
        if !self.is_demonstration() && !self.has_counted {
            self.turn = Turn::Shown;
        }
        self.play(step.direction());
    }

    fn change(&mut self, change: impl FnOnce(&mut Timeline) -> Option<Direction>) {
        if self.is_board_done() {
            return;
        }
        change(&mut self.timeline);
        let counts = !self.has_counted && matches!(self.turn, Turn::Unaided | Turn::Hinted);
        if counts && self.is_board_done() {
            self.has_counted = true;
            self.solved = self.solved.saturating_add(1);
        }
    }
}

fn topic_of(lesson: Lesson, asked_size: Option<Size>, solved: u8) -> Topic {
    match asked_size {
        None => lesson.topic(solved),
        Some(Size::CLASSIC) => Topic::Whole,
        Some(size) => Topic::AnySize(size),
    }
}
