//! Reading and writing that a crash cannot leave half done.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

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

/// Replaces the file with these parts, all at once or not at all. A link to it stays a link.
pub fn replace(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file =
        AtomicWriteFile::open(if_present(path.canonicalize())?.as_deref().unwrap_or(path))?;
    parts.iter().try_for_each(|part| file.write_all(part))?;
    file.commit()
}

/// Adds a line in one write. A last line that was cut short does not take this one down with it.
pub fn append_line(file: &mut File, line: &str) -> io::Result<()> {
    let mut last = *b"\n";
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let mending = if last == *b"\n" { "" } else { "\n" };
    file.write_all(format!("{mending}{}\n", line.trim_end()).as_bytes())
}

/// Copies a damaged file to a name that no earlier one has, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<String> {
    let mut number = 1;
    loop {
        let copy = path.with_added_extension(format!("damaged-{number}"));
        if !copy.try_exists()? {
            replace(&copy, &[&fs::read(path)?])?;
            return Ok(copy.file_name().unwrap_or_default().display().to_string());
        }
        number += 1;
    }
}

/// Keeps other ninefolds from changing the folder's files until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).open(folder.join("lock"))?;
    file.lock()?;
    Ok(file)
}
