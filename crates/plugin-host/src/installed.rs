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
use perim_engine::{CommandError, Host, ModuleSource, Result};
use perim_os::{file, io_refusal, shown};
use walkdir::WalkDir;

use crate::consent::Approval;
use crate::launcher::Launcher;
use crate::manifest::Manifest;
use crate::module::PluginModule;
use crate::player::player;
use crate::protocol::Connection;
use crate::schema::{FILE, is_module_name};

const LINK: &str = "link";
const APPROVAL: &str = "allowed";
/// Beside the plug-ins' own folder, with a folder for each.
const CACHES: &str = "plugin-cache";
const MAX_MIB: u64 = 256;
const MAX_FILES: usize = 20_000;
/// Of a linked plug-in's files, how many are watched for its author's edits.
const WATCHED_FILES: usize = 200;

pub struct InstalledPlugins {
    /// Absent on a machine with no home folder.
    folder: Option<PathBuf>,
    host: Rc<Host>,
    loaded: RefCell<BTreeMap<String, Loaded>>,
}

struct Loaded {
    /// Leaked, as all modules are. A new one is made only when the files change.
    module: &'static PluginModule,
    version: (PathBuf, Option<SystemTime>, Approval),
    may_be_outdated: bool,
}

pub struct Added {
    pub path: PathBuf,
    pub is_upgrade: bool,
}

impl InstalledPlugins {
    pub fn new(folder: Option<PathBuf>, host: Rc<Host>) -> Self {
        Self { folder, host, loaded: RefCell::default() }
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

    pub fn add(
        &self,
        name: &str,
        source: &Path,
        links: bool,
        approval: &Approval,
    ) -> Result<Added> {
        let is_upgrade = self.place(name).is_some();
        let plugins =
            self.folder.as_ref().ok_or_else(|| CommandError::file(refuse!("no-data-folder")))?;
        let failed = |error| CommandError::file(io_refusal("write-failed", plugins, &error));
        let source = fs::canonicalize(source)
            .map_err(|error| CommandError::file(io_refusal("input-failed", source, &error)))?;
        fs::create_dir_all(plugins).map_err(failed)?;
        let (copy, real_folder) = (plugins.join(name), fs::canonicalize(plugins).map_err(failed)?);
        let [new, old] = ["new", "old"]
            .map(|role| plugins.join(format!(".{name}.{role}-{}", std::process::id())));
        // Cut short, an upgrade must leave neither version with what only the other was allowed.
        let (record, earlier) = (copy.with_extension(APPROVAL), self.approval(name));
        if earlier == Approval::Unconfined && *approval != earlier || !is_upgrade {
            approval.write(&record).map_err(failed)?;
        }
        let path = if links && !source.starts_with(&real_folder) {
            let target = source.to_str().ok_or(refuse!("not-utf8", word = shown(&source)))?;
            file::replace(&copy.with_extension(LINK), target.as_bytes()).map_err(failed)?;
            _ = fs::rename(&copy, &old);
            source
        } else {
            let swapped = copy_folder(&source, &new, &real_folder).and_then(|()| {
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
        let Some(copy) = self.folder.as_ref().map(|plugins| plugins.join(name)) else {
            return Ok(());
        };
        let removals = [
            fs::remove_file(copy.with_extension(LINK)),
            fs::remove_dir_all(&copy),
            fs::remove_file(copy.with_extension(APPROVAL)),
        ];
        let is_fault = |error: &io::Error| error.kind() != io::ErrorKind::NotFound;
        match removals.into_iter().filter_map(Result::err).find(is_fault) {
            Some(error) => Err(CommandError::file(io_refusal("write-failed", &copy, &error))),
            None => Ok(()),
        }
    }

    /// Stops its program, and empties its cache.
    fn forget(&self, name: &str) {
        if let Some(old) = self.loaded.borrow_mut().remove(name) {
            old.module.shared.connection.close();
        }
        if let Some(cache) = self.cache(name) {
            _ = fs::remove_dir_all(cache);
        }
    }
}

impl ModuleSource for InstalledPlugins {
    fn names(&self) -> Vec<String> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let names =
            entries.filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.to_owned()));
        let mut names: Vec<_> = names.filter(|name| self.place(name).is_some()).collect();
        names.sort();
        names.dedup();
        names
    }

    fn find(&self, name: &str) -> Result<Option<&'static dyn Module>> {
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
            old.module.shared.connection.close();
        }
        let (Some((folder, is_linked)), Some(version)) = (place, version) else { return Ok(None) };
        let manifest = Manifest::read(&folder)?;
        if manifest.name != name {
            return Err(CommandError::file(refuse!("plugin-renamed", name, path = shown(&folder))));
        }
        let approval = version.2.applied_to(&manifest, &folder, is_linked)?;
        let launcher = Launcher::new(&manifest, &folder, approval, self.cache(name));
        let connection = Connection::new(manifest, launcher, Rc::clone(&self.host), is_linked);
        let module = &*Box::leak(Box::new(PluginModule::new(connection, player)));
        loaded.insert(name.to_owned(), Loaded { module, version, may_be_outdated: false });
        Ok(Some(module))
    }

    fn refresh(&self) {
        for known in self.loaded.borrow_mut().values_mut() {
            known.may_be_outdated = true;
        }
    }
}

impl Drop for InstalledPlugins {
    fn drop(&mut self) {
        for known in self.loaded.get_mut().values() {
            known.module.shared.connection.close();
        }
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

fn copy_folder(source: &Path, copy: &Path, plugins: &Path) -> Result<()> {
    // The data folder may be inside the source, and must not be copied into itself.
    let is_wanted = |entry: &walkdir::DirEntry| !is_generated(entry) && entry.path() != plugins;
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for entry in WalkDir::new(source).follow_links(true).into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(source).to_owned();
            CommandError::file(io_refusal("input-failed", &path, &error.into()))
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
        copied.map_err(|error| CommandError::file(io_refusal("write-failed", &target, &error)))
    })
}
