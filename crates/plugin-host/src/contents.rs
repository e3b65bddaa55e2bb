//! The files that make up a plug-in: what is copied, packed and compared.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use ignore::WalkBuilder;
use perim_api::{Arg, Refusal, refuse};
use perim_engine::Result;
use perim_os::file::canonical;
use perim_os::{is_executable, make_executable, make_link, shown};

use crate::error::{unreadable, unwritable};
use crate::manifest::Manifest;
use crate::schema::{FILE, is_version};

pub const MAX_MIB: u64 = 256;
pub const MAX_FILES: usize = 20_000;

#[derive(PartialEq)]
pub enum Item {
    Folder,
    File { is_executable: bool, size: u64 },
    Link(PathBuf),
}

pub struct Contents {
    root: PathBuf,
    /// By their paths inside the root. A folder comes before what it holds.
    pub items: BTreeMap<PathBuf, Item>,
    bytes: u64,
}

/// What tools make is no part of a plug-in.
pub fn is_generated(name: &OsStr) -> bool {
    name == ".git" || name == "__pycache__"
}

fn is_secret(name: &OsStr) -> bool {
    name == ".env" || name.as_encoded_bytes().starts_with(b".env.")
}

/// Whether a link can only lead inside the folder, given that none lies under another. A `..` after
/// a name could climb out of wherever that name leads.
pub fn stays_inside(link: &Path, target: &Path) -> bool {
    let steps: Vec<_> = target.components().filter(|step| *step != Component::CurDir).collect();
    let climbs = steps.iter().take_while(|step| **step == Component::ParentDir).count();
    climbs < link.components().count()
        && steps[climbs..].iter().all(|step| matches!(step, Component::Normal(_)))
}

pub fn too_large(label: &str) -> Refusal {
    refuse!("plugin-too-large", path = label, limit = MAX_MIB, files = MAX_FILES)
}

pub fn leads_out(label: &str, entry: &Path) -> Refusal {
    refuse!("plugin-escapes", path = label, entry = Arg::excerpt(&shown(entry)))
}

/// Git itself is not asked: it may be absent, and would run what a stranger's `.git/config` names.
fn unignored(root: &Path) -> WalkBuilder {
    let walk = |in_repository| {
        let mut walk = WalkBuilder::new(root);
        walk.hidden(false).ignore(false).current_dir(root);
        walk.require_git(in_repository).parents(in_repository);
        walk
    };
    // A repository's rules that leave out the whole plug-in were not written for it.
    let keeps_manifest =
        || walk(true).max_depth(Some(1)).build().flatten().any(|it| it.file_name() == FILE);
    walk(root.ancestors().any(|it| it.join(".git").exists()) && keeps_manifest())
}

impl Contents {
    /// Of a folder whose files were already chosen: an installed copy, a zip's or a repository's.
    pub fn of_all(root: &Path, label: &str) -> Result<Self> {
        Self::walk(root, label, WalkBuilder::new(root).standard_filters(false), |_| true)
    }

    /// Of an author's folder, whose path has no link in it: less what git ignores, its earlier
    /// packs and the folder `data`.
    pub fn of_sources(root: &Path, manifest: &Manifest, data: Option<&Path>) -> Result<Self> {
        let (packs, top) = (format!("{}-", manifest.name), root.to_owned());
        let data = data.map(Path::to_owned);
        let is_wanted = move |path: &Path| {
            let name = path.strip_prefix(&top).ok().and_then(Path::to_str).unwrap_or_default();
            let version = name.strip_prefix(&packs).and_then(|it| it.strip_suffix(".zip"));
            !version.is_some_and(is_version)
                && !data.as_ref().is_some_and(|data| path == data || Some(path) == data.parent())
        };
        let label = shown(root);
        let mut contents = Self::walk(root, &label, &mut unignored(root), is_wanted)?;
        // It cannot do without these, though a built program is usually ignored.
        for word in manifest.schema.run.get_ref().iter().map(String::as_str).chain([FILE]) {
            let path = root.join(word);
            if path.is_file()
                && let Ok(real) = canonical(&path)
                && let Ok(inner) = real.strip_prefix(root)
                && !inner.iter().any(|name| is_secret(name) || is_generated(name))
            {
                for part in inner.ancestors().filter(|it| !it.as_os_str().is_empty()) {
                    contents.include(part, &label)?;
                }
            }
        }
        Ok(contents)
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let path = self.root.join(path);
        fs::read(&path).map_err(|error| unreadable(&path, &error))
    }

