//! The sole right to write one file.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use bytes::Bytes;
use perim_api::msg;
use perim_engine::Host;
use perim_os::file::{self, companion, open_untruncated, real_path};
use perim_os::{cause, shown};

const LOCK_TIMEOUT: Duration = Duration::from_secs(60);
/// Writers take turns all the time, so only a longer wait is worth a word.
const SILENT_WAIT: Duration = Duration::from_secs(1);

/// The system releases it even if the process is killed.
pub struct Lock {
    path: PathBuf,
    held: Option<File>,
}

impl Lock {
    /// Fails with `TimedOut` if another process keeps it.
    pub fn acquire(path: &Path, host: &Host) -> io::Result<Self> {
        let path = real_path(path);
        let lock_path = companion(&path, "lock");
        // Another user's lock file can still be locked for reading.
        let file =
            open_untruncated(&lock_path).or_else(|error| File::open(&lock_path).or(Err(error)))?;
        let started = Instant::now();
        let mut has_said_so = false;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { path, held: Some(file) }),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => {
                    static WARNED: Once = Once::new();
                    let warning = msg!("no-locking", path = shown(&path), cause = cause(&error));
                    WARNED.call_once(|| host.warn(warning));
                    return Ok(Self { path, held: None });
                }
            }
            if started.elapsed() > LOCK_TIMEOUT || (host.system.is_interrupted)() {
                return Err(ErrorKind::TimedOut.into());
            } else if started.elapsed() > SILENT_WAIT && !std::mem::replace(&mut has_said_so, true)
            {
                host.warn(msg!("waiting-for-lock", path = shown(&path)));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Leaves no lock file behind, but honours one that is there.
    pub fn visit(path: &Path, host: &Host) -> io::Result<Self> {
        let path = real_path(path);
        if companion(&path, "lock").exists() {
            return Self::acquire(&path, host);
        }
        Ok(Self { path, held: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// In one step. The new file has the mode and owner of the old, or else of `model`.
    pub fn replace(&self, pieces: &[Bytes], model: Option<Metadata>) -> io::Result<()> {
        // The lock makes one fixed name safe, so kills leave at most one temporary file.
        let role = if self.held.is_some() { "tmp".into() } else { std::process::id().to_string() };
        file::replace_through(&companion(&self.path, &role), &self.path, pieces, model)
    }

    /// Keeps a second copy. A crash can spoil it only when the file itself has just been made safe.
    pub fn back_up(&self, pieces: &[Bytes]) -> io::Result<()> {
        file::overwrite(&companion(&self.path, "backup"), pieces, fs::metadata(&self.path).ok())
    }
}
