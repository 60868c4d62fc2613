//! Which game was played last, finished or not: one line of JSON.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{Folders, StoreError, files, game_file};
use crate::game::GameId;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredId {
    version: u64,
    game: String,
}

pub fn path(folders: &Folders) -> PathBuf {
    game_file::folder(folders).join("last-played.json")
}

/// If it cannot be read, no game is lost: they are all in the menu.
pub fn load(folders: &Folders) -> Option<GameId> {
    let line: StoredId = serde_json::from_str(&files::read_text(&path(folders)).ok()??).ok()?;
    line.game.parse().ok()
}

pub fn save(folders: &Folders, id: GameId) -> Result<(), StoreError> {
    let line = StoredId { version: VERSION, game: id.to_string() };
    let text = serde_json::to_string(&line).map_err(io::Error::from)?;
    Ok(files::replace_text(&path(folders), &(text + "\n"))?)
}
