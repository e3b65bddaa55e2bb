//! Collects the sources of files, folders and zips, within limits. Nothing else is unpacked.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use perim_api::{Arg, Refusal, refuse};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::source::{SourceFile, extension, is_source};
use crate::stop::{Result, Stop, shown};

const MAX_NESTING: usize = 3;
const MAX_SOURCE_MIB: u64 = 4;

/// What may still be unpacked.
pub struct Allowance {
    limit: (usize, u64),
    entries: usize,
    bytes: u64,
}

impl Allowance {
    pub fn of_student() -> Self {
        Self::new(5_000, 100)
    }

    pub fn of_class() -> Self {
        Self::new(60_000, 2_000)
    }

    fn new(entries: usize, mib: u64) -> Self {
        Self { limit: (entries, mib), entries, bytes: mib << 20 }
    }

    fn spend(&mut self, name: &str, entries: usize, bytes: u64) -> Result<(), Refusal> {
        let crowded = || refuse!("too-many-entries", path = name, limit = self.limit.0);
        self.entries = self.entries.checked_sub(entries).ok_or_else(crowded)?;
        let large = || refuse!("zip-too-large", path = name, limit = self.limit.1);
        self.bytes = self.bytes.checked_sub(bytes).ok_or_else(large)?;
        Ok(())
    }

    /// Checks a whole zip, and then hands over each file in it with its path.
    pub fn unzip(
        &mut self,
        file: File,
        name: &str,
        mut take: impl FnMut(&mut Self, String, &mut dyn Read) -> Result<()>,
    ) -> Result<()> {
        let damaged = |error| damaged(name, &error);
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        self.spend(name, archive.len(), 0)?;
        let mut wanted = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(damaged)?;
            let path = match str::from_utf8(entry.name_raw()) {
                Ok(path) => path.replace('\\', "/"),
                Err(_) => entry.name().map_err(damaged)?.replace('\\', "/"),
            };
            let parts: Vec<_> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            let is_rooted = path.starts_with('/') || path.get(1..2) == Some(":");
            if is_rooted || parts.contains(&"..") || path.contains('\0') {
                return Err(refuse!("zip-escapes", path = name, entry = Arg::excerpt(&path)).into());
            }
            self.spend(name, 0, entry.size())?;
            if entry.is_file() && !path.ends_with('/') && !parts.iter().copied().any(is_clutter) {
                wanted.push((index, parts.join("/"), entry.size()));
            }
        }
        for (index, path, size) in wanted {
            // An entry that lies about its size gets no more than it claimed.
            take(self, path, &mut archive.by_index(index).map_err(damaged)?.take(size))?;
        }
        Ok(())
    }
}

pub fn damaged(name: &str, error: &dyn std::error::Error) -> Stop {
    refuse!("bad-zip", path = name, cause = error.to_string()).into()
}

/// What editors and systems leave in a project.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || matches!(name, "__MACOSX" | "CMakeFiles" | "site-packages")
}

pub fn is_zip(path: &str) -> bool {
    extension(path) == "zip"
}

pub struct Gatherer {
    name: String,
    allowance: Allowance,
    sources: Sources,
}

#[derive(Default)]
struct Sources {
    files: Vec<SourceFile>,
    bytes: u64,
}

impl Gatherer {
    /// The sources at or under `root`, down to `depth` folders.
    pub fn gather(root: &Path, depth: usize) -> Result<Vec<SourceFile>> {
        let name = root.file_name().map_or(shown(root), |name| name.to_string_lossy().into());
        let mut gatherer =
            Self { name, allowance: Allowance::of_student(), sources: Sources::default() };
        let walk = WalkDir::new(root).max_depth(depth).sort_by_file_name().into_iter();
        let is_kept = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy())
        };
        for entry in walk.filter_entry(is_kept) {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(root).to_owned();
                Stop::unreadable(&path, &io::Error::from(error).kind().into())
            })?;
            gatherer.allowance.spend(&gatherer.name, 1, 0)?;
            // Links inside a submission are not followed: they could lead anywhere.
            if entry.depth() == 0 && root.is_file() {
                gatherer.take_file(root, gatherer.name.clone(), true)?;
            } else if entry.file_type().is_file() {
                let inside = entry.path().strip_prefix(root).unwrap_or(entry.path());
                let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
                gatherer.take_file(entry.path(), parts.join("/"), depth > 1)?;
            }
        }
        Ok(gatherer.sources.files)
    }

    fn take_file(&mut self, file: &Path, path: String, opens_zips: bool) -> Result<()> {
        let open = || fs::File::open(file).map_err(|error| Stop::unreadable(file, &error));
        if is_source(&path) {
            self.sources.add(&self.name, path, &mut open()?)?;
        } else if is_zip(&path) && opens_zips {
            let folder = if path == self.name { String::new() } else { format!("{path}/") };
            self.sources.unzip(&mut self.allowance, open()?, &path, &folder, 1)?;
        }
        Ok(())
    }
}

impl Sources {
    fn add(&mut self, name: &str, path: String, content: &mut dyn Read) -> Result<()> {
        let (mut bytes, room) = (Vec::new(), (MAX_SOURCE_MIB << 20) - self.bytes);
        content.take(room + 1).read_to_end(&mut bytes).map_err(|error| damaged(name, &error))?;
        if bytes.len() as u64 > room {
            return Err(refuse!("sources-too-large", path = name, limit = MAX_SOURCE_MIB).into());
        }
        self.bytes += bytes.len() as u64;
        self.files.push(SourceFile::decode(path, &bytes));
        Ok(())
    }

    fn unzip(
        &mut self,
        allowance: &mut Allowance,
        file: File,
        name: &str,
        folder: &str,
        depth: usize,
    ) -> Result<()> {
        if depth > MAX_NESTING {
            return Err(refuse!("zip-too-deep", path = name, limit = MAX_NESTING).into());
        }
        allowance.unzip(file, name, |allowance, path, content| {
            let path = format!("{folder}{path}");
            if is_source(&path) {
                self.add(name, path, content)?;
            } else if is_zip(&path) {
                let mut inner = tempfile::tempfile().map_err(Stop::scratch)?;
                io::copy(content, &mut inner).map_err(|error| damaged(name, &error))?;
                self.unzip(allowance, inner, &path, &format!("{path}/"), depth + 1)?;
            }
            Ok(())
        })
    }
}
