//! Each window's saved game. The last to be saved is `game.txt`, and those that it displaced wait in
//! `windows/`. While a window is open it holds a lock there, which even a kill lets go of.

use std::{cmp::Reverse, fs, path::PathBuf};

use super::{
    Folders, Notice, StoreError, files, helped,
    lock::Lock,
    records,
    saved_game::{self, GameFile, Owner},
};
use crate::{
    game::{Attempt, DealId, Past, Place, Record, SavedGame, Store, WindowId},
    picture::Source,
};

/// One window's way to the games on disk.
pub struct WindowStore {
    folders: Folders,
    window: WindowId,
    /// It is saved with the game.
    pub picture: Option<Source>,
    /// Held while this window has a saved game.
    lock: Option<Lock>,
    helped: helped::Cache,
}

pub fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("windows")
}

fn file_of(folders: &Folders, WindowId(id): WindowId, extension: &str) -> PathBuf {
    folder(folders).join(format!("{id}.{extension}"))
}

pub fn past(folders: &Folders) -> Past {
    Past { games: saved_games(folders), helped: helped::load(folders) }
}

/// Sets damaged games aside, and returns what the player should be told.
pub fn mend(folders: &Folders) -> Vec<Notice> {
    game_files(folders).iter().filter_map(|(path, _)| saved_game::mend(path)).collect()
}

/// The one that a window's game was being played with.
pub fn picture(folders: &Folders, window: WindowId) -> Option<Source> {
    game_of(folders, window)?.picture
}

fn game_of(folders: &Folders, window: WindowId) -> Option<GameFile> {
    let paths = [saved_game::path(folders), file_of(folders, window, "txt")];
    paths.iter().filter_map(|path| saved_game::load(path)).find(|game| game.window == window)
}

/// The latest first.
fn game_files(folders: &Folders) -> Vec<(PathBuf, Place)> {
    let entries = fs::read_dir(folder(folders)).into_iter().flatten().flatten();
    let mut displaced = Vec::from_iter(entries.map(|entry| entry.path()));
    displaced.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    displaced
        .sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    let mut places = vec![(saved_game::path(folders), Place::Latest)];
    places.extend(displaced.into_iter().map(|path| (path, Place::Displaced)));
    places
}

fn saved_games(folders: &Folders) -> Vec<SavedGame> {
    let mut games: Vec<SavedGame> = Vec::new();
    for (path, place) in game_files(folders) {
        // A kill can leave a window's older save behind its latest.
        if let Some(GameFile { window, attempt, .. }) = saved_game::load(&path)
            && games.iter().all(|game| game.window != window)
        {
            let place = if is_open(folders, window) { Place::Open } else { place };
            games.push(SavedGame { window, place, attempt });
        }
    }
    games
}

fn is_open(folders: &Folders, window: WindowId) -> bool {
    Lock::is_held(&file_of(folders, window, "lock"))
}

impl WindowStore {
    pub fn new(folders: Folders, window: WindowId) -> Self {
        Self { folders, window, picture: None, lock: None, helped: helped::Cache::default() }
    }

    fn hold_lock(&mut self) -> Result<(), StoreError> {
        if self.lock.is_none() {
            fs::create_dir_all(folder(&self.folders))?;
            self.lock = Some(Lock::create(&file_of(&self.folders, self.window, "lock"))?);
        }
        Ok(())
    }

    fn write_game(&mut self, game: &Attempt) -> Result<(), StoreError> {
        let path = saved_game::path(&self.folders);
        let _turn = Lock::on_folder(&self.folders.data);
        let owner = saved_game::owner(&path)?;
        self.hold_lock()?;
        match owner {
            Owner::Unknown => _ = files::set_aside(&path)?,
            Owner::Window(other) if other != self.window => {
                files::copy(&path, &file_of(&self.folders, other, "txt"))?;
            }
            Owner::Window(_) | Owner::NoFile => {}
        }
        let picture = self.picture.clone();
        saved_game::write(
            &path,
            &GameFile { window: self.window, attempt: game.clone(), picture },
        )?;
        Ok(files::remove(&file_of(&self.folders, self.window, "txt"))?)
    }

    fn remove_game(&mut self, window: WindowId) -> Result<(), StoreError> {
        let path = saved_game::path(&self.folders);
        let _turn = Lock::on_folder(&self.folders.data);
        if window == self.window {
            self.lock = None;
        }
        files::remove(&file_of(&self.folders, window, "txt"))?;
        if matches!(saved_game::owner(&path), Ok(Owner::Window(owner)) if owner == window) {
            files::remove(&path)?;
        }
        Ok(files::remove(&file_of(&self.folders, window, "lock"))?)
    }
}

impl Store for WindowStore {
    type Error = Notice;

    fn window(&self) -> WindowId {
        self.window
    }

    fn saved_games(&self) -> Vec<SavedGame> {
        saved_games(&self.folders)
    }

    fn is_helped(&mut self, deal: DealId) -> bool {
        self.helped.contains(&self.folders, deal)
    }

    fn save(&mut self, game: &Attempt) -> Result<(), Notice> {
        self.write_game(game).map_err(Notice::GameNotSaved)
    }

    fn release(&mut self) -> Result<(), Notice> {
        let Some(game) = game_of(&self.folders, self.window) else { return Ok(()) };
        let window = WindowId(rand::random());
        let path = file_of(&self.folders, window, "txt");
        saved_game::write(&path, &GameFile { window, ..game }).map_err(Notice::GameNotSaved)
    }

    fn forget(&mut self, window: WindowId) -> Result<(), Notice> {
        self.remove_game(window).map_err(Notice::GameNotSaved)
    }

    fn add_record(&mut self, record: &Record) -> Result<(), Notice> {
        records::append(&self.folders, record).map_err(Notice::RecordNotSaved)
    }

    fn mark_helped(&mut self, deal: DealId) -> Result<(), Notice> {
        helped::append(&self.folders, deal).map_err(Notice::HelpNotSaved)
    }
}
