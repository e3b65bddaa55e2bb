//! What a save holds of challenges. It is JSON, in sections whose names no module can have, so a
//! release that knows nothing of them carries them along.

use perim_api::host::{DicePosition, JsonError, fnv1a};
use perim_api::{Invalid, Message, fold, msg};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::saved::{Saved, Section, SectionError};

const CHALLENGE: &str = "@challenge";
const RECORDS: &str = "@records";
/// Before a module's name, for the game that a challenge has set aside.
const ASIDE: &str = "@aside-";
const VERSION: u32 = 1;

/// One that is under way, or the moves of one that ended.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub game: String,
    pub code: String,
    /// When it began, in RFC 3339.
    pub date: String,
    /// Each that changed the game, without the module's name.
    pub commands: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub challenge: Challenge,
    pub ending: Ending,
    pub score: Number,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    Lost,
    GaveUp,
}

/// FNV-1a of a code, whatever its case and accents, cut to what JavaScript holds exactly.
pub fn seed_of(code: &str) -> u64 {
    fnv1a(&fold(code)) & ((1 << 53) - 1)
}

pub fn is_own_section(name: &str) -> bool {
    name.starts_with('@')
}

/// The module whose state a section of this name would hold.
pub fn module_of(section: &str) -> &str {
    section.strip_prefix(ASIDE).unwrap_or(section)
}

/// Finds a fault in the JSON of one of these sections. Any other passes.
pub fn check_own_section(name: &str, json: &str) -> Result<(), JsonError> {
    match name {
        CHALLENGE => JsonError::read::<Challenge>(json).map(drop),
        RECORDS => JsonError::read::<Vec<Record>>(json).map(drop),
        _ => Ok(()),
    }
}

fn read<T: DeserializeOwned>(saved: &Saved, name: &str) -> Result<Option<T>, SectionError> {
    let Some(section) = saved.sections.get(name) else { return Ok(None) };
    let value = section.json().and_then(|(_, json)| serde_json::from_str(json).ok());
    value.map(Some).ok_or_else(|| SectionError::invalid(name, Invalid("malformed data")))
}

fn write(value: &impl Serialize, saved: &mut Saved, name: &str) {
    let json = serde_json::to_string(value).unwrap_or_default();
    saved.sections.insert(name.to_owned(), Section::of_json(VERSION, DicePosition::start(0), json));
}

impl Challenge {
    pub fn of(saved: &Saved) -> Result<Option<Self>, SectionError> {
        read(saved, CHALLENGE)
    }

    pub(super) fn store(challenge: Option<&Self>, saved: &mut Saved) {
        match challenge {
            Some(challenge) => write(challenge, saved, CHALLENGE),
            None => drop(saved.sections.remove(CHALLENGE)),
        }
    }

    pub(super) fn aside(&self) -> String {
        format!("{ASIDE}{}", self.game)
    }

    /// Drops any challenge that is under way, for the game that it set aside.
    pub fn restore_own_game(saved: &mut Saved) -> Result<(), SectionError> {
        if let Some(challenge) = Self::of(saved)? {
            Self::store(None, saved);
            saved.sections.remove(&challenge.game);
            if let Some(own) = saved.sections.remove(&challenge.aside()) {
                saved.sections.insert(challenge.game, own);
            }
        }
        Ok(())
    }
}

impl Ending {
    pub fn label(self) -> Message {
        msg!(match self {
            Self::Won => "standing-won",
            Self::Lost => "standing-lost",
            Self::GaveUp => "standing-gave-up",
        })
    }
}

impl Record {
    /// The best of those with this game and code that were played to the end.
    pub fn best<'a>(records: &'a [Self], game: &str, code: &str) -> Option<&'a Self> {
        // Where steps cost points, leaving at once would outscore any win.
        let rank = |it: &Self| (it.ending == Ending::Won, it.score.as_f64().unwrap_or_default());
        let rivals = records.iter().filter(|Self { challenge, ending, .. }| {
            challenge.game == game
                && fold(&challenge.code) == fold(code)
                && *ending != Ending::GaveUp
        });
        rivals.reduce(|best, next| if rank(next) > rank(best) { next } else { best })
    }

    /// Oldest first.
    pub fn all(saved: &Saved) -> Result<Vec<Self>, SectionError> {
        Ok(read(saved, RECORDS)?.unwrap_or_default())
    }

    /// Adds those that the save lacks, and returns whether there were any.
    pub(super) fn add(mut records: Vec<Self>, saved: &mut Saved) -> Result<bool, SectionError> {
        let known = Self::all(saved)?;
        records.retain(|record| !known.contains(record));
        let is_any = !records.is_empty();
        if is_any {
            write(&[known, records].concat(), saved, RECORDS);
        }
        Ok(is_any)
    }
}
