//! Locking and replacing a file, with no knowledge of what it holds.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::interrupt;

pub const LOCK_PATIENCE: Duration = Duration::from_secs(60);

/// A hidden file of perim's own beside `path`.
pub fn companion(path: &Path, role: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(format!(".perim-{role}"));
    path.with_file_name(name)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The sole right to write one file. The system releases it even if the process is killed.
pub struct Lock {
    path: PathBuf,
    _held: File,
}

impl Lock {
    /// Fails with `TimedOut` if another process keeps it.
    pub fn acquire(path: &Path) -> io::Result<Self> {
        // Following links gives every name of a file the same lock, and keeps the links intact.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let held = open_untruncated(&companion(&path, "lock"))?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match held.try_lock() {
                Ok(()) => return Ok(Self { path, _held: held }),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) => {}
            }
            if Instant::now() > deadline || interrupt::received().is_some() {
                return Err(ErrorKind::TimedOut.into());
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the file in one step. After a failure or a crash, the old one is still there.
    pub fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        // A rename would go through even so.
        if fs::metadata(&self.path).is_ok_and(|old| old.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // The lock makes one fixed name safe, so kills leave at most one temporary file.
        let temporary = companion(&self.path, "tmp");
        _ = fs::remove_file(&temporary);
        let write = || {
            let file = File::create_new(&temporary)?;
            self.fill(&file, bytes)?;
            file.sync_all()?;
            fs::rename(&temporary, &self.path)
        };
        write().inspect_err(|_| _ = fs::remove_file(&temporary))
    }

    /// Makes the last replacement outlast a power cut.
    pub fn sync_folder(&self) -> io::Result<()> {
        // Windows, and some network file systems, cannot open or sync a folder.
        let Ok(folder) = File::open(folder_of(&self.path)) else { return Ok(()) };
        folder.sync_all().or_else(|error| match error.kind() {
            ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
            _ => Err(error),
        })
    }

    /// Keeps a second copy. It is written in place and not synced, which is much cheaper: a crash
    /// can spoil it only when the file itself has just been made safe.
    pub fn back_up(&self, bytes: &[u8]) -> io::Result<()> {
        let file = open_untruncated(&companion(&self.path, "backup"))?;
        self.fill(&file, bytes)?;
        file.set_len(bytes.len() as u64)
    }

    /// Writes a copy that is no less private than the original.
    fn fill(&self, mut file: &File, bytes: &[u8]) -> io::Result<()> {
        if let Ok(original) = fs::metadata(&self.path) {
            // A file system without permissions has none to keep.
            _ = file.set_permissions(original.permissions());
        }
        file.write_all(bytes)
    }
}

fn open_untruncated(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).write(true).open(path)
}
