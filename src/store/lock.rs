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
    /// Keeps other ninefolds from changing the games and records. It gives up soon, since the one
    /// that holds the lock may have been suspended.
    pub fn on_folder(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        // Windows cannot lock a file that is open only for appending.
        let file =
            File::options().create(true).write(true).truncate(false).open(folder.join("lock"))?;
        let deadline = Instant::now() + LONGEST_WAIT;
        while let Err(error) = file.try_lock() {
            if Instant::now() > deadline {
                return Err(error.into());
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(Self(file))
    }

    /// Makes a file that shows its owner to be running.
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = File::create(path)?;
        // Where files cannot be locked, none looks held.
        let _ = file.try_lock();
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
        let lock = Lock::create(&path).unwrap();
        let _childs_copy = lock.0.try_clone().unwrap();
        assert!(Lock::is_held(&path));
        drop(lock);
        assert!(!Lock::is_held(&path));
    }
}
