//! A campaign at rest: a section of bytes for each module in use.

use std::collections::BTreeMap;

use bytes::Bytes;
use perim_api::Invalid;
use perim_api::host::{DicePosition, Encoding, Instance, Module, StateError};
use serde::{Deserialize, Serialize};

use crate::error::CommandError;

/// Why a campaign did not do what was asked.
#[derive(Debug)]
pub enum CampaignError {
    Command(CommandError),
    Section(SectionError),
}

/// Only the store that the section came from can explain it to a person.
#[derive(Debug)]
pub struct SectionError {
    pub section: String,
    pub why: StateError,
}

impl<T: Into<CommandError>> From<T> for CampaignError {
    fn from(error: T) -> Self {
        Self::Command(error.into())
    }
}

impl From<SectionError> for CampaignError {
    fn from(error: SectionError) -> Self {
        Self::Section(error)
    }
}

impl SectionError {
    pub(super) fn invalid(section: &str, why: Invalid) -> Self {
        Self { section: section.to_owned(), why: StateError::Invalid(why) }
    }
}

/// Its bytes are shared with the file that they were read from, so a copy costs nothing.
#[derive(Clone)]
pub struct Saved {
    pub seed: u64,
    pub sections: BTreeMap<String, Section>,
    /// In pieces, and opaque here, so that a release can change or drop it.
    pub history: Vec<Bytes>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub version: u32,
    pub dice: DicePosition,
    /// Written after the rest, so that it is never copied.
    #[serde(skip)]
    pub state: Bytes,
}

impl Saved {
    pub fn blank(seed: u64) -> Self {
        Self { seed, sections: BTreeMap::new(), history: Vec::new() }
    }
}

impl Section {
    /// Set in a version, it says that the state is JSON text and not bincode.
    pub const JSON: u32 = 1 << 31;

    pub fn of_json(version: u32, dice: DicePosition, json: String) -> Self {
        Self { version: Self::JSON | version, dice, state: json.into() }
    }

    pub fn of(
        module: &dyn Module,
        instance: &dyn Instance,
        dice: DicePosition,
    ) -> Result<Self, SectionError> {
        let state =
            instance.encode().map_err(|why| SectionError::invalid(module.name(), why))?.into();
        let flag = if module.encoding() == Encoding::Json { Self::JSON } else { 0 };
        Ok(Self { version: flag | module.state_version(), dice, state })
    }

    /// The version and text of a state in JSON.
    pub fn json(&self) -> Option<(u32, &str)> {
        if self.version & Self::JSON == 0 {
            return None;
        }
        Some((self.version & !Self::JSON, str::from_utf8(&self.state).ok()?))
    }
}

/// Decodes and validates a module's state, which is blank if it has no section.
pub fn open(
    module: &dyn Module,
    section: Option<&Section>,
) -> Result<Box<dyn Instance>, SectionError> {
    let Some(section) = section else { return Ok(module.blank()) };
    match section.json() {
        // What does not fit may be another module's of the same name, so it is only carried along.
        Some((version, json)) => module.import(version, json).map_err(|_| StateError::Newer),
        None => module.open(section.version, &section.state),
    }
    .map_err(|why| SectionError { section: module.name().to_owned(), why })
}
