//! A plug-in in a zip.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use perim_api::{Arg, Message, msg, refuse};
use perim_engine::{CommandError, Result};
use perim_os::file_name::is_usable;
use perim_os::{make_executable, make_link, shown};
use perim_zip_file::{Entry, Kind, OpenError, UnpackError, ZipBuilder, ZipFile};

use crate::contents::{Contents, Item, MAX_FILES, MAX_MIB, leads_out, stays_inside, too_large};
use crate::error::{unreadable, unwritable};
use crate::schema::{FILE, is_version};

const MAX_PATH_BYTES: usize = 1_024;

/// One that has been checked whole, and of which nothing has been written.
pub struct Archive {
    label: String,
    zip: ZipFile<File>,
    entries: Vec<Entry>,
    links: Vec<(PathBuf, PathBuf)>,
}

pub fn file_name(name: &str, version: &str) -> String {
    format!("{name}-{version}.zip")
}

/// The version in a file's name, as a key that puts 1.10 after 1.9, and 2.0 after 2.0-beta.
fn version_key(path: &Path, name: &str) -> Option<(Vec<u64>, bool, String)> {
    let rest = path.file_name()?.to_str()?.strip_prefix(name)?.strip_prefix('-')?;
    let version = rest.strip_suffix(".zip").filter(|it| is_version(it))?;
    let (numbers, suffix) = version.split_once('-').unwrap_or((version, ""));
    let numbers = numbers.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    Some((numbers, suffix.is_empty(), suffix.to_owned()))
}

/// Of the packs of this plug-in beside `zip`, if that is one of them.
pub fn latest_beside(zip: &Path, name: &str) -> PathBuf {
    let folder = zip.parent().filter(|_| version_key(zip, name).is_some());
    let paths = folder.into_iter().flat_map(fs::read_dir).flatten().flatten().map(|it| it.path());
    let packs = paths.filter_map(|path| Some((version_key(&path, name)?, path)));
    packs.max().map_or(zip.to_owned(), |(_, path)| path)
}

pub fn pack(contents: &Contents, to: &Path) -> Result<Vec<u8>> {
    let failed = |error| unwritable(to, &error);
    let portable = |path: &Path| {
        let parts: Option<Vec<_>> = path.iter().map(|part| part.to_str()).collect();
        parts.map(|parts| parts.join("/")).ok_or_else(|| refuse!("not-utf8", word = shown(path)))
    };
    let mut zip = ZipBuilder::default();
    for (path, item) in &contents.items {
        let name = portable(path)?;
        match item {
            Item::Folder => zip.add_folder(&name),
            Item::File { is_executable, .. } => {
                zip.add_file(&name, &contents.read(path)?, *is_executable)
            }
            Item::Link(target) => zip.add_link(&name, &portable(target)?),
        }
        .map_err(failed)?;
    }
    zip.finish().map_err(failed)
}

fn bad_zip(label: &str, cause: Message) -> CommandError {
    CommandError::file(refuse!("bad-plugin-zip", path = label, cause))
}

/// People zip a plug-in's folder as often as its files.
fn enter_only_folder(entries: &mut Vec<Entry>) {
    let mut folders = entries.iter().filter_map(|it| it.path.strip_suffix(FILE));
    let is_top = |folder: &&str| folder.find('/').is_some_and(|at| at + 1 == folder.len());
    let has_own = folders.clone().any(str::is_empty);
    let Some(top) = folders.find(is_top).filter(|_| !has_own).map(str::to_owned) else { return };
    entries.retain(|entry| entry.path.starts_with(&top));
    for entry in entries {
        entry.path.drain(..top.len());
    }
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        let label = shown(path);
        let file = File::open(path).map_err(|error| unreadable(path, &error))?;
        // Even its list of entries takes time to read.
        if file.metadata().is_ok_and(|it| it.len() > (MAX_MIB + 16) << 20) {
            return Err(too_large(&label).into());
        }
        let (zip, mut entries) = ZipFile::open(file).map_err(|error| match error {
            OpenError::Unreadable(cause) => bad_zip(&label, cause),
            OpenError::Escapes(entry) => leads_out(&label, Path::new(&entry)).into(),
        })?;
        enter_only_folder(&mut entries);
        let mut archive = Self { label, zip, entries, links: Vec::new() };
        archive.check()?;
        Ok(archive)
    }

    /// Into a folder that is not there yet.
    pub fn unpack(mut self, folder: &Path) -> Result<()> {
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => bad_zip(&self.label, msg!("plugin-zip-twice")),
            _ => unwritable(folder, &error),
        };
        for entry in &self.entries {
            let path = folder.join(&entry.path);
            let parent = if entry.kind == Kind::Folder { Some(&*path) } else { path.parent() };
            fs::create_dir_all(parent.unwrap_or(folder)).map_err(failed)?;
            if let Kind::File | Kind::Executable = entry.kind {
                let mut file = File::create_new(&path).map_err(failed)?;
                self.zip.unpack(entry, &mut file).map_err(|error| explain(error, &self.label))?;
            }
            if entry.kind == Kind::Executable {
                make_executable(&path).map_err(failed)?;
            }
        }
        // Every folder is there by now, so nothing is ever made through a link.
        for (link, target) in &self.links {
            make_link(target, &folder.join(link)).map_err(failed)?;
        }
        Ok(())
    }

    fn check(&mut self) -> Result<()> {
        let Self { label, zip, entries, links } = self;
        let bytes = entries.iter().fold(0u64, |sum, entry| sum.saturating_add(entry.size));
        let mut folders = BTreeSet::new();
        let mut count = 0;
        for entry in entries.iter() {
            if !is_usable(&entry.path) {
                let cause = msg!("plugin-zip-name", entry = Arg::excerpt(&entry.path));
                return Err(bad_zip(label, cause));
            }
            folders.extend(entry.path.match_indices('/').map(|(end, _)| &entry.path[..end]));
            match entry.kind {
                Kind::Folder => _ = folders.insert(entry.path.as_str()),
                _ => count += 1,
            }
            let is_too_long = entry.path.len() > MAX_PATH_BYTES;
            if bytes > MAX_MIB << 20 || count + folders.len() > MAX_FILES || is_too_long {
                return Err(too_large(label).into());
            }
        }
        for entry in entries.iter().filter(|entry| entry.kind == Kind::Link) {
            let (link, mut target) = (Path::new(&entry.path), Vec::new());
            if entry.size <= MAX_PATH_BYTES as u64 {
                zip.unpack(entry, &mut target).map_err(|error| explain(error, label))?;
            }
            let target = String::from_utf8(target).ok().filter(|it| !it.is_empty());
            let is_entered = folders.contains(entry.path.as_str());
            let target = target.filter(|it| !is_entered && stays_inside(link, Path::new(it)));
            links.push((link.to_owned(), target.ok_or_else(|| leads_out(label, link))?.into()));
        }
        if !entries.iter().any(|entry| entry.path == FILE) {
            return Err(bad_zip(label, msg!("plugin-zip-no-manifest")));
        }
        Ok(())
    }
}

fn explain(error: UnpackError, label: &str) -> CommandError {
    match error {
        UnpackError::Unreadable(cause) => bad_zip(label, cause),
        UnpackError::Write(error) => unwritable(&std::env::temp_dir(), &error),
    }
}
