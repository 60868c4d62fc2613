//! How far the lessons have been followed, and which is open: one line of JSON.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{Folders, Notice, StoreError, files, lock::Lock, versions};
use crate::game::{Bookmark, Entrance, Lesson, LessonProgress};

/// Version 1 lacks only `open`.
const VERSION: u64 = 2;

#[derive(Default, Serialize, Deserialize)]
struct StoredLessons {
    version: u64,
    solved: LessonProgress,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<Open>,
}

/// In words, so that a lesson that is not known here does not spoil the file.
#[derive(Serialize, Deserialize)]
struct Open {
    lesson: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
    from: Entrance,
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("lessons.json")
}

pub fn load(folders: &Folders) -> LessonProgress {
    read(folders).unwrap_or_default().solved
}

pub fn load_bookmark(folders: &Folders) -> Option<Bookmark> {
    let open = read(folders)?.open?;
    Some(Bookmark {
        lesson: Lesson::named(&open.lesson)?,
        asked_size: open.size.map(|size| size.parse()).transpose().ok()?,
        entrance: open.from,
    })
}

pub fn save(folders: &Folders, lesson: Lesson, solved: u8) -> Result<(), StoreError> {
    change(folders, |line| line.solved.reach(lesson, solved))
}

pub fn save_bookmark(folders: &Folders, bookmark: Option<Bookmark>) -> Result<(), StoreError> {
    let open = bookmark.map(|bookmark| Open {
        lesson: <&str>::from(bookmark.lesson).to_owned(),
        size: bookmark.asked_size.map(|size| size.to_string().replace('×', "x")),
        from: bookmark.entrance,
    });
    change(folders, |line| line.open = open)
}

pub fn mend(folders: &Folders) -> Option<Notice> {
    versions::mend(&path(folders), VERSION, line_in)
}

fn read(folders: &Folders) -> Option<StoredLessons> {
    line_in(&files::read_text(&path(folders)).ok()??)
}

/// Changes what is there, which another ninefold may have added to since it was loaded.
fn change(folders: &Folders, change: impl FnOnce(&mut StoredLessons)) -> Result<(), StoreError> {
    let _turn = Lock::on_folder(&folders.data)?;
    let mut line: StoredLessons = versions::read_to_change(&path(folders), VERSION, line_in)?;
    line.version = VERSION;
    change(&mut line);
    let text = serde_json::to_string(&line).map_err(io::Error::from)?;
    Ok(files::replace_text(&path(folders), &(text + "\n"))?)
}

fn line_in(text: &str) -> Option<StoredLessons> {
    let line: StoredLessons = serde_json::from_str(text).ok()?;
    (1..=VERSION).contains(&line.version).then_some(line)
}
