//! Puts one release of a plug-in in place of another, all or nothing.
//!
//! A stored state says which layout it has, and a release migrates an older one when it first needs
//! it. So once the new release has been seen to work on a copy, replacing the record is the whole
//! upgrade: what follows only saves the migration from being made again.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use perim_api::refuse;
use perim_engine::{CommandError, Engine, JsonState, Result};

use crate::consent::{Approval, Confirm, ConsentFlags, require_yes};
use crate::contents::Contents;
use crate::installed::{Installed, InstalledPlugins};
use crate::launcher::missing_runtime;
use crate::manifest::Manifest;
use crate::migration;
use crate::package::Package;
use crate::protocol::Connection;
use crate::record::{Identity, Record, Release, Source};

#[derive(clap::Args)]
pub struct UpgradeFlags {
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    consent: ConsentFlags,
}

pub struct Installer<'a, 'c> {
    pub engine: &'a mut Engine,
    pub plugins: &'a InstalledPlugins,
    pub flags: &'a UpgradeFlags,
    pub confirm: &'a mut Confirm<'c>,
}

pub struct Added {
    pub installed: Installed,
    /// The release that was in use, if any.
    pub replaced: Option<Release>,
    /// Its files were the same, so there is nothing new to roll back from.
    pub is_unchanged: bool,
    pub state: StateChange,
    pub missing: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StateChange {
    Blank,
    Kept,
    Migrated,
}

pub fn check_name_is_free(engine: &Engine, plugins: &InstalledPlugins, name: &str) -> Result<()> {
    if !plugins.has(name) && engine.is_command(name) {
        return Err(refuse!("name-taken", name).into());
    }
    Ok(())
}

pub fn refuse_in_challenge(engine: &mut Engine, name: &str) -> Result<()> {
    if engine.is_challenged(name)? {
        return Err(refuse!("plugin-in-challenge", name).into());
    }
    Ok(())
}

/// `None` for one whose manifest cannot be read.
pub fn identity(installed: &Installed) -> Option<Identity> {
    Some(Identity::of(&Manifest::read(&installed.folder).ok()?, &installed.release.source))
}

/// `contents` is absent for a link.
pub fn is_unchanged(old: &Installed, package: &Package, contents: Option<&Contents>) -> bool {
    match contents {
        Some(contents) => !old.release.is_linked() && contents.is_same_as(&old.folder),
        None => old.release.source == package.source,
    }
}

impl Installer<'_, '_> {
    /// `command` is the one that was given, for a hint to add a flag to.
    pub fn install(&mut self, package: &Package, command: &str) -> Result<Added> {
        let (plugins, name) = (self.plugins, package.manifest.name);
        check_name_is_free(self.engine, plugins, name)?;
        let is_linked = matches!(package.source, Source::Link(_));
        let contents =
            (!is_linked).then(|| package.contents(plugins.real_folder().as_deref())).transpose()?;
        refuse_in_challenge(self.engine, name)?;
        let locked = plugins.edit(name)?;
        let (record, old) = (plugins.record(name)?, plugins.current(name)?);
        let stored = self.engine.json_state(name)?;
        let has_state = stored.as_ref().is_some_and(|it| it.json != "null");
        let holder = old.as_ref().map_or(record.removed.filter(|_| has_state), identity);
        let approval = self.approve(package, old.as_ref(), holder, command)?;

        let is_unchanged =
            old.as_ref().is_some_and(|it| is_unchanged(it, package, contents.as_ref()));
        let replaced = old.map(|old| old.release);
        let number =
            replaced.as_ref().map_or(1, |it| it.number.saturating_add((!is_unchanged).into()));
        let release = Release { number, source: package.source.clone(), approval };
        let mut state = if has_state { StateChange::Kept } else { StateChange::Blank };
        if is_unchanged {
            locked.commit(&Record::of(release, record.previous))?;
        } else {
            let mut folder = package.folder.clone();
            if let Some(contents) = &contents {
                folder = locked.staging();
                contents.copy_to(&folder)?;
            }
            let mut migration = None;
            if replaced.is_some() || has_state {
                let new = self.try_out(&release, &folder, stored.as_ref())?;
                migration = stored.filter(|old| old.version != new.version).map(|old| [old, new]);
            }
            if has_state && migration.is_some() {
                state = StateChange::Migrated;
            }
            let outgoing = replaced.as_ref().map(|release| release.number);
            if let Some(number) = outgoing {
                self.engine.keep_state(name, number)?;
            }
            if !is_linked {
                locked.place(&folder, &release)?;
            }
            locked.commit(&Record::of(release, replaced.clone()))?;
            self.engine.finish_upgrade(name, outgoing, migration.as_ref())?;
        }
        let installed = plugins.require(name)?;
        let missing = missing_runtime(package.manifest.schema.run.get_ref(), &installed.folder);
        Ok(Added { installed, replaced, is_unchanged, state, missing })
    }

    /// `holder` is the plug-in that has the name, or whose state is kept under it.
    fn approve(
        &mut self,
        package: &Package,
        old: Option<&Installed>,
        holder: Option<Identity>,
        command: &str,
    ) -> Result<Approval> {
        let Package { manifest, source, .. } = package;
        let newcomer = Identity::of(manifest, source);
        if let Some(holder) =
            holder.filter(|it| !self.flags.replace && !it.is_continued_by(&newcomer))
        {
            let (name, from) = (manifest.name, holder.source.text().unwrap_or("?".into()));
            require_yes(refuse!("other-plugin", name, from, command), Into::into, self.confirm)?;
        }
        // What was allowed to one source does not pass to another that takes its name.
        let earlier = old.map(|old| &old.release).filter(|old| match (&old.source, source) {
            (Source::Unknown, _) => true,
            (Source::Zip(old), Source::Zip(new)) => old.parent() == new.parent(),
            (old, new) => old.text() == new.text(),
        });
        let earlier = earlier.map_or(&Approval::Unrecorded, |old| &old.approval);
        self.flags.consent.approve(manifest, earlier, command, self.confirm)
    }

    fn try_out(
        &self,
        release: &Release,
        folder: &Path,
        stored: Option<&JsonState>,
    ) -> Result<JsonState> {
        let manifest = Manifest::read(folder)?;
        let staged = Installed { release: release.clone(), folder: folder.to_owned() };
        let launcher = staged.launcher(&manifest, None)?;
        let connection = Connection::new(manifest, launcher, Rc::clone(self.engine.host()));
        migration::try_out(&connection, stored).map_err(CommandError::file)
    }
}

/// Returns the release that is back, and whether its state made a step for `undo`. The state goes
/// first, since the newer release can read the older state, and not the other way round.
pub fn roll_back(
    engine: &mut Engine,
    plugins: &InstalledPlugins,
    name: &str,
) -> Result<(Manifest, bool)> {
    plugins.require(name)?;
    let locked = plugins.edit(name)?;
    let previous = plugins.previous(name)?.ok_or(refuse!("no-previous-version", name))?;
    let manifest = Manifest::read(&previous.folder)?;
    refuse_in_challenge(engine, name)?;
    let label = format!("plugin rollback {name}");
    let changed = engine.restore_kept(name, previous.release.number, &label)?;
    let known = manifest.state_version();
    // The upgrade was made in another campaign.
    if changed.is_none()
        && let Some(state) =
            engine.json_state(name)?.filter(|it| it.version > known && it.json != "null")
    {
        return Err(CommandError::file(migration::newer_state(name, state.version, known)));
    }
    locked.commit(&Record::of(previous.release, None))?;
    Ok((manifest, changed == Some(true)))
}
