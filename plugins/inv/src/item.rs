//! One item, as it is saved.

use perim_api::{Arg, Invalid, Message, Name, Refusal, ensure, msg, refuse};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::{Kind, Stats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub kind: Kind,
    pub(crate) label: Label,
    pub(crate) symbol: char,
    /// The least level at which it can be used.
    pub level: u32,
    pub stats: Stats,
}

/// Where an item's name comes from, which decides whether it is translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    OfKind,
    Typed(Name),
    /// From a game's tables. The game may translate it by `key`, in the message `listed-item`.
    Listed {
        key: Name,
        name: Name,
    },
}

impl Item {
    pub const MAX_LEVEL: u32 = 999;

    pub fn new(kind: Kind, label: Label, level: u32, stats: Stats) -> Self {
        Self { kind, label, symbol: kind.default_symbol(), level, stats }
    }

    /// The name that is the same in every language.
    pub(crate) fn name(&self) -> &str {
        match &self.label {
            Label::OfKind => self.kind.default_name(),
            Label::Typed(name) | Label::Listed { name, .. } => name.as_str(),
        }
    }

    /// The name for people to read.
    pub fn title(&self) -> Message {
        match &self.label {
            Label::OfKind => self.kind.title(),
            Label::Typed(name) => Message::verbatim(name),
            Label::Listed { key, name } => msg!("listed-item", key, name),
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(is_visible(self.symbol), "an invisible symbol")?;
        ensure((1..=Self::MAX_LEVEL).contains(&self.level), "an item's level is out of range")?;
        let fits = |(stat, value)| self.kind.stats().contains(&stat) && value <= Stats::MAX;
        ensure(self.stats.iter().all(fits), "an attribute that the item cannot have")
    }
}

fn is_visible(symbol: char) -> bool {
    !symbol.is_whitespace() && matches!(symbol.width(), Some(1 | 2))
}

pub fn symbol(text: &str) -> Result<char, Refusal> {
    (text.parse().ok().filter(|&symbol| is_visible(symbol)))
        .ok_or_else(|| refuse!("bad-symbol", symbol = Arg::excerpt(text)))
}
