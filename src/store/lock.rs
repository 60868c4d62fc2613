//! Locks on files, by which ninefolds that share a folder know of each other.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    thread,
    time::{Duration, Instant},
};

const LONGEST_WAIT: Duration = Duration::from_millis(250);

/// It lets go when dropped, and when its process is killed.
pub struct Lock(File);

impl Lock {
    /// Keeps other ninefolds from changing the files that they share. It gives up soon, since the
    /// one that holds the lock may have been suspended. Where locks fail, there is none to wait for.
    pub fn on_folder(folder: &Path) -> io::Result<Option<Self>> {
        let deadline = Instant::now() + LONGEST_WAIT;
        loop {
            match Self::take(&folder.join("lock")) {
                Ok(lock) => return Ok(Some(lock)),
                Err(TryLockError::Error(_)) => return Ok(None),
                Err(held) if Instant::now() > deadline => return Err(held.into()),
                Err(_) => thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    /// Makes the file if it is not there.
    pub fn take(path: &Path) -> Result<Self, TryLockError> {
        let open = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            // Windows cannot lock a file that is open only for appending.
            File::options().create(true).write(true).truncate(false).open(path)
        };
        let file = open().map_err(TryLockError::Error)?;
        file.try_lock()?;
        Ok(Self(file))
    }

    pub fn is_held(path: &Path) -> bool {
        let probe = File::open(path).map(Self);
        probe.is_ok_and(|probe| matches!(probe.0.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Lock {
    /// Closing the file is not enough: a child process that is starting has a copy of it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_of_the_file_does_not_keep_the_lock() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("1.lock");
        let lock = Lock::take(&path).unwrap();
        let _childs_copy = lock.0.try_clone().unwrap();
        assert!(Lock::is_held(&path));
        drop(lock);
        assert!(!Lock::is_held(&path));
    }
}
