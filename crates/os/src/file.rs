//! Reading a file within a limit, and replacing one in a single step.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use perim_api::{Refusal, refuse};

use crate::describe::{io_refusal, shown};

const BUSY_TIME: Duration = Duration::from_secs(2);

pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>, Refusal> {
    let too_large = || refuse!("file-too-large", path = shown(path), limit = limit_mib);
    read_within(path, limit_mib)?.ok_or_else(too_large)
}

/// `None` if the file is over the limit.
pub fn read_within(path: &Path, limit_mib: u64) -> Result<Option<Vec<u8>>, Refusal> {
    let unreadable = |error| io_refusal("input-failed", path, &error);
    let limit = limit_mib << 20;
    let file = File::open(path).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len();
    if length > limit {
        return Ok(None);
    }
    // A pipe or a device has no length, and may have no end.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// In UTF-8, or whatever its byte-order mark says.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, Refusal> {
    let not_utf8 = |line| refuse!("file-not-utf8", path = shown(path), line);
    decode(&read_bytes(path, limit_mib)?).map_err(not_utf8)
}

/// As [`read_text`] does. The error is the line of the first byte that is not text.
pub fn decode(bytes: &[u8]) -> Result<String, usize> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let good = text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER);
            Err(1 + good.filter(|&c| c == '\n').count())
        }
    }
}

/// Without the `\\?\` that Windows puts in front, which people and compilers cannot read.
pub fn canonical(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// Inside the prompt there is no shell to expand a tilde.
pub fn expand_home(path: impl AsRef<Path>) -> PathBuf {
    match (path.as_ref().strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.as_ref().into(),
    }
}

/// A hidden file of perim's own beside `path`.
pub fn companion(path: &Path, role: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(format!(".perim-{role}"));
    path.with_file_name(name)
}

/// Following a link gives every name of a file the same lock, and keeps the link intact.
pub fn real_path(path: &Path) -> PathBuf {
    if path.is_symlink()
        && let Ok(target) = canonical(path)
    {
        return target;
    }
    path.to_owned()
}

/// Writes a file that nobody locks, such as an export, in one step.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = real_path(path);
    replace_through(&companion(&path, &std::process::id().to_string()), &path, &[bytes], None)?;
    sync_folder_of(&path)
}

/// Writes `temporary` and renames it. After a failure or a crash, the old file is still there.
/// The new one has the mode and owner of the old, or else of `model`.
pub fn replace_through(
    temporary: &Path,
    path: &Path,
    pieces: &[impl AsRef<[u8]>],
    model: Option<Metadata>,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A rename would go through even so.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let write = || {
        let file = File::create_new(temporary).or_else(|error| {
            fs::remove_file(temporary).or(Err(error))?;
            File::create_new(temporary)
        })?;
        fill(&file, pieces, old.or(model))?;
        file.sync_all()?;
        rename(temporary, path)
    };
    write().inspect_err(|_| _ = fs::remove_file(temporary))
}

/// Windows refuses while another program, such as a virus scanner, has a look at either file.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    // Access denied, and a sharing violation.
    let is_busy = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32));
    let started = Instant::now();
    loop {
        match fs::rename(&from, &to) {
            Err(error) if is_busy(&error) && started.elapsed() < BUSY_TIME => {
                std::thread::sleep(Duration::from_millis(5));
            }
            result => return result,
        }
    }
}

/// Makes the last replacement of `path` outlast a power cut.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    // Windows, and some network file systems, cannot open or sync a folder.
    let Ok(folder) = File::open(folder.unwrap_or(Path::new("."))) else { return Ok(()) };
    folder.sync_all().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// In place and with no sync, which is much cheaper than a replacement, and not safe from a crash.
pub fn overwrite(
    path: &Path,
    pieces: &[impl AsRef<[u8]>],
    model: Option<Metadata>,
) -> io::Result<()> {
    let file = open_untruncated(path)?;
    fill(&file, pieces, model)?;
    file.set_len(pieces.iter().map(|piece| piece.as_ref().len() as u64).sum())
}

pub fn open_untruncated(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).write(true).open(path)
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
