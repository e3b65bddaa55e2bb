//! `NAME.json`: which release of a plug-in is in use, where it came from and what it may do.
//! Replacing that one file is what installs, upgrades or removes it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use perim_api::{Lang, refuse};
use perim_engine::{CommandError, Result};
use perim_os::{file, shown};
use serde::{Deserialize, Serialize};

use crate::consent::Approval;
use crate::manifest::Manifest;

pub const EXTENSION: &str = "json";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Record {
    format: u32,
    pub current: Option<Release>,
    /// For `plugin rollback`.
    pub previous: Option<Release>,
    /// Whose state the campaign may still hold.
    pub removed: Option<Identity>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Release {
    /// It counts the upgrades, from 1.
    pub number: u32,
    pub source: Source,
    pub approval: Approval,
}

/// Where a release came from. Each path is absolute.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// It was copied before sources were recorded.
    Unknown,
    /// It stays there.
    Link(PathBuf),
    Folder(PathBuf),
    Zip(PathBuf),
    Git(String),
}

/// What tells one plug-in from another of the same name.
#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    pub source: Source,
    authors: Vec<String>,
    homepage: Option<String>,
    summary: String,
    commands: Vec<String>,
}

impl Record {
    pub fn of(current: Release, previous: Option<Release>) -> Self {
        Self { format: FORMAT, current: Some(current), previous, removed: None }
    }

    pub fn empty(removed: Option<Identity>) -> Self {
        Self { format: FORMAT, current: None, previous: None, removed }
    }

    /// `base` is the plug-in's name, in the folder of all of them.
    pub fn read(base: &Path) -> Result<Self> {
        let path = base.with_extension(EXTENSION);
        let is_absent = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        let record: Option<Self> = match fs::read(&path) {
            Err(error) if is_absent(error.kind()) => return Ok(Self::of_loose_files(base)),
            read => read.ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()),
        };
        record.filter(|record| record.format == FORMAT).ok_or_else(|| {
            let name = shown(Path::new(base.file_name().unwrap_or_default()));
            CommandError::file(refuse!("bad-plugin-record", path = shown(&path), name))
        })
    }

    pub fn write(&self, base: &Path) -> io::Result<()> {
        file::replace(&base.with_extension(EXTENSION), &serde_json::to_vec(self)?)
    }

    /// As perim 1.1 stored it.
    fn of_loose_files(base: &Path) -> Self {
        let source = match fs::read_to_string(base.with_extension("link")) {
            Ok(target) => Source::Link(target.into()),
            Err(_) if base.is_dir() => Source::Unknown,
            Err(_) => return Self::empty(None),
        };
        Self::of(Release { number: 1, source, approval: Approval::Unrecorded }, None)
    }
}

impl Release {
    pub fn is_linked(&self) -> bool {
        matches!(self.source, Source::Link(_))
    }

    pub fn folder(&self, base: &Path) -> PathBuf {
        match (&self.source, self.number) {
            (Source::Link(folder), _) => folder.clone(),
            (_, 1) => base.to_owned(),
            (_, number) => base.with_extension(number.to_string()),
        }
    }
}

impl Source {
    /// As `plugin add` takes it.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Unknown => None,
            Self::Link(path) | Self::Folder(path) | Self::Zip(path) => Some(shown(path)),
            Self::Git(url) => Some(url.clone()),
        }
    }
}

impl Identity {
    pub fn of(manifest: &Manifest, source: &Source) -> Self {
        let schema = &manifest.schema;
        Self {
            source: source.clone(),
            authors: schema.authors.clone(),
            homepage: schema.homepage.clone(),
            summary: schema.summary.text(Lang::En).to_owned(),
            commands: schema.commands.iter().map(|it| it.name.get_ref().clone()).collect(),
        }
    }

    /// It guards against a mix-up, not against a lie: anyone can copy a manifest.
    pub fn is_continued_by(&self, new: &Self) -> bool {
        let shares_credit = self.authors.iter().any(|author| new.authors.contains(author))
            || self.homepage.is_some() && self.homepage == new.homepage;
        let has_other_authors = !self.authors.is_empty() && !new.authors.is_empty();
        if shares_credit || has_other_authors {
            return shares_credit;
        }
        let is_anonymous = self.authors.is_empty() && self.homepage.is_none();
        let looks_alike = self.summary == new.summary
            && self.commands.iter().all(|command| new.commands.contains(command));
        self.source.text() == new.source.text() || is_anonymous && looks_alike
    }
}
