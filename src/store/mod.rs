//! All that is kept on disk. docs/files.md gives the formats.

mod error;
mod files;
mod folders;
pub mod game_file;
mod games;
pub mod helped;
pub mod journey;
mod last_played;
pub mod lessons;
mod lock;
pub mod migration;
pub mod records;
pub mod settings;
mod statistics;
mod stored_game;
pub mod training;
mod update;
mod versions;
mod worker;

pub use error::{Mistake, Notice, StoreError};
pub use folders::Folders;
pub use games::Games;
pub use settings::Binding;
pub use update::Update;
pub use worker::{Reply, Request, StoreWorker};

const PATHS: [fn(&Folders) -> std::path::PathBuf; 8] = [
    settings::path,
    game_file::folder,
    migration::old_game,
    records::path,
    helped::path,
    journey::path,
    lessons::path,
    training::path,
];

/// Whether nothing at all has been kept: ninefold is new to this player.
pub fn is_empty(folders: &Folders) -> bool {
    PATHS.iter().all(|path| !path(folders).exists())
}

/// Sets damaged games and progress aside, and returns what the player should be told.
pub fn tidy(folders: &Folders) -> Vec<Notice> {
    sweep(folders);
    let games = game_file::ids(folders, "txt");
    let mut notices = mend_progress(folders);
    notices.extend(games.filter_map(|id| game_file::mend(&game_file::path(folders, id))));
    notices
}

fn mend_progress(folders: &Folders) -> Vec<Notice> {
    [journey::mend(folders), lessons::mend(folders), training::mend(folders)]
        .into_iter()
        .flatten()
        .collect()
}

/// Removes the temporary files of writes that were cut short.
pub fn sweep(folders: &Folders) {
    let is_file = |name: &str| PATHS.iter().any(|path| path(folders).ends_with(name));
    for folder in [&folders.config, &folders.data, &folders.cache] {
        files::sweep(folder, |name| {
            // A copy that is set aside has one of these after its name.
            let is_file_or_copy = |reason| name.split(reason).any(is_file);
            name.starts_with("patterns-") || is_file_or_copy(".damaged") || is_file_or_copy(".old")
        });
    }
    files::sweep(&game_file::folder(folders), |name| {
        name.contains(".txt") || name.ends_with(".json")
    });
}
