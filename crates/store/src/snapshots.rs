//! Copies of the campaign: named snapshots, files of the user's choosing, and exports.

use std::path::Path;
use std::rc::Rc;

use perim_api::{Name, refuse};
use perim_engine::store::{
    Snapshot, SnapshotStore, Summary, Validate, Written, is_path, no_snapshot,
};
use perim_engine::{CommandError, Host, Result, Saved};
use perim_os::file::{self, expand_home};
use perim_os::{io_refusal, shown};

use crate::folder::{DataFolder, no_data_folder};
use crate::save_file::{SaveFile, is_export};
use crate::snapshot_folder::SnapshotFolder;

const MAX_EXPORT_MIB: u64 = 2_048;

pub struct Snapshots {
    folder: Option<SnapshotFolder>,
    /// The file that the campaign is saved to.
    campaign: Option<SaveFile>,
    host: Rc<Host>,
}

fn is_export_or_empty(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| it.is_file() && it.len() == 0) || is_export(path)
}

impl Snapshots {
    pub fn new(folder: &DataFolder, campaign: Option<SaveFile>, host: Rc<Host>) -> Self {
        Self { folder: folder.path("snapshots").ok().map(SnapshotFolder::new), campaign, host }
    }

    fn folder(&mut self) -> Result<&mut SnapshotFolder> {
        self.folder.as_mut().ok_or_else(no_data_folder)
    }

    fn existing(&mut self, name: &str) -> Result<SaveFile> {
        let file = self.folder()?.file(&name.parse()?)?;
        if file.path().symlink_metadata().is_ok() {
            return Ok(file);
        }
        Err(no_snapshot(name, self.names()))
    }
}

impl SnapshotStore for Snapshots {
    fn names(&mut self) -> Vec<String> {
        self.folder.iter_mut().flat_map(SnapshotFolder::all).map(|(name, _)| name).collect()
    }

    fn list(&mut self, validate: Validate, summarize: &dyn Fn(&Saved) -> Summary) -> Vec<Snapshot> {
        let Some(folder) = &mut self.folder else { return Vec::new() };
        let all = folder.all();
        let inspect = |(name, file): (String, SaveFile)| {
            let stamp = file.stamp().ok().flatten();
            let summary = match stamp.as_ref().and_then(|stamp| folder.summary(&file, stamp)) {
                Some(remembered) => Ok(remembered),
                None => file.read_whole(validate).map(|saved| summarize(&saved)),
            };
            Snapshot { name, date: stamp.and_then(|it| it.modified?.try_into().ok()), summary }
        };
        all.into_iter().map(inspect).collect()
    }

    fn read(&mut self, word: &str, validate: Validate) -> Result<(Saved, String)> {
        let file =
            if is_path(word) { SaveFile::at(expand_home(word)) } else { self.existing(word)? };
        Ok((file.read_whole(validate)?, shown(file.path())))
    }

    fn write(
        &mut self,
        word: &str,
        saved: &Saved,
        summary: Summary,
        validate: Validate,
    ) -> Result<Written> {
        let name: Option<Name> = if is_path(word) { None } else { Some(word.parse()?) };
        let target = match &name {
            Some(name) => self.folder()?.file(name)?,
            None => SaveFile::at(expand_home(word)),
        };
        let is_campaign = self.campaign.as_ref().is_some_and(|file| file.is_same_file(&target));
        let replaced = target.stamp()?.is_some() && !is_campaign;
        let mut previous = None;
        if replaced {
            // Only a sound save may be written over.
            target.read_whole(validate)?;
            match self.folder().and_then(|folder| folder.keep_replaced(&target)) {
                Ok(kept) => previous = Some(shown(&kept)),
                Err(error) if name.is_some() => return Err(error),
                // A file of the user's can be saved even where there is no data folder to be had.
                Err(_) => {}
            }
        }
        if name.is_some() {
            self.folder()?.create_folder()?;
        }
        if !is_campaign {
            target.write_copy(saved, &self.host)?;
        }
        if let Some(name) = &name {
            self.folder()?.remember(name, &target, summary);
        }
        Ok(Written { path: shown(target.path()), previous, replaced })
    }

    fn delete(&mut self, name: &str) -> Result<String> {
        let file = self.existing(name)?;
        self.folder()?.delete(&file)?;
        Ok(shown(file.path()))
    }

    fn rename(&mut self, old: &str, new: &Name) -> Result<String> {
        let file = self.existing(old)?;
        Ok(shown(self.folder()?.rename(&file, new)?.path()))
    }

    fn write_export(&mut self, file: &Path, json: &str) -> Result<String> {
        let path = expand_home(file);
        if path.exists() && !is_export_or_empty(&path) {
            return Err(CommandError::file(refuse!("export-over-other", path = shown(&path))));
        }
        file::replace(&path, json.as_bytes())
            .map_err(|error| CommandError::file(io_refusal("write-failed", &path, &error)))?;
        Ok(shown(&path))
    }

    fn read_export(&mut self, file: &Path) -> Result<(String, String)> {
        let path = expand_home(file);
        match file::read_text(&path, MAX_EXPORT_MIB) {
            Ok(text) => Ok((text, shown(&path))),
            Err(_) if SaveFile::at(&path).read().is_ok() => {
                Err(CommandError::file(refuse!("not-an-export", path = shown(&path))))
            }
            Err(refusal) => Err(CommandError::file(refusal)),
        }
    }
}
