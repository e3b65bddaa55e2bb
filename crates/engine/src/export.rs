//! The whole campaign as JSON that a person can read, and back. `docs/saves.md` describes it.

use std::collections::BTreeMap;

use perim_api::host::{DicePosition, JsonError, Module, StateError};
use perim_api::{Arg, Message, msg, refuse};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::campaign::{Saved, Section, SectionError, check_own_section, open};
use crate::error::{CommandError, Result};
use crate::json_text;
use crate::modules::Modules;

/// It stands near the start of every export.
pub const FORMAT_NAME: &str = "perim-export";
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<Part> {
    format: String,
    version: u32,
    seed: Exact,
    checksum: Option<String>,
    sections: BTreeMap<String, Part>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Part<'a> {
    version: u32,
    dice: ExactDice,
    checksum: Option<String>,
    #[serde(
        borrow,
        default,
        deserialize_with = "present",
        skip_serializing_if = "Option::is_none"
    )]
    state: Option<&'a RawValue>,
    /// In hexadecimal, for a state that this build cannot write as JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExactDice {
    seed: Exact,
    draws: Exact,
}

/// A number in a string, which JavaScript and jq leave unrounded.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Exact(u64);

impl TryFrom<String> for Exact {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl From<Exact> for String {
    fn from(number: Exact) -> Self {
        number.0.to_string()
    }
}

/// Tells a state that is `null` from one that is absent.
fn present<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

fn checksum(covered: &impl Serialize) -> String {
    format!("{:08x}", crc32fast::hash(&serde_json::to_vec(covered).unwrap_or_default()))
}

impl<P> Document<P> {
    fn own_checksum(&self) -> String {
        checksum(&(self.seed, Vec::from_iter(self.sections.keys())))
    }
}

impl Part<'_> {
    /// Of the values, not of their spelling, so that another tool may lay the file out afresh.
    fn own_checksum(&self) -> String {
        self.checksum_after(drop_zero_fractions)
    }

    /// The first releases told `3.0` from `3`.
    fn has_checksum(&self, written: &str) -> bool {
        written == self.own_checksum() || written == self.checksum_after(|_| ())
    }

    fn checksum_after(&self, respell: fn(&mut Value)) -> String {
        let state = self.state.map(|state| {
            let mut value = serde_json::from_str(state.get())
                .unwrap_or_else(|_| Value::String(json_text::compact(state.get())));
            value.sort_all_objects();
            respell(&mut value);
            (value, json_text::long_integers(state.get()))
        });
        checksum(&(self.version, self.dice, state, &self.bytes))
    }
}

