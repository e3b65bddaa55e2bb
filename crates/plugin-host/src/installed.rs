//! The plug-ins that were added: for each, a record, and a copy of its folder unless it is linked.
//! Only the one that a command names is read, so any number of others cost nothing.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use perim_api::host::Module;
use perim_api::{Arg, msg, refuse, suggestion};
use perim_engine::{CommandError, Host, ModuleSource, Result};
use perim_os::{file, shown};
use walkdir::WalkDir;

use crate::contents::is_generated;
use crate::error::unwritable;
use crate::launcher::Launcher;
use crate::manifest::Manifest;
use crate::module::PluginModule;
use crate::notes::Notes;
use crate::player::player;
use crate::protocol::Connection;
use crate::record::{self, Record, Release};
use crate::schema::{FILE, is_module_name};

/// Beside the plug-ins' own folder, with a folder for each.
const CACHES: &str = "plugin-cache";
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
    version: (Installed, Option<SystemTime>),
    may_be_outdated: bool,
}

/// A release, and where its files are.
#[derive(Clone, PartialEq)]
pub struct Installed {
    pub release: Release,
    pub folder: PathBuf,
}

/// The sole right to change one plug-in's files. Dropping it removes any that are not in use.
pub struct LockedPlugin<'p> {
    plugins: &'p InstalledPlugins,
    name: &'p str,
    /// Its name, in the folder of all plug-ins.
    base: PathBuf,
    _lock: File,
}

impl InstalledPlugins {
    pub fn new(folder: Option<PathBuf>, host: Rc<Host>) -> Self {
        Self { folder, host, loaded: RefCell::default() }
    }

    pub(crate) fn record(&self, name: &str) -> Result<Record> {
        self.base(name).map_or(Ok(Record::empty(None)), |base| Record::read(&base))
    }

    pub(crate) fn current(&self, name: &str) -> Result<Option<Installed>> {
        Ok(self.locate(name, self.record(name)?.current))
    }

    pub(crate) fn previous(&self, name: &str) -> Result<Option<Installed>> {
        Ok(self.locate(name, self.record(name)?.previous))
    }

    /// The current release, of one that must be there.
    pub(crate) fn require(&self, name: &str) -> Result<Installed> {
        self.current(name)?.ok_or_else(|| self.unknown(name))
    }

    pub(crate) fn unknown(&self, name: &str) -> CommandError {
        let advice = suggestion(name, self.names(), msg!("see-help", command = "plugin list"));
        refuse!("no-plugin", name = Arg::excerpt(name), advice).into()
    }

    /// Sound or not.
    pub(crate) fn has(&self, name: &str) -> bool {
        !matches!(self.current(name), Ok(None))
    }

    pub(crate) fn notes(&self, name: &str) -> Notes {
        Notes::beside(self.cache(name))
    }

    /// The folder of all plug-ins, with its links resolved.
    pub(crate) fn real_folder(&self) -> Option<PathBuf> {
        file::canonical(self.folder.as_ref()?).ok()
    }

    pub(crate) fn edit<'p>(&'p self, name: &'p str) -> Result<LockedPlugin<'p>> {
        let base = self.base(name).ok_or_else(|| CommandError::file(refuse!("no-data-folder")))?;
        let lock = fs::create_dir_all(base.with_file_name(""))
            .and_then(|()| file::open_untruncated(&file::companion(&base, "lock")))
            .map_err(|error| unwritable(&base, &error))?;
        // A file system that cannot lock must not keep its one user from adding anything.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(CommandError::file(refuse!("plugin-busy", name)));
        }
        Ok(LockedPlugin { plugins: self, name, base, _lock: lock })
    }

    fn base(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref().filter(|_| is_module_name(name))?.join(name))
    }

    fn locate(&self, name: &str, release: Option<Release>) -> Option<Installed> {
        let release = release?;
        Some(Installed { folder: release.folder(&self.base(name)?), release })
    }

    fn cache(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.with_file_name(CACHES).join(name))
    }

    /// Stops its program, and empties its cache.
    fn forget(&self, name: &str) {
        if let Some(old) = self.loaded.borrow_mut().remove(name) {
            old.module.shared.connection.close();
        }
        self.notes(name).erase();
        if let Some(cache) = self.cache(name) {
            _ = fs::remove_dir_all(cache);
        }
    }
}

