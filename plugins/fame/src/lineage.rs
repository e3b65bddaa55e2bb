//! The people, in order of descent. A query is one look-up and one subtraction.

use std::borrow::Cow;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use perim_api::{Arg, Invalid, Name, Refusal, ensure, fold, msg, refuse, suggestion};
use serde::{Deserialize, Serialize, Serializer};

use crate::popularity::{ONE, Popularity};

pub const FOUNDER: &str = "Primeiro";
const FOUNDERS_POPULARITY: i128 = 10_000_000_000;
const MAX_ADDED: usize = 2_000_000;
const MAX_NAMES_MIB: usize = 64;
/// In a longer line, a mistyped name gets no suggestion.
const MAX_SUGGESTED: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// A person's own popularity.
    Partial,
    /// Their own and every descendant's.
    Total,
}

/// All that is saved. People are numbered from 0, the founder.
#[derive(Clone, Serialize, Deserialize)]
pub struct Roster {
    /// Each name, followed by a line end.
    names: String,
    /// For each person, the units of everyone added up to and including them.
    sums: Vec<i128>,
}

#[derive(Serialize)]
pub struct Person<'a> {
    pub name: &'a str,
    pub partial: Popularity,
    pub total: Popularity,
}

impl Roster {
    pub fn size(&self) -> usize {
        self.sums.len()
    }

    pub fn value(&self, person: usize, measure: Measure) -> Popularity {
        let added = self.size() - 1;
        let last = if measure == Measure::Total { added } else { person };
        let units = match person {
            0 => self.sums[last] + (FOUNDERS_POPULARITY - added as i128) * ONE,
            _ => self.sums[last] - self.sums[person - 1],
        };
        Popularity { units }
    }

    pub fn people(&self) -> impl Iterator<Item = Person<'_>> {
        self.names.lines().enumerate().map(|(person, name)| Person {
            name,
            partial: self.value(person, Measure::Partial),
            total: self.value(person, Measure::Total),
        })
    }

    /// Writes people one by one, so that a million are never all spelt out in memory.
    pub fn serialize_people<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.people())
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Roster")]
pub struct Lineage {
    roster: Roster,
    /// Where each name starts in the roster, and then where the next would.
    starts: Vec<u32>,
    index: HashTable<Slot>,
    hasher: DefaultHashBuilder,
}

impl Serialize for Lineage {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.roster.serialize(to)
    }
}

/// In a long line each trip to memory is slow. So a slot keeps its name's hash, for the index to
/// grow by, and where the name starts, for a query to fetch it together with the sums.
struct Slot {
    person: u32,
    hash: u32,
    start: u32,
}

impl Slot {
    fn is_for(&self, wanted: &str, hash: u32, names: &str) -> bool {
        if self.hash != hash {
            return false;
        }
        let start = self.start as usize;
        let as_typed = names.as_bytes().get(start..=start + wanted.len());
        as_typed.and_then(|name| name.strip_suffix(b"\n")) == Some(wanted.as_bytes())
            || names[start..].lines().next().is_some_and(|name| key(name) == wanted)
    }
}

/// The table wants 64 bits, and reads both ends of them.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// [`fold`], without a copy of a name that it would leave as it is.
fn key(name: &str) -> Cow<'_, str> {
    let is_folded = name.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
    if is_folded { name.into() } else { fold(name).into() }
}

impl Default for Lineage {
    fn default() -> Self {
        let mut line = Self {
            roster: Roster { names: String::new(), sums: Vec::new() },
            starts: vec![0],
            index: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
        };
        // An empty line has room for anyone.
        _ = line.add(&Name::fixed(FOUNDER), Popularity { units: 0 });
        line
    }
}

impl TryFrom<Roster> for Lineage {
    type Error = Invalid;

    fn try_from(Roster { names, sums }: Roster) -> Result<Self, Invalid> {
        ensure(sums.first() == Some(&0), "the founder is missing")?;
        let mut line = Self::default();
        for (name, pair) in names.lines().skip(1).zip(sums.windows(2)) {
            let own = pair[1].checked_sub(pair[0]).map(|units| Popularity { units });
            let own = own.filter(|own| own.is_within_limit());
            let own = own.ok_or(Invalid("a popularity out of range"))?;
            let added = name.parse().and_then(|name| line.add(&name, own));
            added.map_err(|_| Invalid("a name that could not have been added"))?;
        }
        let is_whole = line.roster.names == names && line.roster.size() == sums.len();
        ensure(is_whole, "names and popularities do not pair up")?;
        Ok(line)
    }
}

impl Lineage {
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn name(&self, person: usize) -> &str {
        &self.roster.names[self.starts[person] as usize..self.starts[person + 1] as usize - 1]
    }

    pub fn has_room_for(&self, name: &str) -> bool {
        self.roster.size() <= MAX_ADDED
            && self.roster.names.len() + name.len() < MAX_NAMES_MIB << 20
    }

    pub fn add(&mut self, name: &Name, popularity: Popularity) -> Result<(), Refusal> {
        if !self.has_room_for(name.as_str()) {
            return Err(refuse!("full", limit = Arg::decimal(MAX_ADDED), mib = MAX_NAMES_MIB));
        }
        let Roster { names, sums } = &mut self.roster;
        let wanted = key(name.as_str());
        let hash = self.hasher.hash_one(&wanted) as u32;
        let new = Slot { person: sums.len() as u32, hash, start: names.len() as u32 };
        let is_same = |slot: &Slot| slot.is_for(&wanted, hash, names);
        let slot = self.index.entry(widened(hash), is_same, |slot| widened(slot.hash));
        let holder = slot.or_insert(new).get().person as usize;
        if holder < sums.len() {
            return Err(refuse!("taken", name = self.name(holder)));
        }
        names.push_str(name.as_str());
        names.push('\n');
        self.starts.push(names.len() as u32);
        sums.push(sums.last().unwrap_or(&0) + popularity.units);
        Ok(())
    }

    /// Who has this name, ignoring case and accents.
    pub fn position(&self, name: &str) -> Option<usize> {
        let wanted = key(name);
        let hash = self.hasher.hash_one(&wanted) as u32;
        let is_same = |slot: &Slot| slot.is_for(&wanted, hash, &self.roster.names);
        self.index.find(widened(hash), is_same).map(|slot| slot.person as usize)
    }

    pub fn find(&self, name: &str) -> Result<usize, Refusal> {
        self.position(name).ok_or_else(|| {
            let names = (self.roster.size() <= MAX_SUGGESTED).then(|| self.roster.names.lines());
            let advice = suggestion(name, names.into_iter().flatten(), msg!("see-list"));
            refuse!("unknown-person", name = Arg::excerpt(name), advice)
        })
    }
}
