//! How far the lessons have been followed: one line of JSON.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{Folders, StoreError, files, versions::is_newer};
use crate::game::{Lesson, LessonProgress};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    solved: LessonProgress,
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("lessons.json")
}

/// Trouble with the file is dealt with when there is something to save.
pub fn load(folders: &Folders) -> LessonProgress {
    let text = files::read_text(&path(folders)).ok().flatten();
    text.and_then(|text| progress_in(&text)).unwrap_or_default()
}

/// Adds to what is there, which another ninefold may have added to since it was loaded.
pub fn save(folders: &Folders, lesson: Lesson, solved: u8) -> Result<(), StoreError> {
    let mut progress = match files::read_text(&path(folders))? {
        Some(text) if is_newer(&text, VERSION) => return Err(StoreError::Newer),
        Some(text) => match progress_in(&text) {
            Some(progress) => progress,
            None => files::set_aside(&path(folders)).map(|_| LessonProgress::default())?,
        },
        None => LessonProgress::default(),
    };
    progress.reach(lesson, solved);
    let line = Line { version: VERSION, solved: progress };
    let text = serde_json::to_string(&line).map_err(io::Error::from)?;
    Ok(files::replace_text(&path(folders), &(text + "\n"))?)
}

fn progress_in(text: &str) -> Option<LessonProgress> {
    let Line { version, solved } = serde_json::from_str(text).ok()?;
    (version == VERSION).then_some(solved)
}
