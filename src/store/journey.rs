//! The best stars of each board of the journey: one line of JSON.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{Folders, Notice, StoreError, files, versions};
use crate::game::{Attempt, JourneyProgress, LessonProgress};

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
struct StoredJourney {
    version: u64,
    stars: JourneyProgress,
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("journey.json")
}

pub fn load(folders: &Folders, lessons: &LessonProgress) -> JourneyProgress {
    let stored = versions::read_to_change(&path(folders), VERSION, parse);
    let mut progress = stored.unwrap_or_default().stars;
    progress.credit_ladder(lessons);
    progress
}

/// The folder's lock should be held, since another window may be noting a win too.
pub fn note(folders: &Folders, game: &Attempt) -> Result<(), StoreError> {
    if game.journey_board().is_none() {
        return Ok(());
    }
    let mut stars = versions::read_to_change(&path(folders), VERSION, parse)?.stars;
    stars.note(game);
    let text = serde_json::to_string(&StoredJourney { version: VERSION, stars })
        .map_err(io::Error::from)?;
    Ok(files::replace_text(&path(folders), &(text + "\n"))?)
}

pub fn mend(folders: &Folders) -> Option<Notice> {
    versions::mend(&path(folders), VERSION, parse)
}

fn parse(text: &str) -> Option<StoredJourney> {
    serde_json::from_str(text).ok().filter(|stored: &StoredJourney| stored.version == VERSION)
}
