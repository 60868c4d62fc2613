//! Moves the games of format versions 1 to 4 into `games/`.
//!
//! Then the last to be saved was `game.txt`, and the others were `windows/WINDOW.txt`. Each is
//! renamed and not rewritten, so neither a kill nor a full disk can lose or double it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{Folders, Notice, StoreError, files, game_file, last_played, lock::Lock};
use crate::game::GameId;

pub fn old_game(folders: &Folders) -> PathBuf {
    folders.data.join("game.txt")
}

/// Returns what the player should be told.
pub fn carry_games_over(folders: &Folders) -> Vec<Notice> {
    let latest = old_game(folders);
    let windows = folders.data.join("windows");
    if !latest.exists() && !windows.exists() {
        return Vec::new();
    }
    let _turn = Lock::on_folder(&folders.data);
    let mut games: Vec<PathBuf> = files::with_extension(&windows, "txt").collect();
    games.push(latest.clone());
    let mut notices: Vec<Notice> = games.iter().filter_map(|path| game_file::mend(path)).collect();
    for path in &games {
        if let Err(error) = carry_over(folders, path, &windows) {
            notices.push(Notice::GameUnreadable(error));
        }
    }
    for lock in files::with_extension(&windows, "lock").filter(|lock| !Lock::is_held(lock)) {
        let _ = files::remove(&lock);
    }
    // It stays if anything is left in it.
    let _ = fs::remove_dir(windows);
    notices
}

fn carry_over(folders: &Folders, path: &Path, windows: &Path) -> Result<(), StoreError> {
    let id = GameId(rand::random());
    let (Some(_), Some(window)) = (game_file::load(path, id), window_of(path)) else {
        return Ok(());
    };
    if Lock::is_held(&windows.join(format!("{window}.lock"))) {
        return Ok(());
    }
    let latest = old_game(folders);
    // A kill could leave a window's older save behind its latest.
    if path != latest && window_of(&latest) == Some(window) {
        return Ok(files::remove(path)?);
    }
    if path == latest {
        // Without it, the game is still in the menu.
        let _ = last_played::save(folders, id);
    }
    fs::create_dir_all(game_file::folder(folders))?;
    Ok(fs::rename(path, game_file::path(folders, id))?)
}

/// The run of the program that saved it, which is 0 before version 3.
fn window_of(path: &Path) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        #[serde(default)]
        window: u32,
    }
    let text = files::read_text(path).ok()??;
    let header: Header = serde_json::from_str(text.lines().next()?).ok()?;
    Some(header.window)
}
