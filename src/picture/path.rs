//! Finds the file that a player's path means.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use super::error::PictureError;

/// The result has no links, so that a later run finds the same file even if this one was given
/// `/dev/fd/3`.
pub fn resolve(written: &Path) -> Result<PathBuf, PictureError> {
    let path = match (written.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => written.to_owned(),
    };
    // Just opening a pipe can wait for ever, and a device may have no end.
    if !fs::metadata(&path)?.is_file() {
        return Err(PictureError::NotAFile);
    }
    Ok(fs::canonicalize(path)?)
}
