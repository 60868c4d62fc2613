//! An unfinished game: a line of JSON, one of moves and one of times, so that a cut file keeps its
//! first moves.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Folders, Notice, StoreError, files,
    stored_game::{StoredGame, is_newer},
};
use crate::{
    game::{Attempt, WindowId},
    picture::Source,
    puzzle::notation::blank_letters,
};

/// What such a file holds.
#[derive(Debug)]
pub struct GameFile {
    pub window: WindowId,
    /// With its clock stopped.
    pub attempt: Attempt,
    pub picture: Option<Source>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(flatten)]
    game: StoredGame,
    played: usize,
    undone: usize,
    /// From version 3.
    #[serde(default)]
    window: WindowId,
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

/// That of the game that was saved last.
pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("game.txt")
}

/// What can be read of a file, with no mending.
pub fn load(path: &Path) -> Option<GameFile> {
    game_in(&read(path).ok()??)
}

/// If the file is damaged, sets a copy aside and keeps what can be read. Returns what the player
/// should be told.
pub fn mend(path: &Path) -> Option<Notice> {
    let text = match read(path) {
        Ok(text) => text?,
        Err(error) => return Some(Notice::GameUnreadable(error)),
    };
    let game = game_in(&text);
    if let Some(GameFile { attempt, .. }) = &game
        && let Some(header) = header_of(&text)
        && attempt.length() == header.played
        && attempt.timeline().undone().len() == header.undone
    {
        return None;
    }
    let copy = keep_readable(path, game.as_ref());
    Some(Notice::DamagedGame { is_partly_kept: game.is_some(), copy })
}

fn keep_readable(path: &Path, readable: Option<&GameFile>) -> Result<String, StoreError> {
    let name = files::set_aside(path)?;
    match readable {
        Some(game) => write(path, game)?,
        None => fs::remove_file(path)?,
    }
    Ok(name)
}

/// Who a file belongs to.
pub enum Owner {
    NoFile,
    /// Its first line is damaged.
    Unknown,
    Window(WindowId),
}

pub fn owner(path: &Path) -> Result<Owner, StoreError> {
    let Some(text) = read(path)? else { return Ok(Owner::NoFile) };
    Ok(header_of(&text).map_or(Owner::Unknown, |header| Owner::Window(header.window)))
}

pub fn write(
    path: &Path,
    GameFile { window, attempt, picture }: &GameFile,
) -> Result<(), StoreError> {
    let timeline = attempt.timeline();
    let header = Header {
        game: StoredGame::of(attempt),
        played: attempt.length(),
        undone: timeline.undone().len(),
        window: *window,
        picture: picture.as_ref().and_then(Source::exact_name).map(str::to_owned),
        best_try: attempt.best_try().map(|best| BestTry {
            moves: blank_letters(best.moves()),
            times: best.times().iter().map(|&time| Some(time?.as_millis() as u64)).collect(),
        }),
    };
    let header = serde_json::to_string(&header).map_err(std::io::Error::from)?;
    let times = attempt
        .all_times()
        .into_iter()
        .map(|time| time.map_or("-".into(), |time| time.as_millis().to_string()));
    let text = format!(
        "{header}\n{}{}\n{}\n",
        blank_letters(&attempt.all_moves()),
        blank_letters(timeline.undone()),
        Vec::from_iter(times).join(" ")
    );
    Ok(files::replace_text(path, &text)?)
}

fn read(path: &Path) -> Result<Option<String>, StoreError> {
    match files::read_text(path)? {
        Some(text) if text.lines().next().is_some_and(is_newer) => Err(StoreError::Newer),
        text => Ok(text),
    }
}

fn game_in(text: &str) -> Option<GameFile> {
    let Header { game, played, window, picture, best_try, .. } = header_of(text)?;
    let letters = text.lines().nth(1).unwrap_or_default();
    // A line that was cut short may end in half a number.
    let times =
        text.split_inclusive('\n').nth(2).filter(|line| line.ends_with('\n')).unwrap_or_default();
    let times = Vec::from_iter(times.split_whitespace().map(|time| time.parse().ok()));
    let mut attempt = game.replay(letters, &times, played).filter(|game| !game.is_solved())?;
    if let Some(BestTry { moves, times }) = best_try {
        attempt.note_try(game.replay(&moves, &times, moves.len())?.timeline());
    }
    Some(GameFile { window, attempt, picture: picture.and_then(Source::named) })
}

fn header_of(text: &str) -> Option<Header> {
    serde_json::from_str(text.lines().next()?).ok()
}
