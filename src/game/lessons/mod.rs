//! The two courses, and the boards that teach them.

mod bookmark;
mod drill_lesson;
mod drill_lesson_run;
mod exercise;
mod lesson;
mod lesson_run;

pub use bookmark::{Bookmark, Entrance};
pub use drill_lesson::DrillLesson;
pub use drill_lesson_run::DrillLessonRun;
pub use exercise::{Exercise, Topic};
pub use lesson::{Lesson, LessonProgress};
pub use lesson_run::{LessonRun, Support, Turn};
