//! Reading and writing that a crash cannot leave half done.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use jiff::Timestamp;

const LONGEST_WRITE: Duration = Duration::from_secs(600);
const MOST_LINKS: usize = 40;

/// Takes a missing file for `None` rather than an error.
pub fn if_present<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

pub fn read_text(path: &Path) -> io::Result<Option<String>> {
    Ok(if_present(fs::read(path))?.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

pub fn modified(path: &Path) -> Option<Timestamp> {
    path.metadata().ok()?.modified().ok()?.try_into().ok()
}

/// None, if the folder cannot be read.
pub fn with_extension(
    folder: &Path,
    extension: &'static str,
) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(move |path| path.extension().is_some_and(|own| own == extension))
}

/// Replaces the file with what `write` writes, all at once or not at all. A link stays a link, even
/// one to a file that is not there yet.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let path = std::iter::successors(Some(path.to_owned()), follow)
        .take(MOST_LINKS)
        .last()
        .unwrap_or_default();
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = BufWriter::new(AtomicWriteFile::open(path)?);
    write(&mut file)?;
    file.into_inner()?.commit()
}

pub fn replace_text(path: &Path, text: &str) -> io::Result<()> {
    replace(path, |file| file.write_all(text.as_bytes()))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, |file| io::copy(&mut File::open(from)?, file).map(drop))
}

/// It need not be there.
pub fn remove(path: &Path) -> io::Result<()> {
    if_present(fs::remove_file(path)).map(drop)
}

/// Removes what a [`replace`] that was cut short has left behind: `.NAME.` and six characters.
pub fn sweep(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let parts = name.to_str().and_then(|name| name.strip_prefix('.')?.rsplit_once('.'));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if parts.is_some_and(|(name, suffix)| suffix.len() == 6 && is_ours(name))
            && age() > Some(LONGEST_WRITE)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Adds a line in one write. A last line that was cut short does not take this one down with it.
pub fn append_line(file: &mut File, line: &str) -> io::Result<()> {
    let mut last = *b"\n";
    let length = file.metadata()?.len();
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let mending = if last == *b"\n" { "" } else { "\n" };
    let outcome = file.write_all(format!("{mending}{}\n", line.trim_end()).as_bytes());
    // A disk that fills up has taken half of it.
    outcome.inspect_err(|_| _ = file.set_len(length))
}

/// Keeps a copy of a damaged file, and returns its name.
pub fn set_aside(path: &Path) -> io::Result<String> {
    copy_aside(path, "damaged")
}

/// Copies a file to `NAME.REASON-1`, or the next such name that is free, and returns that name.
pub fn copy_aside(path: &Path, reason: &str) -> io::Result<String> {
    let mut number = 1;
    loop {
        let aside = path.with_added_extension(format!("{reason}-{number}"));
        if !aside.try_exists()? {
            copy(path, &aside)?;
            return Ok(aside.file_name().unwrap_or_default().display().to_string());
        }
        number += 1;
    }
}
