//! A plug-in that is not installed yet, in a folder: its author's, or one fetched from a zip or git.

use std::path::{Path, PathBuf};

use perim_api::refuse;
use perim_engine::{CommandError, Host, Result};
use perim_os::file::{canonical, expand_home};
use perim_os::{Supervisor, shown};

use crate::archive::Archive;
use crate::contents::Contents;
use crate::error::{unreadable, unwritable};
use crate::git;
use crate::manifest::Manifest;
use crate::record::Source;
use crate::schema::FILE;

pub struct Package {
    pub source: Source,
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// What was fetched is in its temporary folder, which does not outlast even a kill.
    _supervisor: Option<Supervisor>,
}

/// What a typed word names.
pub fn source_of(typed: &Path) -> Result<Source> {
    let path = expand_home(typed);
    if !path.exists() && git::is_url(&shown(typed)) {
        return Ok(Source::Git(shown(typed)));
    }
    let is_repository = git::is_bare_repository(&path);
    if !path.is_file() && !is_repository && !path.join(FILE).is_file() {
        let is_zip = path.extension().is_some_and(|end| end == "zip") && !path.is_dir();
        let path = if is_zip { path } else { path.join(FILE) };
        return Err(CommandError::file(refuse!("no-manifest", path = shown(&path))));
    }
    let real = canonical(&path).map_err(|error| unreadable(&path, &error))?;
    let text = real.to_str().ok_or(refuse!("not-utf8", word = shown(&real)))?;
    Ok(if is_repository {
        Source::Git(text.to_owned())
    } else if real.is_file() {
        Source::Zip(real)
    } else {
        Source::Folder(real)
    })
}

impl Package {
    pub fn fetch(source: Source, host: &Host) -> Result<Self> {
        let scratch =
            || Supervisor::new().map_err(|error| unwritable(&std::env::temp_dir(), &error));
        let (folder, supervisor) = match &source {
            Source::Unknown => return Err(refuse!("no-plugin-source").into()),
            Source::Link(folder) | Source::Folder(folder) => (folder.clone(), None),
            Source::Zip(path) => {
                let (archive, supervisor) = (Archive::open(path)?, scratch()?);
                let folder = supervisor.folder().join("unpacked");
                archive.unpack(&folder)?;
                (folder, Some(supervisor))
            }
            Source::Git(url) => {
                let supervisor = scratch()?;
                let folder = git::clone(url, &supervisor, host.system.is_interrupted)?;
                // Its links are checked before any is followed to a manifest.
                Contents::of_all(&folder, url)?;
                (folder, Some(supervisor))
            }
        };
        let manifest = Manifest::read_as(&folder, Path::new(&source.text().unwrap_or_default()))?;
        Ok(Self { source, folder, manifest, _supervisor: supervisor })
    }

    /// `data` is the folder of installed plug-ins, which may lie inside an author's.
    pub fn contents(&self, data: Option<&Path>) -> Result<Contents> {
        match &self.source {
            Source::Folder(_) => Contents::of_sources(&self.folder, &self.manifest, data),
            source => Contents::of_all(&self.folder, &source.text().unwrap_or_default()),
        }
    }
}
