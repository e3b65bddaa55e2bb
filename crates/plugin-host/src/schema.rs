//! `plugin.toml` as it is written, with the place of each value that could be wrong.

use std::collections::BTreeMap;

use perim_api::Lang;
use perim_os::Permissions;
use perim_toml_file::Spanned;
use serde::Deserialize;

pub const FILE: &str = "plugin.toml";
pub const PROTOCOL: i64 = 1;
pub const MAX_NAME_CHARS: usize = 40;

/// A word that can be typed unquoted, and be a folder's name anywhere.
pub fn is_module_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && is_word(name)
        && name == name.to_lowercase()
}

pub fn is_word(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().count() <= MAX_NAME_CHARS
        && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
}

/// It can be part of a file's name anywhere.
pub fn is_version(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.len() <= MAX_NAME_CHARS
        && text.chars().all(|c| c.is_ascii_alphanumeric() || ".-+".contains(c))
}

/// Read first, since a later protocol may have other keys.
#[derive(Deserialize)]
pub struct Heading {
    pub protocol: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schema {
    pub name: Spanned<String>,
    #[serde(rename = "protocol")]
    _protocol: i64,
    pub version: Option<Spanned<String>>,
    #[serde(default)]
    pub authors: Vec<String>,
    pub homepage: Option<String>,
    pub state_version: Option<Spanned<i64>>,
    pub run: Spanned<Vec<String>>,
    pub summary: Wording,
    pub look: Option<Spanned<String>>,
    pub timeout: Option<Spanned<f64>>,
    #[serde(default)]
    pub needs: Permissions,
    #[serde(default, rename = "command")]
    pub commands: Vec<Command>,
    pub play: Option<Play>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a text, or { en = \"...\", pt-BR = \"...\" }")]
pub enum Wording {
    Same(String),
    Each(Translations),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Translations {
    en: Option<String>,
    #[serde(rename = "pt-BR")]
    pt_br: Option<String>,
}

impl Wording {
    /// In the other language, if that is the only one.
    pub fn text(&self, lang: Lang) -> &str {
        match self {
            Self::Same(text) => text,
            Self::Each(Translations { en, pt_br }) => {
                let (wanted, other) = if lang == Lang::PtBr { (pt_br, en) } else { (en, pt_br) };
                wanted.as_ref().or(other.as_ref()).map_or("", |text| text)
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Command {
    pub name: Spanned<String>,
    pub summary: Option<Wording>,
    #[serde(default)]
    pub args: Vec<Argument>,
    pub example: Option<Spanned<Wording>>,
    /// Whether a challenge allows it. Otherwise it does when it is offered.
    pub fair: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Argument {
    pub name: Spanned<String>,
    #[serde(default, rename = "type")]
    pub kind: Kind,
    help: Option<Wording>,
    pub one_of: Option<Vec<Literal>>,
    pub default: Option<Literal>,
    pub min: Option<Literal>,
    pub max: Option<Literal>,
    pub optional: Option<bool>,
    #[serde(default)]
    pub many: bool,
    #[serde(default)]
    flag: bool,
}

impl Argument {
    pub fn is_flag(&self) -> bool {
        self.flag || self.kind == Kind::Switch
    }

    pub fn is_optional(&self) -> bool {
        self.kind == Kind::Switch || self.optional.unwrap_or(self.flag || self.default.is_some())
    }

    pub fn options(&self) -> Vec<String> {
        self.one_of.iter().flatten().map(Literal::text).collect()
    }

    pub fn help(&self, lang: Lang) -> &str {
        self.help.as_ref().map_or(self.name.get_ref(), |help| help.text(lang))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Integer,
    Decimal,
    #[default]
    Text,
    File,
    Switch,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a text or a number")]
pub enum Literal {
    Text(String),
    Integer(i64),
    Decimal(f64),
}

impl Literal {
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Integer(number) => number.to_string(),
            Self::Decimal(number) => number.to_string(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    #[serde(default)]
    pub keys: BTreeMap<String, Spanned<String>>,
    /// What the bar calls a key, in place of its command.
    #[serde(default)]
    pub labels: BTreeMap<String, Spanned<Wording>>,
    pub every_ms: Option<Spanned<u64>>,
    pub tick: Option<Spanned<String>>,
    /// The characters to draw in each colour.
    #[serde(default)]
    pub colors: BTreeMap<String, Spanned<String>>,
}
