//! The two courses, and the boards that teach them.

mod ascent;
mod bookmark;
mod exercise;
mod lesson;
mod rung;
mod sitting;

pub use ascent::Ascent;
pub use bookmark::{Bookmark, Entrance};
pub use exercise::{Exercise, Topic};
pub use lesson::{Lesson, LessonProgress};
pub use rung::Rung;
pub use sitting::{Sitting, Support, Turn};
