//! `plugin.toml` as it is written, with the place of each value that could be wrong.

use std::collections::BTreeMap;

use perim_api::{Lang, Tone};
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
    /// Whether a challenge allows it.
    pub fair: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Argument {
    pub name: Spanned<String>,
    #[serde(default, rename = "type")]
    pub kind: Kind,
    pub help: Option<Wording>,
    pub one_of: Option<Vec<Literal>>,
    optional: Option<bool>,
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
        self.kind == Kind::Switch || self.optional.unwrap_or(self.flag)
    }

    pub fn options(&self) -> Vec<String> {
        let text = |literal: &Literal| match literal {
            Literal::Text(text) => text.clone(),
            Literal::Integer(number) => number.to_string(),
            Literal::Decimal(number) => number.to_string(),
        };
        self.one_of.iter().flatten().map(text).collect()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Integer,
    Decimal,
    #[default]
    Text,
    Switch,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a text or a number")]
pub enum Literal {
    Text(String),
    Integer(i64),
    Decimal(f64),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    #[serde(default)]
    pub keys: BTreeMap<String, Spanned<String>>,
    pub every_ms: Option<Spanned<u64>>,
    pub tick: Option<Spanned<String>>,
    /// The characters to draw in each colour.
    #[serde(default)]
    pub colors: BTreeMap<Colour, String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Dim,
    Red,
    Green,
    Yellow,
    Magenta,
    Cyan,
}

impl From<Colour> for Tone {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Dim => Self::Dim,
            Colour::Red => Self::Bad,
            Colour::Green => Self::Good,
            Colour::Yellow => Self::Warning,
            Colour::Magenta => Self::Magic,
            Colour::Cyan => Self::Accent,
        }
    }
}
