//! Copies of the campaign: snapshots among the page's files, downloads and uploads.

use std::path::Path;

use jiff::Timestamp;
use perim_api::{Name, fold, msg, refuse};
use perim_engine::store::{
    DecodeError, Snapshot, SnapshotStore, Summary, Validate, Written, is_path, no_snapshot,
};
use perim_engine::{CommandError, Result, Saved};

use crate::files::{CAMPAIGN, Files, decode, encode};

const FOLDER: &str = "snapshots/";
/// The last of each name that was saved over.
const REPLACED_FOLDER: &str = "replaced/";
const BEFORE_UPLOAD: &str = "before-upload";

pub struct Snapshots(pub Files);

fn file_of(name: &str) -> String {
    [FOLDER, name].concat()
}

/// A browser gives and takes files by their names alone.
fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

fn not_uploaded(path: &str) -> CommandError {
    CommandError::file(refuse!("not-uploaded", path))
}

fn explain(why: DecodeError, path: &str) -> CommandError {
    why.explain(path, msg!("way-nothing-changed"))
}

impl Snapshots {
    /// Makes an uploaded save the campaign, byte for byte. Returns the name of the snapshot that
    /// keeps the one that was there.
    pub fn adopt(&mut self, name: &str, validate: Validate) -> Result<Option<String>> {
        let bytes = self.0.uploaded(name).ok_or_else(|| not_uploaded(name))?;
        decode(bytes.clone(), validate).map_err(|why| explain(why, name))?;
        let mut kept = None;
        if let Some(old) = self.0.read(CAMPAIGN).filter(|old| *old != bytes) {
            let mut names = (1..).map(|number| format!("{BEFORE_UPLOAD}-{number}"));
            let free = names.find(|name| self.find(name).is_none()).unwrap_or_default();
            self.0.write(&file_of(&free), old);
            kept = Some(free);
        }
        self.0.write(CAMPAIGN, bytes);
        Ok(kept)
    }

    /// Whatever its case and accents.
    fn find(&mut self, name: &str) -> Option<String> {
        self.names().into_iter().find(|known| fold(known) == fold(name))
    }

    fn existing(&mut self, name: &str) -> Result<String> {
        self.find(name).map(|name| file_of(&name)).ok_or_else(|| no_snapshot(name, self.names()))
    }
}

impl SnapshotStore for Snapshots {
    fn names(&mut self) -> Vec<String> {
        let files = self.0.names();
        let mut names = Vec::from_iter(files.iter().filter_map(|it| it.strip_prefix(FOLDER)));
        names.sort_by_cached_key(|name| fold(name));
        names.into_iter().map(String::from).collect()
    }

    fn list(&mut self, validate: Validate, summarize: &dyn Fn(&Saved) -> Summary) -> Vec<Snapshot> {
        let names = self.names();
        let inspect = |name: String| {
            let millis = self.0.written_at(&file_of(&name));
            let date = millis.and_then(|it| Timestamp::from_millisecond(it as i64).ok());
            let summary = self.read(&name, validate).map(|(saved, _)| summarize(&saved));
            Snapshot { name, date, summary }
        };
        names.into_iter().map(inspect).collect()
    }

    fn read(&mut self, word: &str, validate: Validate) -> Result<(Saved, String)> {
        let path = if is_path(word) { word.to_owned() } else { self.existing(word)? };
        let kept = self.0.read(&path).filter(|_| path != CAMPAIGN);
        let bytes = kept.ok_or_else(|| not_uploaded(word))?;
        Ok((decode(bytes, validate).map_err(|why| explain(why, &path))?, path))
    }

    fn write(&mut self, word: &str, saved: &Saved, _: Summary, _: Validate) -> Result<Written> {
        let bytes = encode(saved)?;
        if is_path(word) {
            self.0.download(last_part(word), bytes);
            return Ok(Written { path: last_part(word).into(), previous: None, replaced: false });
        }
        let name = word.parse::<Name>()?.to_string();
        let name = self.find(&name).unwrap_or(name);
        let (path, mut previous) = (file_of(&name), None);
        if let Some(old) = self.0.read(&path) {
            self.0.write(previous.insert([REPLACED_FOLDER, &name].concat()), old);
        }
        self.0.write(&path, bytes);
        Ok(Written { path, replaced: previous.is_some(), previous })
    }

    fn delete(&mut self, name: &str) -> Result<String> {
        let path = self.existing(name)?;
        self.0.remove(&path);
        self.0.remove(&path.replacen(FOLDER, REPLACED_FOLDER, 1));
        Ok(path)
    }

    fn rename(&mut self, old: &str, new: &Name) -> Result<String> {
        let (from, to) = (self.existing(old)?, file_of(new.as_str()));
        if self.find(new.as_str()).is_some_and(|taken| file_of(&taken) != from) {
            return Err(refuse!("snapshot-exists", name = new).into());
        }
        let bytes = self.0.read(&from).unwrap_or_default();
        self.0.remove(&from);
        self.0.write(&to, bytes);
        Ok(to)
    }

    fn write_export(&mut self, file: &Path, json: &str) -> Result<String> {
        let path = file.display().to_string();
        self.0.download(last_part(&path), json.into());
        Ok(last_part(&path).into())
    }

    fn read_export(&mut self, file: &Path) -> Result<(String, String)> {
        let path = file.display().to_string();
        let bytes = self.0.uploaded(&path).ok_or_else(|| not_uploaded(&path))?;
        Ok((encoding_rs::UTF_8.decode(&bytes).0.into_owned(), path))
    }
}
