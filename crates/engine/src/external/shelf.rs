//! The plug-ins that were added: a copy of each one's folder, or a note of where it is.
//! Only the one that a command names is read, so any number of others cost nothing.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use perim_api::host::Module;
use perim_api::refuse;
use walkdir::WalkDir;

use super::consent::Approval;
use super::launcher::Launcher;
use super::manifest::Manifest;
use super::module::External;
use super::player::player;
use super::schema::{FILE, is_module_name};
use super::wire::Wire;
use crate::failure::{Failure, Result, shown};
use crate::store::replace_file;
use crate::surroundings::Surroundings;

const LINK: &str = "link";
const APPROVAL: &str = "allowed";
/// Beside the plug-ins' own folder, with a folder for each.
const CACHES: &str = "plugin-cache";
const MAX_MIB: u64 = 256;
const MAX_FILES: usize = 20_000;
/// Of a linked plug-in's files, how many are watched for its author's edits.
const WATCHED_FILES: usize = 200;

pub struct Shelf {
    /// Absent on a machine with no home folder.
    folder: Option<PathBuf>,
    surroundings: Rc<Surroundings>,
    loaded: RefCell<BTreeMap<String, Loaded>>,
}

struct Loaded {
    /// Leaked, as all modules are. A new one is made only when the files change.
    module: &'static External,
    version: (PathBuf, Option<SystemTime>, Approval),
    may_be_outdated: bool,
}

pub struct Added {
    pub path: PathBuf,
    pub is_upgrade: bool,
}

impl Shelf {
    pub fn new(folder: Option<PathBuf>, surroundings: Rc<Surroundings>) -> Self {
        Self { folder, surroundings, loaded: RefCell::default() }
    }

    /// In alphabetical order, sound or not.
    pub fn names(&self) -> Vec<String> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let names =
            entries.filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.to_owned()));
        let mut names: Vec<_> = names.filter(|name| self.place(name).is_some()).collect();
        names.sort();
        names.dedup();
        names
    }

    /// A plug-in's folder, and whether it is linked.
    pub fn place(&self, name: &str) -> Option<(PathBuf, bool)> {
        let copy = self.folder.as_ref().filter(|_| is_module_name(name))?.join(name);
        match fs::read_to_string(copy.with_extension(LINK)) {
            Ok(target) => Some((target.into(), true)),
            Err(_) => copy.is_dir().then_some((copy, false)),
        }
    }

    /// What the plug-in of this name has been allowed.
    pub fn approval(&self, name: &str) -> Approval {
        let folder = self.folder.as_ref().filter(|_| self.place(name).is_some());
        folder.map_or(Approval::Unrecorded, |it| {
            Approval::read(&it.join(name).with_extension(APPROVAL))
        })
    }

    fn cache(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.with_file_name(CACHES).join(name))
    }

    pub fn find(&self, name: &str) -> Result<Option<&'static dyn Module>> {
        let mut loaded = self.loaded.borrow_mut();
        if let Some(known) = loaded.get(name).filter(|known| !known.may_be_outdated) {
            return Ok(Some(known.module));
        }
        let place = self.place(name);
        let version = place.as_ref().map(|(folder, is_linked)| {
            (folder.clone(), last_edit(folder, *is_linked), self.approval(name))
        });
        if let Some(known) =
            loaded.get_mut(name).filter(|known| Some(&known.version) == version.as_ref())
        {
            known.may_be_outdated = false;
            return Ok(Some(known.module));
        }
        if let Some(old) = loaded.remove(name) {
            old.module.shared.wire.close();
        }
        let (Some((folder, is_linked)), Some(version)) = (place, version) else { return Ok(None) };
        let manifest = Manifest::read(&folder)?;
        if manifest.name != name {
            return Err(Failure::file(refuse!("plugin-renamed", name, path = shown(&folder))));
        }
        let approval = version.2.applied_to(&manifest, &folder, is_linked)?;
        let launcher = Launcher::new(&manifest, &folder, approval, self.cache(name));
        let wire = Wire::new(manifest, launcher, Rc::clone(&self.surroundings), is_linked);
        let module = &*Box::leak(Box::new(External::new(wire, player)));
        loaded.insert(name.to_owned(), Loaded { module, version, may_be_outdated: false });
        Ok(Some(module))
    }

    /// Time has passed, so any plug-in may have been edited, upgraded or removed.
    pub fn look_again(&self) {
        self.loaded.borrow_mut().values_mut().for_each(|known| known.may_be_outdated = true);
    }

    pub fn add(
        &self,
        name: &str,
        source: &Path,
        links: bool,
        approval: &Approval,
    ) -> Result<Added> {
        let is_upgrade = self.place(name).is_some();
        let shelf = self.folder.as_ref().ok_or_else(|| Failure::file(refuse!("no-data-folder")))?;
        let failed = |error| Failure::io("write-failed", shelf, &error);
        let source = fs::canonicalize(source)
            .map_err(|error| Failure::io("input-failed", source, &error))?;
        fs::create_dir_all(shelf).map_err(failed)?;
        let (copy, real_shelf) = (shelf.join(name), fs::canonicalize(shelf).map_err(failed)?);
        let [new, old] =
            ["new", "old"].map(|role| shelf.join(format!(".{name}.{role}-{}", std::process::id())));
        // Cut short, an upgrade must leave neither version with what only the other was allowed.
        let (record, earlier) = (copy.with_extension(APPROVAL), self.approval(name));
        if earlier == Approval::Unconfined && *approval != earlier || !is_upgrade {
            approval.write(&record).map_err(failed)?;
        }
        let path = if links && !source.starts_with(&real_shelf) {
            let target = source.to_str().ok_or(refuse!("not-utf8", word = shown(&source)))?;
            replace_file(&copy.with_extension(LINK), target.as_bytes()).map_err(failed)?;
            _ = fs::rename(&copy, &old);
            source
        } else {
            let swapped = copy_folder(&source, &new, &real_shelf).and_then(|()| {
                _ = fs::rename(&copy, &old);
                fs::rename(&new, &copy).inspect_err(|_| _ = fs::rename(&old, &copy)).map_err(failed)
            });
            swapped.inspect_err(|_| _ = fs::remove_dir_all(&new))?;
            _ = fs::remove_file(copy.with_extension(LINK));
            copy
        };
        _ = fs::remove_dir_all(old);
        approval.write(&record).map_err(failed)?;
        self.forget(name);
        Ok(Added { path, is_upgrade })
    }

    /// A linked folder stays where it is.
    pub fn remove(&self, name: &str) -> Result<()> {
        self.forget(name);
        let copy = self.folder.iter().map(|shelf| shelf.join(name));
        for (copy, link) in copy.map(|copy| (copy.clone(), copy.with_extension(LINK))) {
            let is_fault = |error: &io::Error| error.kind() != io::ErrorKind::NotFound;
            let record = copy.with_extension(APPROVAL);
            let removals =
                [fs::remove_file(link), fs::remove_dir_all(&copy), fs::remove_file(record)];
            if let Some(error) = removals.into_iter().filter_map(Result::err).find(is_fault) {
                return Err(Failure::io("write-failed", &copy, &error));
            }
        }
        Ok(())
    }

    /// Stops its program, and empties its cache.
    fn forget(&self, name: &str) {
        if let Some(old) = self.loaded.borrow_mut().remove(name) {
            old.module.shared.wire.close();
        }
        if let Some(cache) = self.cache(name) {
            _ = fs::remove_dir_all(cache);
        }
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        self.loaded.get_mut().values().for_each(|known| known.module.shared.wire.close());
    }
}

