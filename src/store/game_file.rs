//! One game's file. An unfinished game is a line of JSON, one of moves and one of times, so that a
//! cut file keeps its first moves. One that has ended is its line for the records.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Folders, Notice, StoreError, files, records,
    stored_game::{StoredGame, is_newer},
};
use crate::{
    game::{GameId, Record, SavedGame},
    picture::Source,
    puzzle::blank_letters,
};

#[derive(Clone, Debug)]
pub enum GameFile {
    Unfinished(SavedGame),
    Ended(Record),
}

impl GameFile {
    pub fn unfinished(self) -> Option<SavedGame> {
        match self {
            Self::Unfinished(game) => Some(game),
            Self::Ended(_) => None,
        }
    }

    pub fn ended(self) -> Option<Record> {
        match self {
            Self::Unfinished(_) => None,
            Self::Ended(record) => Some(record),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(flatten)]
    game: StoredGame,
    played: usize,
    undone: usize,
    /// From version 5.
    saved: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    /// From version 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_try: Option<BestTry>,
}

#[derive(Serialize, Deserialize)]
struct BestTry {
    moves: String,
    times: Vec<Option<u64>>,
}

pub fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("games")
}

pub fn path(folders: &Folders, id: GameId) -> PathBuf {
    folder(folders).join(format!("{id}.txt"))
}

pub fn lock_path(folders: &Folders, id: GameId) -> PathBuf {
    path(folders, id).with_extension("lock")
}

/// Of the files in the folder that have this extension.
pub fn ids(folders: &Folders, extension: &'static str) -> impl Iterator<Item = GameId> + use<> {
    let paths = files::with_extension(&folder(folders), extension);
    paths.filter_map(|path| path.file_stem()?.to_str()?.parse().ok())
}

/// What can be read of a file, with no mending.
pub fn load(path: &Path, id: GameId) -> Option<GameFile> {
    let text = read(path).ok()??;
    let unfinished = || game_in(&text, id, path).map(GameFile::Unfinished);
    unfinished().or_else(|| records::record_of(&text).map(GameFile::Ended))
}

/// If the file is damaged, sets a copy aside and keeps what can be read. Returns what the player
/// should be told.
pub fn mend(path: &Path) -> Option<Notice> {
    let text = match read(path) {
        Ok(text) => text?,
        Err(error) => return Some(Notice::GameUnreadable(error)),
    };
    // Its id is only its name.
    let game = game_in(&text, GameId(0), path);
    let is_whole = match (&game, header_of(&text)) {
        (Some(SavedGame { attempt, .. }), Some(header)) => {
            attempt.length() == header.played && attempt.timeline().undone().len() == header.undone
        }
        _ => records::record_of(&text).is_some(),
    };
    if is_whole {
        return None;
    }
    let copy = keep_readable(path, game.as_ref());
    Some(Notice::DamagedGame { is_partly_kept: game.is_some(), copy })
}

fn keep_readable(path: &Path, readable: Option<&SavedGame>) -> Result<String, StoreError> {
    let name = files::set_aside(path)?;
    match readable {
        Some(game) => files::replace_text(path, &text_of(game)?)?,
        None => fs::remove_file(path)?,
    }
    Ok(name)
}

pub fn write(path: &Path, id: GameId, file: &GameFile) -> Result<(), StoreError> {
    let text = match file {
        GameFile::Unfinished(game) => text_of(game)?,
        GameFile::Ended(record) => records::line_of(Some(id), record)?,
    };
    Ok(files::replace_text(path, &text)?)
}

fn text_of(SavedGame { attempt, saved_at, picture, .. }: &SavedGame) -> io::Result<String> {
    let timeline = attempt.timeline();
    let header = Header {
        game: StoredGame::of(attempt),
        played: attempt.length(),
        undone: timeline.undone().len(),
        saved: Some(*saved_at),
        picture: picture.as_ref().and_then(Source::exact_name).map(str::to_owned),
        best_try: attempt.best_try().map(|best| BestTry {
            moves: blank_letters(best.moves()),
            times: best.times().iter().map(|&time| Some(time?.as_millis() as u64)).collect(),
        }),
    };
    let header = serde_json::to_string(&header)?;
    let times = attempt
        .all_times()
        .into_iter()
        .map(|time| time.map_or("-".into(), |time| time.as_millis().to_string()));
    Ok(format!(
        "{header}\n{}{}\n{}\n",
        blank_letters(&attempt.all_moves()),
        blank_letters(timeline.undone()),
        times.collect::<Vec<_>>().join(" ")
    ))
}

fn read(path: &Path) -> Result<Option<String>, StoreError> {
    match files::read_text(path)? {
        Some(text) if text.lines().next().is_some_and(is_newer) => Err(StoreError::Newer),
        text => Ok(text),
    }
}

fn game_in(text: &str, id: GameId, path: &Path) -> Option<SavedGame> {
    let Header { game, played, saved, picture, best_try, .. } = header_of(text)?;
    let letters = text.lines().nth(1).unwrap_or_default();
    // A line that was cut short may end in half a number.
    let times =
        text.split_inclusive('\n').nth(2).filter(|line| line.ends_with('\n')).unwrap_or_default();
    let times: Vec<_> = times.split_whitespace().map(|time| time.parse().ok()).collect();
    let mut attempt = game.replay(letters, &times, played).filter(|game| !game.is_solved())?;
    if let Some(BestTry { moves, times }) = best_try {
        attempt.note_try(game.replay(&moves, &times, moves.len())?.timeline());
    }
    let saved_at = saved.or_else(|| files::modified(path)).unwrap_or_default();
    Some(SavedGame { id, attempt, saved_at, picture: picture.and_then(Source::named) })
}

fn header_of(text: &str) -> Option<Header> {
    serde_json::from_str(text.lines().next()?).ok()
}
