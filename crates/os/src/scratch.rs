//! The folder in which a program writes, and the disk under it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::command::Writable;
use crate::file::canonical;

/// Even an empty file costs the disk about this much.
const ENTRY_BYTES: u64 = 4 << 10;

pub struct Scratch {
    pub path: PathBuf,
    /// What it held before the program started, which is not the program's doing.
    given_bytes: u64,
    temporary: Option<TempDir>,
    template: Option<PathBuf>,
}

impl Scratch {
    pub fn prepare(writable: &Writable, root: &Path) -> io::Result<Self> {
        let template = match writable {
            Writable::At(path) => {
                let path = canonical(path)?;
                return Ok(Self { path, given_bytes: 0, temporary: None, template: None });
            }
            Writable::CopyOf(template) => Some(template),
            Writable::Scratch => None,
        };
        let folder = tempfile::Builder::new().prefix("run-").tempdir_in(root)?;
        let path = folder.path().to_owned();
        let mut scratch =
            Self { path, given_bytes: 0, temporary: Some(folder), template: template.cloned() };
        if let Some(template) = template {
            copy_folder(template, &scratch.path)?;
            scratch.given_bytes = scratch.written_bytes(u64::MAX);
        }
        Ok(scratch)
    }

    /// Puts a temporary folder back as it was made. Landlock knows a folder by its inode, so the
    /// folder itself has to stay.
    pub fn reset(&self) -> io::Result<()> {
        let Some(folder) = &self.temporary else { return Ok(()) };
        // Listed first: a link that a changing listing skipped would be written through.
        for entry in fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()? {
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
        self.template.as_ref().map_or(Ok(()), |template| copy_folder(template, &self.path))
    }

    /// Counts no further than just past `limit`.
    pub fn written_bytes(&self, limit: u64) -> u64 {
        let mut bytes = 0u64;
        for entry in WalkDir::new(&self.path).min_depth(1) {
            // On Windows, a folder lists an open file with the size that it once had.
            let file = entry.map_err(io::Error::from).and_then(|it| it.path().symlink_metadata());
            let size = match file {
                Ok(file) => file.len().max(ENTRY_BYTES),
                Err(error) if hides_files(&error) => u64::MAX,
                Err(_) => 0,
            };
            bytes = bytes.saturating_add(size);
            if bytes > limit.saturating_add(self.given_bytes) {
                break;
            }
        }
        bytes.saturating_sub(self.given_bytes)
    }
}

/// Folders nested past the longest path could hold anything.
fn hides_files(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::InvalidFilename
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).min_depth(1) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir(copy)?;
        } else if entry.file_type().is_file() {
            // A link is left out, since it could lead to what the program may not read.
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

/// The space left on the disk of this folder, where the system tells.
#[cfg(unix)]
pub fn free_mib(folder: &Path) -> Option<u64> {
    // Some network and virtual disks report no size at all.
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    let has_inodes = disk.f_files == 0 || disk.f_favail > 0;
    Some(if has_inodes { disk.f_bavail.saturating_mul(disk.f_frsize) >> 20 } else { 0 })
}

#[cfg(windows)]
pub fn free_mib(folder: &Path) -> Option<u64> {
    crate::win32::free_bytes(folder).ok().map(|bytes| bytes >> 20)
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub fn is_executable(path: &Path) -> bool {
    let is = |kind: &str| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind));
    path.is_file() && ["exe", "bat", "cmd"].into_iter().any(is)
}
