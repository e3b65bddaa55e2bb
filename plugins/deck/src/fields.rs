//! Reading the comma-separated arguments.

use std::fmt;
use std::str::{FromStr, Split};

use perim_api::{Arg, Message, Name, Refusal, Wide, msg, number, refuse};
use serde::{Deserialize, Serialize};

use crate::card::{Card, Kind, Power, Text};

pub const DECK_AND_NAME: &str = "DECK,NAME";
pub const DECK_AND_CARD: &str = "DECK,ID";

/// The number of a card or a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(pub i64);

impl Id {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(i64::MAX);
}

impl FromStr for Id {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let range = Self::FIRST.0..=Self::LAST.0;
        number::within(number::integer(text)?, range, msg!("field-id")).map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Id> for Arg {
    fn from(id: Id) -> Self {
        id.0.into()
    }
}

impl Wide for Id {
    fn as_text(&self) -> impl Serialize {
        self.0.as_text()
    }
}

/// What a field of a layout, such as `COST`, is called.
pub fn label(field: &str) -> Message {
    msg!(format!("field-{}", field.to_lowercase()))
}

/// Refuses one field of a layout as the whole line would be refused for it.
pub fn check(field: &str, typed: &str) -> Result<(), Refusal> {
    if typed.contains(',') {
        return Err(refuse!("comma", field = label(field)));
    }
    let mut value = Fields(typed.split(','));
    match field {
        "ID" => value.next().parse::<Id>().map(drop),
        "NAME" => value.next().parse::<Name>().map(drop),
        "COST" => value.cost().map(drop),
        "ATTACK" => value.attack().map(drop),
        "LIFE" => value.life().map(drop),
        _ => value.text().map(drop),
    }
}

struct Fields<'a>(Split<'a, char>);

impl<'a> Fields<'a> {
    fn of(line: &'a str, layout: &'static str) -> Result<Self, Refusal> {
        let [given, wanted] = [line, layout].map(|text| text.split(',').count());
        if given != wanted {
            let fields = Arg::list(layout.split(',').map(label));
            return Err(refuse!("field-count", given, wanted, layout, fields).not_understood());
        }
        Ok(Self(line.split(',')))
    }

    fn next(&mut self) -> &'a str {
        self.0.next().unwrap_or_default().trim()
    }

    fn text(&mut self) -> Result<Text, Refusal> {
        self.next().to_owned().try_into()
    }

    fn cost(&mut self) -> Result<u32, Refusal> {
        number::within(number::integer(self.next())?, 0..=u32::MAX, msg!("field-cost"))
    }

    fn points(&mut self, label: &'static str) -> Result<i32, Refusal> {
        number::within(number::integer(self.next())?, i32::MIN..=i32::MAX, msg!(label))
    }

    fn attack(&mut self) -> Result<i32, Refusal> {
        self.points("field-attack")
    }

    fn life(&mut self) -> Result<i32, Refusal> {
        self.points("field-life")
    }
}

pub fn card(kind: Kind, words: &[String]) -> Result<(Id, Card), Refusal> {
    let line = words.join(" ");
    let mut fields = Fields::of(&line, kind.layout())?;
    let (id, name) = (fields.next().parse()?, fields.next().parse()?);
    let (cost, text) = (fields.cost()?, fields.text()?);
    let power = match kind {
        Kind::Equipment => Power::Equipment { attack: fields.attack()?, life: fields.life()? },
        Kind::Creature => Power::Creature { attack: fields.attack()?, life: fields.life()? },
        Kind::SpecialCreature => Power::SpecialCreature {
            attack: fields.attack()?,
            life: fields.life()?,
            ability: fields.text()?,
        },
        Kind::AttackSpell => Power::AttackSpell { attack: fields.attack()? },
        Kind::EffectSpell => Power::EffectSpell,
    };
    Ok((id, Card { name, cost, text, power }))
}

pub fn deck_and_name(words: &[String]) -> Result<(Id, Name), Refusal> {
    pair(words, DECK_AND_NAME)
}

pub fn deck_and_card(words: &[String]) -> Result<(Id, Id), Refusal> {
    pair(words, DECK_AND_CARD)
}

fn pair<T>(words: &[String], layout: &'static str) -> Result<(Id, T), Refusal>
where
    T: FromStr<Err = Refusal>,
{
    let line = words.join(" ");
    let mut fields = Fields::of(&line, layout)?;
    Ok((fields.next().parse()?, fields.next().parse()?))
}
