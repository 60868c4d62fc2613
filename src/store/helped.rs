//! The deals that help was taken on, one line of JSON each, so that none can rank later.

use std::{io, path::PathBuf};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Folders, StoreError, files, versions};
use crate::game::DealId;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredHelp {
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
    lines.filter_map(|StoredHelp { version, deal }| (version == VERSION).then_some(deal)).collect()
}

pub fn append(folders: &Folders, deal: DealId) -> Result<(), StoreError> {
    let line =
        serde_json::to_string(&StoredHelp { version: VERSION, deal }).map_err(io::Error::from)?;
    let mut file = versions::open_to_append(&path(folders), VERSION)?;
    Ok(files::append_line(&mut file, &line)?)
}
