//! The deals that help was taken on, one line of JSON each, so that none can rank later.

use std::{io, path::PathBuf};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Folders, StoreError, files, versions};
use crate::game::DealId;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    deal: DealId,
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("helped.jsonl")
}

/// Each line stands alone and none is ever rewritten, so one that cannot be read is passed over.
pub fn load(folders: &Folders) -> FxHashSet<DealId> {
    let text = files::read_text(&path(folders)).ok().flatten().unwrap_or_default();
    let lines = text.lines().filter_map(|line| serde_json::from_str(line).ok());
    lines.filter_map(|Line { version, deal }| (version == VERSION).then_some(deal)).collect()
}

/// The deals as last read. The file is read again only when its length has changed.
#[derive(Default)]
pub struct Cache {
    deals: FxHashSet<DealId>,
    length: u64,
}

impl Cache {
    pub fn contains(&mut self, folders: &Folders, deal: DealId) -> bool {
        let length = path(folders).metadata().map_or(0, |file| file.len());
        if length != self.length {
            self.deals = load(folders);
            self.length = length;
        }
        self.deals.contains(&deal)
    }
}

pub fn append(folders: &Folders, deal: DealId) -> Result<(), StoreError> {
    let line = serde_json::to_string(&Line { version: VERSION, deal }).map_err(io::Error::from)?;
    let mut file = versions::open_to_append(&path(folders), VERSION)?;
    Ok(files::append_line(&mut file, &line)?)
}
