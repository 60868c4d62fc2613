//! Games that were finished or given up, one line of JSON each.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::PathBuf,
};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    Folders, Notice, StoreError, files,
    lock::Lock,
    stored_game::{StoredGame, VERSION, is_newer},
    versions,
};
use crate::{
    game::{GameId, Record},
    puzzle::blank_letters,
};

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    #[serde(flatten)]
    game: StoredGame,
    finished: Timestamp,
    par: Option<usize>,
    moves: String,
    times: Option<Vec<u64>>,
    #[serde(default)]
    dnf: bool,
    /// From version 5. It comes last, so that a line which ends with it is whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

/// Some file systems keep times no more finely than this.
const FILE_TIME_STEP: SignedDuration = SignedDuration::from_secs(2);

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("records.jsonl")
}

pub fn line_of(id: Option<GameId>, record: &Record) -> io::Result<String> {
    let Record { attempt, finished, par } = record;
    let line = StoredRecord {
        game: StoredGame::of(attempt),
        finished: *finished,
        par: *par,
        moves: blank_letters(&attempt.all_moves()),
        times: attempt.millis(),
        dnf: !attempt.is_solved(),
        id: id.map(|id| id.to_string()),
    };
    Ok(serde_json::to_string(&line)? + "\n")
}

/// Does nothing if the game has its record already. The caller should hold the folder's lock, but a
/// game is worth more than that, and `mend` keeps a line that comes without it.
pub fn append_once(folders: &Folders, id: GameId, record: &Record) -> Result<(), StoreError> {
    let mut file = versions::open_to_append(&path(folders), VERSION)?;
    if !has_game(&file, id)? {
        files::append_line(&mut file, &line_of(Some(id), record)?)?;
    }
    Ok(file.sync_data()?)
}

/// Whether a game has a record from after this time. Mostly that is known with no reading.
pub fn has_come_since(folders: &Folders, id: GameId, time: Timestamp) -> bool {
    let path = path(folders);
    let may_have =
        files::modified(&path).is_some_and(|last| time.duration_since(last) < FILE_TIME_STEP);
    may_have && File::open(path).and_then(|file| has_game(&file, id)).unwrap_or(false)
}

fn has_game(mut file: &File, id: GameId) -> io::Result<bool> {
    let ending = format!("\"id\":\"{id}\"}}");
    let mut is_found = false;
    file.rewind()?;
    each_line(file, |line| {
        is_found |= line.trim_ascii_end().ends_with(ending.as_bytes());
        Ok(())
    })?;
    Ok(is_found)
}

/// Empties the records, and returns the name of a copy that has them all, if there were any.
pub fn reset(folders: &Folders) -> Result<Option<String>, StoreError> {
    let _lock = Lock::on_folder(&folders.data)?;
    let path = path(folders);
    if versions::open_to_append(&path, VERSION)?.metadata()?.len() == 0 {
        return Ok(None);
    }
    let name = files::copy_aside(&path, "old")?;
    files::replace_text(&path, "")?;
    Ok(Some(name))
}

/// Reads the records one at a time, and later goes on from where it stopped.
#[derive(Default)]
pub struct Reader {
    /// The bytes read, and the last of them, by which a file that has been replaced is known.
    offset: u64,
    last_line: Vec<u8>,
    newer: usize,
}

impl Reader {
    /// Whether what has been read is still the beginning of the file.
    pub fn is_current(&self, folders: &Folders) -> bool {
        let mut line = vec![0; self.last_line.len()];
        let read = File::open(path(folders)).and_then(|mut file| {
            file.seek(SeekFrom::Start(self.offset - line.len() as u64))?;
            file.read_exact(&mut line)
        });
        read.is_ok() && line == self.last_line
    }

    /// Mends the file if it is damaged, and returns what the player should be told.
    pub fn read_on(
        &mut self,
        folders: &Folders,
        mut take: impl FnMut(Record) -> io::Result<()>,
    ) -> io::Result<Option<Notice>> {
        let Some(mut file) = files::if_present(File::open(path(folders)))? else { return Ok(None) };
        file.seek(SeekFrom::Start(self.offset))?;
        let mut damaged = 0;
        each_line(&file, |line| {
            match meaning(line) {
                Meaning::Record(record) => take(*record)?,
                Meaning::Newer => self.newer += 1,
                Meaning::Damaged => damaged += 1,
                Meaning::Nothing => {}
            }
            self.offset += line.len() as u64;
            line.clone_into(&mut self.last_line);
            Ok(())
        })?;
        Ok(match self.newer {
            0 => (damaged > 0).then(|| Notice::DamagedRecords {
                lines: damaged,
                copy: mend(folders).map_err(StoreError::Io),
            }),
            newer => Some(Notice::NewerRecords(newer)),
        })
    }
}

/// Drops the damaged lines, and returns the name of a copy that has them.
fn mend(folders: &Folders) -> io::Result<String> {
    let _lock = Lock::on_folder(&folders.data)?;
    let path = path(folders);
    let name = files::set_aside(&path)?;
    let old = File::open(&path)?;
    let copy_sound = |new: &mut dyn Write| {
        each_line(&old, |line| match meaning(line) {
            Meaning::Record(_) | Meaning::Newer => {
                new.write_all(&[line.trim_ascii_end(), b"\n"].concat())
            }
            Meaning::Damaged | Meaning::Nothing => Ok(()),
        })
    };
    files::replace(&path, copy_sound)?;
    // What was added in the meantime.
    copy_sound(&mut File::options().append(true).open(&path)?)?;
    Ok(name)
}

/// With their ends.
fn each_line(file: &File, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let mut file = BufReader::new(file);
    let mut line = Vec::new();
    while file.read_until(b'\n', &mut line)? > 0 {
        take(&line)?;
        line.clear();
    }
    Ok(())
}

enum Meaning {
    Record(Box<Record>),
    Newer,
    Damaged,
    Nothing,
}

fn meaning(line: &[u8]) -> Meaning {
    let line = String::from_utf8_lossy(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line));
    match record_of(&line) {
        Some(record) => Meaning::Record(Box::new(record)),
        None if line.trim().is_empty() => Meaning::Nothing,
        None if is_newer(&line) => Meaning::Newer,
        None => Meaning::Damaged,
    }
}

pub(super) fn record_of(line: &str) -> Option<Record> {
    let StoredRecord { game, finished, par, moves, times, dnf, .. } =
        serde_json::from_str(line).ok()?;
    let times: Vec<_> = times.into_iter().flatten().map(Some).collect();
    let attempt = game.replay(&moves, &times, moves.len())?;
    let attempt = if dnf { attempt } else { attempt.handed_in() };
    let is_sound = attempt.is_solved() != dnf
        && attempt.length() == moves.len()
        && par.is_none_or(|par| par <= moves.len() || dnf);
    is_sound.then_some(Record { attempt, finished, par })
}
