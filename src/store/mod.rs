//! All that is kept on disk. docs/files.md gives the formats.

mod error;
mod files;
mod folders;
pub mod helped;
pub mod lessons;
pub mod records;
pub mod saved_game;
pub mod settings;
mod stored_game;
mod worker;

pub use error::{Mistake, Notice, StoreError};
pub use folders::Folders;
pub use settings::{Animation, Arrows, Binding, Colouring, Settings, ThemeName};
pub use worker::{Reply, Request, StoreWorker};

/// Whether nothing at all has been kept: ninefold is new to this player.
pub fn is_empty(folders: &Folders) -> bool {
    let paths = [settings::path, saved_game::path, records::path, helped::path, lessons::path];
    paths.iter().all(|path| !path(folders).exists())
}

/// What could be read, and what the player should be told about the rest.
#[derive(Debug, Default)]
pub struct Salvaged<T> {
    pub value: T,
    pub notice: Option<Notice>,
}
