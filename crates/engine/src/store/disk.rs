//! Locking and replacing a file, with no knowledge of what it holds.

use std::ffi::OsString;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use perim_api::msg;

use crate::failure::{cause, shown};
use crate::surroundings::Surroundings;

const LOCK_PATIENCE: Duration = Duration::from_secs(60);
/// Writers take turns all the time, so only a longer wait is worth a word.
const SILENT_WAIT: Duration = Duration::from_secs(1);

/// A hidden file of perim's own beside `path`.
pub fn companion(path: &Path, role: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(format!(".perim-{role}"));
    path.with_file_name(name)
}

/// Following a link gives every name of a file the same lock, and keeps the link intact.
pub fn real_path(path: &Path) -> PathBuf {
    path.is_symlink()
        .then(|| fs::canonicalize(path).ok())
        .flatten()
        .unwrap_or_else(|| path.to_owned())
}

/// The target of a link on the way to `path` that leads nowhere, as to a drive that is not mounted.
pub fn missing_target(path: &Path) -> Option<PathBuf> {
    let nearest = path.ancestors().find(|path| path.symlink_metadata().is_ok())?;
    fs::read_link(nearest).ok().filter(|_| !nearest.exists())
}

/// Writes a file that nobody locks, such as an export, in one step.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let lock = Lock { path: real_path(path), held: None };
    lock.replace(&[bytes], None).and_then(|()| lock.sync_folder())
}

/// The sole right to write one file. The system releases it even if the process is killed.
pub struct Lock {
    path: PathBuf,
    held: Option<File>,
}

impl Lock {
    /// Fails with `TimedOut` if another process keeps it.
    pub fn acquire(path: &Path, surroundings: &Surroundings) -> io::Result<Self> {
        let path = real_path(path);
        let lock_path = companion(&path, "lock");
        // Another user's lock file can still be locked for reading.
        let file =
            open_untruncated(&lock_path).or_else(|error| File::open(&lock_path).or(Err(error)))?;
        let (started, mut has_said_so) = (Instant::now(), false);
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { path, held: Some(file) }),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => {
                    static WARNED: Once = Once::new();
                    let warning = msg!("no-locking", path = shown(&path), cause = cause(&error));
                    WARNED.call_once(|| surroundings.warn(warning));
                    return Ok(Self { path, held: None });
                }
            }
            if started.elapsed() > LOCK_PATIENCE || (surroundings.is_interrupted)() {
                return Err(ErrorKind::TimedOut.into());
            } else if started.elapsed() > SILENT_WAIT && !std::mem::replace(&mut has_said_so, true)
            {
                surroundings.warn(msg!("waiting-for-lock", path = shown(&path)));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Leaves no lock file behind, but honours one that is there.
    pub fn visit(path: &Path, surroundings: &Surroundings) -> io::Result<Self> {
        let path = real_path(path);
        match companion(&path, "lock").exists() {
            true => Self::acquire(&path, surroundings),
            false => Ok(Self { path, held: None }),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the file in one step. After a failure or a crash, the old one is still there.
    /// The new one has the mode and owner of the old, or else of `model`.
    pub fn replace(&self, pieces: &[impl AsRef<[u8]>], model: Option<Metadata>) -> io::Result<()> {
        let old = fs::metadata(&self.path).ok();
        // A rename would go through even so.
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // The lock makes one fixed name safe, so kills leave at most one temporary file.
        let role = if self.held.is_some() { "tmp".into() } else { std::process::id().to_string() };
        let temporary = companion(&self.path, &role);
        let write = || {
            let file = File::create_new(&temporary).or_else(|error| {
                fs::remove_file(&temporary).or(Err(error))?;
                File::create_new(&temporary)
            })?;
            fill(&file, pieces, old.or(model))?;
            file.sync_all()?;
            fs::rename(&temporary, &self.path)
        };
        write().inspect_err(|_| _ = fs::remove_file(&temporary))
    }

    /// Makes the last replacement outlast a power cut.
    pub fn sync_folder(&self) -> io::Result<()> {
        let folder = self.path.parent().filter(|parent| !parent.as_os_str().is_empty());
        // Windows, and some network file systems, cannot open or sync a folder.
        let Ok(folder) = File::open(folder.unwrap_or(Path::new("."))) else { return Ok(()) };
        folder.sync_all().or_else(|error| match error.kind() {
            ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
            _ => Err(error),
        })
    }

    /// Keeps a second copy. It is written in place and not synced, which is much cheaper: a crash
    /// can spoil it only when the file itself has just been made safe.
    pub fn back_up(&self, pieces: &[impl AsRef<[u8]>]) -> io::Result<()> {
        let file = open_untruncated(&companion(&self.path, "backup"))?;
        fill(&file, pieces, fs::metadata(&self.path).ok())?;
        file.set_len(pieces.iter().map(|piece| piece.as_ref().len() as u64).sum())
    }
}

fn fill(file: &File, pieces: &[impl AsRef<[u8]>], model: Option<Metadata>) -> io::Result<()> {
    // A file system without owners and modes has none to keep, and only root can give a file away.
    if let (Some(model), Ok(own)) = (model, file.metadata()) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            if (own.uid(), own.gid()) != (model.uid(), model.gid()) {
                _ = fchown(file, Some(model.uid()), Some(model.gid()))
                    .or_else(|_| fchown(file, None, Some(model.gid())));
            }
        }
        if own.permissions() != model.permissions() {
            _ = file.set_permissions(model.permissions());
        }
    }
    let bytes: usize = pieces.iter().map(|piece| piece.as_ref().len()).sum();
    let mut writer = BufWriter::with_capacity(bytes.min(64 << 10), file);
    pieces.iter().try_for_each(|piece| writer.write_all(piece.as_ref()))?;
    writer.flush()
}

fn open_untruncated(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).write(true).open(path)
}
