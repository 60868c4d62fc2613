//! Pattern tables on disk: the bits, then a CRC-32 of the table's name and those bits.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
    sync::Arc,
};

use super::{Folders, files};
use crate::search::TableCache;

#[derive(Debug)]
pub struct TableFolder(PathBuf);

impl TableFolder {
    pub fn of(folders: &Folders) -> Arc<dyn TableCache> {
        Arc::new(Self(folders.cache.clone()))
    }

    /// The user's own. With no home folder, tables are built each time.
    pub fn find() -> Option<Arc<dyn TableCache>> {
        Folders::find().ok().as_ref().map(Self::of)
    }

    fn is_intact(&self, name: &str, table: &mut [u8]) -> io::Result<bool> {
        let (mut file, mut trailer) = (File::open(self.0.join(name))?, Vec::new());
        file.read_exact(table)?;
        file.take(5).read_to_end(&mut trailer)?;
        Ok(trailer == checksum(name, table))
    }
}

impl TableCache for TableFolder {
    fn load(&self, name: &str, table: &mut [u8]) -> bool {
        self.is_intact(name, table).unwrap_or(false)
    }

    fn save(&self, name: &str, table: &[u8]) {
        let _ = files::replace(&self.0.join(name), &[table, &checksum(name, table)]);
    }
}

/// The name is covered so that one table cannot pass for another of the same length.
fn checksum(name: &str, table: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(table);
    hasher.finalize().to_le_bytes()
}
