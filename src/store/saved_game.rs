//! The unfinished game: a line of JSON, one of moves and one of times, so that a cut file keeps its
//! first moves.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    Folders, Notice, Salvaged, StoreError, files,
    stored_game::{StoredGame, is_newer},
};
use crate::{
    game::Attempt,
    picture::Source,
    puzzle::{Puzzle, notation::blank_letters},
};

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(flatten)]
    game: StoredGame,
    played: usize,
    undone: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("game.txt")
}

pub fn load(folders: &Folders) -> Result<Salvaged<Option<Attempt>>, StoreError> {
    let Some(text) = read(folders)? else { return Ok(Salvaged::default()) };
    let (header, game) = (header_of(&text), game_in(&text));
    let is_whole = |(game, header): (&Attempt, Header)| {
        (game.moves().len(), game.timeline().undone().len()) == (header.played, header.undone)
    };
    if game.as_ref().zip(header).is_some_and(is_whole) {
        return Ok(Salvaged { value: game, notice: None });
    }
    let notice =
        Notice::DamagedGame { is_partly_kept: game.is_some(), copy: mend(folders, game.as_ref()) };
    Ok(Salvaged { value: game, notice: Some(notice) })
}

/// What can be read of the saved game, with no mending and no word to the player.
pub fn peek(folders: &Folders) -> Option<Attempt> {
    game_in(&read(folders).ok()??)
}

/// The one that the saved game was being played with.
pub fn picture(folders: &Folders) -> Option<Source> {
    Source::named(header_of(&read(folders).ok()??)?.picture?)
}

fn game_in(text: &str) -> Option<Attempt> {
    let (header, letters) = (header_of(text)?, text.lines().nth(1).unwrap_or_default());
    // A line that was cut short may end in half a number.
    let times =
        text.split_inclusive('\n').nth(2).filter(|line| line.ends_with('\n')).unwrap_or_default();
    let times = Vec::from_iter(times.split_whitespace().map(|time| time.parse().ok()));
    header.game.replay(letters, &times, header.played).filter(|game| !game.is_solved())
}

fn mend(folders: &Folders, readable: Option<&Attempt>) -> Result<String, StoreError> {
    let name = files::set_aside(&path(folders))?;
    match readable {
        Some(game) => write(folders, game, picture(folders).as_ref())?,
        None => fs::remove_file(path(folders))?,
    }
    Ok(name)
}

/// The game's clock must be stopped.
pub fn save(folders: &Folders, game: &Attempt, picture: Option<&Source>) -> Result<(), StoreError> {
    if read(folders)?.is_some_and(|text| header_of(&text).is_none()) {
        files::set_aside(&path(folders))?;
    }
    write(folders, game, picture)
}

/// Removes the saved game, unless it is of another puzzle, being played elsewhere.
pub fn forget(folders: &Folders, puzzle: &Puzzle) -> Result<(), StoreError> {
    if read(folders)?.and_then(|text| header_of(&text)?.game.puzzle()) == Some(*puzzle) {
        files::if_present(fs::remove_file(path(folders)))?;
    }
    Ok(())
}

fn read(folders: &Folders) -> Result<Option<String>, StoreError> {
    match files::read_text(&path(folders))? {
        Some(text) if text.lines().next().is_some_and(is_newer) => Err(StoreError::Newer),
        text => Ok(text),
    }
}

fn write(folders: &Folders, game: &Attempt, picture: Option<&Source>) -> Result<(), StoreError> {
    let header = Header {
        game: StoredGame::of(game),
        played: game.moves().len(),
        undone: game.timeline().undone().len(),
        picture: picture.and_then(Source::exact_name).map(str::to_owned),
    };
    let header = serde_json::to_string(&header).map_err(std::io::Error::from)?;
    let times = game
        .timeline()
        .times()
        .iter()
        .map(|time| time.map_or("-".into(), |time| time.as_millis().to_string()));
    let text = format!(
        "{header}\n{}{}\n{}\n",
        blank_letters(game.moves()),
        blank_letters(game.timeline().undone()),
        Vec::from_iter(times).join(" ")
    );
    Ok(files::replace_text(&path(folders), &text)?)
}

fn header_of(text: &str) -> Option<Header> {
    serde_json::from_str(text.lines().next()?).ok()
}
