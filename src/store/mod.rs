//! All that is kept on disk. docs/files.md gives the formats.

mod error;
mod files;
mod folders;
pub mod helped;
pub mod lessons;
mod lock;
pub mod records;
pub mod saved_game;
pub mod settings;
mod statistics;
mod stored_game;
pub mod training;
mod versions;
pub mod windows;
mod worker;

pub use error::{Mistake, Notice, StoreError};
pub use folders::Folders;
pub use settings::{
    Animation, Arrows, Binding, Colouring, MoveKeys, Pointing, Scale, Settings, ThemeName,
    Visibility,
};
pub use worker::{Reply, Request, StoreWorker};

const PATHS: [fn(&Folders) -> std::path::PathBuf; 6] =
    [settings::path, saved_game::path, records::path, helped::path, lessons::path, training::path];

/// Whether nothing at all has been kept: ninefold is new to this player.
pub fn is_empty(folders: &Folders) -> bool {
    PATHS.iter().all(|path| !path(folders).exists())
}

/// Removes the temporary files of writes that were cut short.
pub fn sweep(folders: &Folders) {
    let is_file = |name: &str| PATHS.iter().any(|path| path(folders).ends_with(name));
    for folder in [&folders.config, &folders.data, &folders.cache] {
        files::sweep(folder, |name| {
            name.starts_with("patterns-") || name.split(".damaged").any(is_file)
        });
    }
    files::sweep(&windows::folder(folders), |name| name.ends_with(".txt"));
}

/// What could be read, and what the player should be told about the rest.
#[derive(Debug, Default)]
pub struct Salvaged<T> {
    pub value: T,
    pub notice: Option<Notice>,
}