    /// To a folder that is not there yet.
    pub fn copy_to(&self, folder: &Path) -> Result<()> {
        let failed = |error| unwritable(folder, &error);
        fs::create_dir(folder).map_err(failed)?;
        // Links come last, so that nothing is written through one.
        let (links, others): (Vec<_>, Vec<_>) =
            self.items.iter().partition(|(_, item)| matches!(item, Item::Link(_)));
        for (path, item) in others.into_iter().chain(links) {
            let (from, to) = (self.root.join(path), folder.join(path));
            match item {
                Item::Folder => fs::create_dir(&to).map_err(failed)?,
                Item::Link(target) => make_link(target, &to).map_err(failed)?,
                Item::File { is_executable, .. } => {
                    let mut file = File::open(&from).map_err(|error| unreadable(&from, &error))?;
                    io::copy(&mut file, &mut File::create_new(&to).map_err(failed)?)
                        .map_err(failed)?;
                    if *is_executable {
                        make_executable(&to).map_err(failed)?;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn is_same_as(&self, folder: &Path) -> bool {
        let Ok(other) = Self::of_all(folder, "") else { return false };
        let mut files = self.items.iter().filter(|(_, item)| matches!(item, Item::File { .. }));
        self.items == other.items
            && files.all(|(path, _)| self.read(path).ok() == other.read(path).ok())
    }

    fn walk(
        root: &Path,
        label: &str,
        walk: &mut WalkBuilder,
        is_wanted: impl Fn(&Path) -> bool + Send + Sync + 'static,
    ) -> Result<Self> {
        let mut contents = Self { root: root.to_owned(), items: BTreeMap::new(), bytes: 0 };
        walk.filter_entry(move |entry| {
            let name = entry.file_name();
            !is_generated(name) && !is_secret(name) && is_wanted(entry.path())
        });
        for entry in walk.build() {
            match entry {
                // With `min_depth`, the walk would miss the root's own rules.
                Ok(entry) if entry.depth() == 0 => {}
                Ok(entry) => {
                    let path = entry.path();
                    contents.include(path.strip_prefix(root).unwrap_or(path), label)?;
                }
                // Any other error is a rule that cannot be read, which git passes over too.
                Err(ignore::Error::WithPath { path, err }) => {
                    let is_fatal = |it: &&io::Error| it.kind() != io::ErrorKind::InvalidData;
                    if let Some(error) = err.io_error().filter(is_fatal) {
                        return Err(unreadable(&path, error));
                    }
                }
                Err(_) => {}
            }
        }
        Ok(contents)
    }

    fn include(&mut self, inner: &Path, label: &str) -> Result<()> {
        let path = self.root.join(inner);
        let found = path.symlink_metadata().map_err(|error| unreadable(&path, &error))?;
        let item = if self.items.contains_key(inner) {
            return Ok(());
        } else if found.is_symlink() {
            Item::Link(self.target_of(inner).ok_or_else(|| leads_out(label, inner))?)
        } else if found.is_dir() {
            Item::Folder
        } else if found.is_file() {
            self.bytes = self.bytes.saturating_add(found.len());
            Item::File { is_executable: is_executable(&path), size: found.len() }
        } else {
            return Ok(());
        };
        self.items.insert(inner.to_owned(), item);
        if self.bytes > MAX_MIB << 20 || self.items.len() > MAX_FILES {
            return Err(too_large(label).into());
        }
        Ok(())
    }

    /// One that gets there by a way which a copy would not have is given a direct one.
    fn target_of(&self, link: &Path) -> Option<PathBuf> {
        let path = self.root.join(link);
        fs::read_link(&path).ok().filter(|target| stays_inside(link, target)).or_else(|| {
            let real = canonical(&path).ok()?;
            let up: PathBuf = link.components().skip(1).map(|_| Component::ParentDir).collect();
            Some(Path::new(".").join(up).join(real.strip_prefix(&self.root).ok()?))
        })
    }
}