/// jq and JavaScript write `3.0` as `3`.
fn drop_zero_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_zero_fractions),
        Value::Object(entries) => entries.values_mut().for_each(drop_zero_fractions),
        Value::Number(number) if number.is_f64() => {
            let is_whole = |float: &f64| float.fract() == 0.0 && float.abs() < i64::MAX as f64;
            if let Some(whole) = number.as_f64().filter(is_whole) {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// A section's version and state in JSON, if it is sure to come back the same.
fn readable(section: &Section, module: Option<&dyn Module>) -> Option<(u32, Box<RawValue>)> {
    let (version, json) = match (section.json(), module) {
        (Some((version, json)), _) => (version, json.to_owned()),
        (None, module) => {
            let module = module?;
            let instance = open(module, Some(section)).ok()?;
            let (version, json) = (module.state_version(), instance.export()?);
            let again = module.import(version, &json).ok()?;
            (again.encode() == instance.encode()).then_some((version, json))?
        }
    };
    Some((version, RawValue::from_string(json).ok()?))
}

pub fn to_json(saved: &Saved, modules: &Modules) -> String {
    let states: Vec<_> = (saved.sections.iter())
        .map(|(name, section)| readable(section, modules.decoder_of(name)))
        .collect();
    let sections = saved.sections.iter().zip(&states).map(|((name, section), state)| {
        let mut part = Part {
            version: state.as_ref().map_or(section.version, |(version, _)| *version),
            dice: ExactDice { seed: Exact(section.dice.seed), draws: Exact(section.dice.draws) },
            checksum: None,
            state: state.as_ref().map(|(_, json)| &**json),
            bytes: state.is_none().then(|| hex::encode(&section.state)),
        };
        part.checksum = Some(part.own_checksum());
        (name.clone(), part)
    });
    let mut document = Document {
        format: FORMAT_NAME.into(),
        version: VERSION,
        seed: Exact(saved.seed),
        checksum: None,
        sections: sections.collect(),
    };
    document.checksum = Some(document.own_checksum());
    json_text::indented(&serde_json::to_string(&document).unwrap_or_default())
}

/// An export being read, for naming the place of a fault in it.
struct Source<'a> {
    path: &'a str,
    text: &'a str,
}

pub fn from_json(text: &str, path: &str, modules: &Modules) -> Result<Saved> {
    let source = Source { path, text };
    match source.parse(text, "")? {
        Heading { format, .. } if format.as_deref() != Some(FORMAT_NAME) => {
            return Err(CommandError::file(refuse!("not-an-export", path)));
        }
        Heading { version: Some(version), .. } if version > VERSION => {
            return Err(CommandError::file(refuse!("save-newer", path)));
        }
        _ => {}
    }
    let document: Document<&RawValue> = source.parse(text, "")?;
    let mut sections = BTreeMap::new();
    for (name, part) in &document.sections {
        let module = modules.decoder_of(name);
        sections.insert(name.clone(), source.section(name, part.get(), module)?);
    }
    if document.checksum.as_ref().is_some_and(|written| *written != document.own_checksum()) {
        return Err(source.edited(text, "seed, sections"));
    }
    Ok(Saved { seed: document.seed.0, sections, history: Vec::new() })
}

impl<'a> Source<'a> {
    fn section(&self, name: &str, json: &'a str, module: Option<&dyn Module>) -> Result<Section> {
        let place = format!("sections.{name}");
        let part: Part = self.parse(json, &place)?;
        let (version, ExactDice { seed, draws }) = (part.version, part.dice);
        let dice = DicePosition { seed: seed.0, draws: draws.0 };
        let whole = |why: Message| self.fault(json, 1, &place, why);
        let section = match (part.state.map(RawValue::get), &part.bytes) {
            (Some(state), None) => {
                let misread = |fault| self.misread(state, &format!("{place}.state"), fault);
                check_own_section(name, state).map_err(misread)?;
                match module.filter(|it| version <= it.state_version()) {
                    Some(module) => {
                        let instance = module.import(version, state).map_err(misread)?;
                        Section::of(module, &*instance, dice)
                            .map_err(|_| whole(msg!("export-bad-state")))?
                    }
                    None => Section::of_json(version, dice, json_text::compact(state)),
                }
            }
            (None, Some(bytes)) => {
                let state = hex::decode(bytes)
                    .map_err(|error| whole(Message::verbatim(error.to_string())))?;
                let section = Section { version, dice, state: state.into() };
                if let Some(Err(SectionError { why: StateError::Invalid(why), .. })) =
                    module.map(|module| open(module, Some(&section)))
                {
                    return Err(whole(Message::verbatim(why.0)));
                }
                section
            }
            _ => return Err(whole(msg!("export-state-or-bytes"))),
        };
        if part.checksum.as_ref().is_some_and(|written| !part.has_checksum(written)) {
            return Err(self.edited(json, &place));
        }
        Ok(section)
    }

    fn parse<T: Deserialize<'a>>(&self, json: &'a str, place: &str) -> Result<T> {
        JsonError::read(json).map_err(|fault| self.misread(json, place, fault))
    }

    fn misread(
        &self,
        json: &str,
        place: &str,
        JsonError { path, line, why }: JsonError,
    ) -> CommandError {
        let joint =
            if place.is_empty() || path.is_empty() || path.starts_with('[') { "" } else { "." };
        let why = if why.starts_with("EOF") {
            msg!("export-cut")
        } else {
            Message::verbatim(why.chars().take(300).collect::<String>())
        };
        self.fault(json, line, &format!("{place}{joint}{path}"), why)
    }

    fn fault(&self, json: &str, line_within: usize, place: &str, why: Message) -> CommandError {
        let line = self.line_of(json) + line_within - 1;
        let place = Arg::excerpt(if place.is_empty() { "." } else { place });
        CommandError::file(refuse!("export-invalid", path = self.path, line, place, why))
    }

    fn edited(&self, json: &str, place: &str) -> CommandError {
        let (line, place) = (self.line_of(json), Arg::excerpt(place));
        CommandError::file(refuse!("export-edited", path = self.path, line, place))
    }

    /// `json` is a part of the text itself.
    fn line_of(&self, json: &str) -> usize {
        let start = json.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        1 + self.text.bytes().take(start).filter(|&byte| byte == b'\n').count()
    }
}
