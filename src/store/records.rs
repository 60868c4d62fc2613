//! Finished games, one line of JSON each, appended under a lock.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::PathBuf,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Folders, Notice, Salvaged, StoreError, files,
    stored_game::{StoredGame, is_newer},
};
use crate::{game::Record, puzzle::notation::blank_letters};

#[derive(Serialize, Deserialize)]
struct Line {
    #[serde(flatten)]
    game: StoredGame,
    finished: Timestamp,
    par: Option<usize>,
    moves: String,
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("records.jsonl")
}

pub fn line_of(record: &Record) -> io::Result<String> {
    let Record { attempt, finished, par } = record;
    let line = Line {
        game: StoredGame::of(attempt),
        finished: *finished,
        par: *par,
        moves: blank_letters(attempt.moves()),
    };
    Ok(serde_json::to_string(&line)? + "\n")
}

pub fn append(folders: &Folders, record: &Record) -> Result<(), StoreError> {
    let _lock = files::lock(&folders.data)?;
    let mut file = File::options().create(true).read(true).append(true).open(path(folders))?;
    let first = BufReader::new(&file).split(b'\n').next().transpose()?;
    if first.is_some_and(|first| is_newer(&String::from_utf8_lossy(&first))) {
        return Err(StoreError::Newer);
    }
    files::append_line(&mut file, &line_of(record)?)?;
    Ok(file.sync_data()?)
}

pub fn load(folders: &Folders) -> Result<Salvaged<Vec<Record>>, StoreError> {
    if files::if_present(path(folders).metadata())?.is_none() {
        return Ok(Salvaged::default());
    }
    // A read-only folder cannot be locked or mended, but its records can still be read.
    let lock = files::lock(&folders.data);
    let text = files::read_text(&path(folders))?.unwrap_or_default();
    let (mut records, mut intact, mut damaged) = (Vec::new(), Vec::new(), 0);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        match record_of(line) {
            Some(record) => records.push(record),
            None if is_newer(line) => {}
            None => {
                damaged += 1;
                continue;
            }
        }
        intact.push(line);
    }
    let notice = if intact.len() > records.len() {
        Some(Notice::NewerRecords(intact.len() - records.len()))
    } else if damaged > 0 {
        let mended = lock.and_then(|_lock| {
            let name = files::set_aside(&path(folders))?;
            files::replace(
                &path(folders),
                &Vec::from_iter(intact.iter().flat_map(|line| [line.as_bytes(), b"\n"])),
            )?;
            Ok(name)
        });
        Some(Notice::DamagedRecords { lines: damaged, copy: mended.map_err(StoreError::Io) })
    } else {
        None
    };
    Ok(Salvaged { value: records, notice })
}

fn record_of(line: &str) -> Option<Record> {
    let Line { game, finished, par, moves } = serde_json::from_str(line).ok()?;
    let attempt = game.replay(&moves, moves.len())?;
    let is_sound = attempt.is_solved()
        && attempt.moves().len() == moves.len()
        && par.is_none_or(|par| par <= moves.len());
    is_sound.then_some(Record { attempt, finished, par })
}