impl Installed {
    /// With no more than both its manifest asks for and its user has allowed.
    pub fn launcher(&self, manifest: &Manifest, cache: Option<PathBuf>) -> Result<Launcher> {
        let Self { release, folder } = self;
        let approval = release.approval.applied_to(manifest, folder, release.is_linked())?;
        Ok(Launcher::new(manifest, folder, approval, cache))
    }
}

impl LockedPlugin<'_> {
    /// An empty place for a new release's files.
    pub fn staging(&self) -> PathBuf {
        let folder = file::companion(&self.base, "new");
        _ = fs::remove_dir_all(&folder);
        folder
    }

    /// Moves staged files to where this release is looked for.
    pub fn place(&self, staged: &Path, release: &Release) -> Result<()> {
        let folder = release.folder(&self.base);
        _ = fs::remove_dir_all(&folder);
        file::rename(staged, &folder).map_err(|error| unwritable(&folder, &error))
    }

    /// The one step that others can see.
    pub fn commit(&self, record: &Record) -> Result<()> {
        // A compiled plug-in's cache holds the old release's program.
        self.plugins.forget(self.name);
        record.write(&self.base).map_err(|error| unwritable(&self.base, &error))
    }
}

impl Drop for LockedPlugin<'_> {
    fn drop(&mut self) {
        self.staging();
        let own = self.base.with_extension(record::EXTENSION);
        let (true, Ok(record)) = (own.exists(), Record::read(&self.base)) else { return };
        let releases = record.current.iter().chain(&record.previous);
        let in_use: Vec<_> = releases.map(|it| it.folder(&self.base)).chain([own]).collect();
        let entries = fs::read_dir(self.base.with_file_name("")).into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()) {
            if path.file_stem() == self.base.file_name() && !in_use.contains(&path) {
                _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
            }
        }
    }
}

impl ModuleSource for InstalledPlugins {
    fn names(&self) -> Vec<String> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let names: BTreeSet<_> =
            entries.filter_map(|it| Some(it.path().file_stem()?.to_str()?.to_owned())).collect();
        names.into_iter().filter(|name| self.has(name)).collect()
    }

    fn find(&self, name: &str) -> Result<Option<&'static dyn Module>> {
        let mut loaded = self.loaded.borrow_mut();
        if let Some(known) = loaded.get(name).filter(|known| !known.may_be_outdated) {
            return Ok(Some(known.module));
        }
        let version = self.current(name)?.map(|installed| {
            let edited = last_edit(&installed);
            (installed, edited)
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
        let Some(version) = version else { return Ok(None) };
        let installed = &version.0;
        let manifest = Manifest::read(&installed.folder)?;
        if manifest.name != name {
            let path = shown(&installed.folder);
            return Err(CommandError::file(refuse!("plugin-renamed", name, path)));
        }
        let launcher = installed.launcher(&manifest, self.cache(name))?;
        let mut connection = Connection::new(manifest, launcher, Rc::clone(&self.host));
        (connection.notes, connection.shows_errors) =
            (self.notes(name), installed.release.is_linked());
        let module = &*Box::leak(Box::new(PluginModule::new(connection, player)));
        loaded.insert(name.to_owned(), Loaded { module, version, may_be_outdated: false });
        Ok(Some(module))
    }

    fn refresh(&self) {
        for known in self.loaded.borrow_mut().values_mut() {
            known.may_be_outdated = true;
            known.module.shared.connection.notes.flush();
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

/// A copy changes only as a whole, with its manifest.
fn last_edit(Installed { release, folder }: &Installed) -> Option<SystemTime> {
    if !release.is_linked() {
        return fs::metadata(folder.join(FILE)).and_then(|file| file.modified()).ok();
    }
    let is_source = |entry: &walkdir::DirEntry| {
        let name = entry.file_name();
        entry.depth() == 0 || !is_generated(name) && name != "target" && name != "node_modules"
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
