//! A module's state, as one release of the module gives way to another.

use perim_api::host::DicePosition;

use super::history::Scope;
use super::{Campaign, CampaignError, Section};

/// Before a release's number and its module's name, for the state that the release left.
const KEPT: &str = "@kept-";

/// A state in JSON, with the version of its layout.
#[derive(Clone, PartialEq, Eq)]
pub struct JsonState {
    pub version: u32,
    pub json: String,
}

fn kept_name(module: &str, release: u32) -> String {
    format!("{KEPT}{release}-{module}")
}

fn is_kept_for(module: &str, section: &str) -> bool {
    let owner = section.strip_prefix(KEPT).and_then(|rest| rest.split_once('-'));
    owner.is_some_and(|(_, owner)| owner == module)
}

impl Campaign {
    pub fn json_state(&mut self, module: &str) -> Result<Option<JsonState>, CampaignError> {
        let state = self.saved()?.sections.get(module).and_then(Section::json);
        Ok(state.map(|(version, json)| JsonState { version, json: json.to_owned() }))
    }

    /// Keeps a copy of the state, for a return to this release.
    pub fn keep_state(&mut self, module: &str, release: u32) -> Result<(), CampaignError> {
        self.refuse_in_challenge(Some(module))?;
        let saved = self.saved()?;
        let blank = || Section::of_json(1, DicePosition::start(saved.seed), "null".into());
        let copy = saved.sections.get(module).cloned().unwrap_or_else(blank);
        self.put(&kept_name(module, release), Some(copy));
        self.is_unsaved = true;
        Ok(())
    }

    /// Forgets what was kept for all releases but one.
    pub fn keep_only(&mut self, module: &str, release: u32) {
        let (wanted, count) = (kept_name(module, release), self.saved.sections.len());
        self.saved.sections.retain(|name, _| !is_kept_for(module, name) || *name == wanted);
        self.is_unsaved |= self.saved.sections.len() != count;
    }

    /// Puts the same state in its new layout, so it is no step for `undo`. One that has changed
    /// meanwhile is left for the module to migrate.
    pub fn store_migrated(
        &mut self,
        module: &str,
        old: &JsonState,
        new: &JsonState,
    ) -> Result<(), CampaignError> {
        if old != new
            && self.json_state(module)?.as_ref() == Some(old)
            && let Some(section) = self.saved.sections.get_mut(module)
        {
            *section = Section::of_json(new.version, section.dice, new.json.clone());
            self.decoded.remove(module);
            self.is_unsaved = true;
        }
        Ok(())
    }

    /// Brings back what was kept for a release. Returns whether that changed anything, or `None`
    /// if nothing was kept.
    pub fn restore_kept(
        &mut self,
        module: &str,
        release: u32,
        label: &str,
    ) -> Result<Option<bool>, CampaignError> {
        self.refuse_in_challenge(Some(module))?;
        let kept = self.saved()?.sections.get(&kept_name(module, release)).cloned();
        if kept.is_none() {
            return Ok(None);
        }
        self.replace(label, Scope::Module(module.into()), vec![(module.into(), kept)]).map(Some)
    }

    /// Drops the state, and all that was kept. Returns whether there was any.
    pub fn purge(&mut self, module: &str, label: &str) -> Result<bool, CampaignError> {
        self.refuse_in_challenge(Some(module))?;
        let names = self.saved()?.sections.keys();
        let own = names.filter(|name| *name == module || is_kept_for(module, name));
        let sections = own.map(|name| (name.clone(), None)).collect();
        self.replace(label, Scope::Module(module.into()), sections)
    }
}
