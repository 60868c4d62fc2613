//! A data file's first line is JSON with a `version`. One from a newer release is never written to.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
};

use serde::Deserialize;

use super::{Notice, StoreError, files};

/// Whether a line is JSON with a version above `known`.
pub fn is_newer(line: &str, known: u64) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    serde_json::from_str(line).is_ok_and(|Versioned { version }| version > known)
}

/// Opens or creates a file of lines, unless its version is above `known`.
pub fn open_to_append(path: &Path, known: u64) -> Result<File, StoreError> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::options().create(true).read(true).append(true).open(path)?;
    let first = BufReader::new(&file).split(b'\n').next().transpose()?.unwrap_or_default();
    if is_newer(&encoding_rs::UTF_8.decode(&first).0, known) {
        Err(StoreError::Newer)
    } else {
        Ok(file)
    }
}

/// Reads a file that is about to be written again. The folder's lock should be held until then.
pub fn read_to_change<T: Default>(
    path: &Path,
    known: u64,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, StoreError> {
    match files::read_text(path)? {
        None => Ok(T::default()),
        Some(text) if is_newer(&text, known) => Err(StoreError::Newer),
        Some(text) => parse(&text).ok_or(StoreError::Damaged),
    }
}

/// Sets a damaged file aside, so that it begins afresh. Returns what the player should be told.
pub fn mend<T: Default>(
    path: &Path,
    known: u64,
    parse: impl Fn(&str) -> Option<T>,
) -> Option<Notice> {
    let Err(StoreError::Damaged) = read_to_change(path, known, parse) else { return None };
    let set_aside = || {
        let name = files::set_aside(path)?;
        files::remove(path)?;
        Ok(name)
    };
    let file = path.file_name()?.display().to_string();
    Some(Notice::DamagedProgress { file, copy: set_aside() })
}
