use super::{Folders, Notice, lessons, settings, training};
use crate::{
    game::{Bookmark, Drill, Lesson, Outcome},
    settings::Settings,
};

/// A change to the player's progress or settings.
#[derive(Debug)]
pub enum Update {
    /// So many boards of the lesson are solved.
    Lesson(Lesson, u8),
    /// The lesson that is open, if any is.
    Bookmark(Option<Bookmark>),
    Drill(Box<Drill>, Outcome),
    Settings {
        before: Settings,
        after: Settings,
    },
}

impl Update {
    pub(super) fn write(&self, folders: &Folders) -> Result<(), Notice> {
        match self {
            &Self::Lesson(lesson, solved) => {
                lessons::save(folders, lesson, solved).map_err(Notice::LessonNotSaved)
            }
            &Self::Bookmark(bookmark) => {
                lessons::save_bookmark(folders, bookmark).map_err(Notice::LessonNotSaved)
            }
            Self::Drill(drill, outcome) => {
                training::save(folders, drill, *outcome).map_err(Notice::DrillNotSaved)
            }
            Self::Settings { before, after } => {
                settings::change(folders, before, after).map_err(Notice::SettingsNotSaved)
            }
        }
    }
}