/// What tools make is no part of a plug-in.
fn is_generated(entry: &walkdir::DirEntry) -> bool {
    entry.depth() > 0 && [".git", "__pycache__"].iter().any(|name| entry.file_name() == *name)
}

/// A copy changes only as a whole, with its manifest.
fn last_edit(folder: &Path, is_linked: bool) -> Option<SystemTime> {
    if !is_linked {
        return fs::metadata(folder.join(FILE)).and_then(|file| file.modified()).ok();
    }
    let is_source = |entry: &walkdir::DirEntry| {
        !is_generated(entry) && (entry.depth() == 0 || entry.file_name() != "target")
    };
    let files = WalkDir::new(folder).max_depth(2).into_iter().filter_entry(is_source).flatten();
    let files = files
        .filter(|entry| entry.file_type().is_file())
        .take(WATCHED_FILES)
        .map(|it| it.into_path());
    files
        .chain([folder.join(FILE)])
        .filter_map(|file| fs::metadata(file).ok()?.modified().ok())
        .max()
}

fn copy_folder(source: &Path, copy: &Path, shelf: &Path) -> Result<()> {
    // The data folder may be inside the source, and must not be copied into itself.
    let is_wanted = |entry: &walkdir::DirEntry| !is_generated(entry) && entry.path() != shelf;
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for entry in WalkDir::new(source).follow_links(true).into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(source).to_owned();
            Failure::io("input-failed", &path, &error.into())
        })?;
        bytes += entry.metadata().map_or(0, |file| file.len());
        entries.push(entry);
        if bytes > MAX_MIB << 20 || entries.len() > MAX_FILES {
            return Err(refuse!(
                "plugin-too-large",
                path = shown(source),
                limit = MAX_MIB,
                files = MAX_FILES
            )
            .into());
        }
    }
    entries.iter().try_for_each(|entry| {
        let target = copy.join(entry.path().strip_prefix(source).unwrap_or(Path::new("")));
        let copied = match entry.file_type() {
            kind if kind.is_dir() => fs::create_dir_all(&target),
            kind if kind.is_file() => fs::copy(entry.path(), &target).map(drop),
            _ => Ok(()),
        };
        copied.map_err(|error| Failure::io("write-failed", &target, &error))
    })
}
