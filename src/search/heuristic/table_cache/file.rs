//! Pattern tables on disk: the bits, then a CRC-32 of the table's name and those bits.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

/// Fills `table`, and returns whether an intact one of that name and length was there.
pub fn load(folder: &Path, name: &str, table: &mut [u8]) -> io::Result<bool> {
    let mut file = File::open(folder.join(name))?;
    let mut trailer = Vec::new();
    file.read_exact(table)?;
    file.take(5).read_to_end(&mut trailer)?;
    Ok(trailer == checksum(name, table))
}

/// Creates the folder.
pub fn is_writable(folder: &Path, name: &str) -> bool {
    fs::create_dir_all(folder).is_ok() && AtomicWriteFile::open(folder.join(name)).is_ok()
}

pub fn save(folder: &Path, name: &str, table: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(folder.join(name))?;
    file.write_all(table)?;
    file.write_all(&checksum(name, table))?;
    file.commit()
}

/// The name is covered so that one table cannot pass for another of the same length.
fn checksum(name: &str, table: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(table);
    hasher.finalize().to_le_bytes()
}
