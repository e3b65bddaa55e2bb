//! What the engine asks of whatever keeps things between runs.
//!
//! A *location* is where something is kept, as a person and JSON are told it: a file's path.

use std::collections::BTreeMap;
use std::path::Path;

use bytes::Bytes;
use jiff::Timestamp;
use perim_api::host::StateError;
use perim_api::{Arg, Message, Name, msg, refuse, suggestion};

use crate::campaign::format::{self, FormatError, MAX_MIB};
use crate::campaign::{Saved, SectionError};
use crate::error::{CommandError, Result};

/// Finds any impossible state in a campaign.
pub type Validate<'a> = &'a dyn Fn(&Saved) -> Result<(), SectionError>;

/// For each language's tag, a few words on each module in use.
pub type Summary = BTreeMap<String, Vec<(String, String)>>;

pub struct Store {
    pub campaign: Box<dyn CampaignStore>,
    pub snapshots: Box<dyn SnapshotStore>,
    pub config: Box<dyn ConfigStore>,
}

/// The campaign, which other processes may share. A reader needs no lock.
pub trait CampaignStore {
    /// Otherwise it is never locked or written.
    fn persists(&self) -> bool;
    fn location(&self) -> Result<Option<String>>;
    /// `None` if there is no campaign yet.
    fn read(&mut self) -> Result<Option<Saved>>;
    /// Whether it is other than what was last read or written here.
    fn has_changed(&self) -> Result<bool>;
    /// Whether what was last read came from elsewhere, and so may hold an impossible state.
    fn is_foreign(&self) -> bool;
    fn lock(&mut self) -> Result<()>;
    fn unlock(&mut self);
    /// Needs the lock. After a failure or a crash, the old campaign is still there.
    fn write(&mut self, saved: &Saved) -> Result<()>;
    /// Brings back the last good campaign, and returns where the damaged one was put.
    fn recover(&mut self, validate: Validate) -> Result<Option<String>>;
    fn explain(&self, error: SectionError) -> CommandError;
}

/// Copies of the campaign. A `word` is a snapshot's name, or a file.
pub trait SnapshotStore {
    fn names(&mut self) -> Vec<String>;
    fn list(&mut self, validate: Validate, summarize: &dyn Fn(&Saved) -> Summary) -> Vec<Snapshot>;
    /// With its location.
    fn read(&mut self, word: &str, validate: Validate) -> Result<(Saved, String)>;
    fn write(
        &mut self,
        word: &str,
        saved: &Saved,
        summary: Summary,
        validate: Validate,
    ) -> Result<Written>;
    /// Each of these three returns the location.
    fn delete(&mut self, name: &str) -> Result<String>;
    fn rename(&mut self, old: &str, new: &Name) -> Result<String>;
    fn write_export(&mut self, file: &Path, json: &str) -> Result<String>;
    /// The text, and its location.
    fn read_export(&mut self, file: &Path) -> Result<(String, String)>;
}

pub struct Snapshot {
    pub name: String,
    pub date: Option<Timestamp>,
    pub summary: Result<Summary>,
}

/// The reply to `save`.
#[derive(serde::Serialize)]
pub struct Written {
    pub path: String,
    /// Where the snapshot that it replaced is kept.
    pub previous: Option<String>,
    pub replaced: bool,
}

pub trait ConfigStore {
    fn location(&self) -> Result<String>;
    /// Empty if there is none.
    fn read(&self) -> Result<Vec<u8>>;
    fn write(&self, text: &str) -> Result<()>;
}

/// Otherwise it is a snapshot's name.
pub fn is_path(word: &str) -> bool {
    word.contains(['/', '\\']) || word.to_ascii_lowercase().ends_with(".bin")
}

/// The file of a campaign, in pieces.
pub fn encode(saved: &Saved) -> Result<Vec<Bytes>> {
    format::encode(saved)
        .map_err(|_| CommandError::file(refuse!("campaign-too-large", limit = MAX_MIB)))
}

/// `names` are those that there are.
pub fn no_snapshot(name: &str, names: Vec<String>) -> CommandError {
    let advice = suggestion(name, names, msg!("see-help", command = "saves"));
    CommandError::file(refuse!("no-snapshot", name = Arg::excerpt(name), advice))
}

/// Why some bytes are no campaign.
pub enum DecodeError {
    Format(FormatError),
    Section(SectionError),
}

impl DecodeError {
    pub fn is_newer(&self) -> bool {
        matches!(
            self,
            Self::Format(FormatError::Newer)
                | Self::Section(SectionError { why: StateError::Newer, .. })
        )
    }

    /// `way` is the next step, unless the save is only too new.
    pub fn explain(self, path: &str, way: Message) -> CommandError {
        let flaw = match self {
            Self::Format(FormatError::Newer)
            | Self::Section(SectionError { why: StateError::Newer, .. }) => {
                return CommandError::file(refuse!("save-newer", path));
            }
            Self::Format(FormatError::Foreign) => {
                return CommandError::file(refuse!("save-foreign", path, way));
            }
            Self::Format(FormatError::Empty) => msg!("flaw-empty"),
            Self::Format(FormatError::Checksum) => msg!("flaw-checksum"),
            Self::Format(FormatError::Malformed(why)) => msg!("flaw-malformed", why = why.0),
            Self::Format(FormatError::TooLarge) => msg!("flaw-too-large", limit = MAX_MIB),
            Self::Section(SectionError { section, why: StateError::Invalid(why) }) => {
                msg!("flaw-state", module = section, why = why.0)
            }
        };
        CommandError::file(refuse!("save-damaged", path, flaw, way))
    }
}
