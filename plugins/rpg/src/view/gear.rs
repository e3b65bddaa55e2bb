//! What an item would do for a hero.

use perim_api::{Arg, Message, msg};
use perim_inv::{Group, Item, Stat};

use super::short_name;
use crate::rules::hero::Hero;
use crate::state::State;
use crate::state::gear::{Purpose, Use};

/// The heading over what can be done at a slot of the bag.
pub fn verb(item: Option<&Item>) -> Message {
    msg!(match item.map(|item| item.kind.group()) {
        Some(Group::Weapon | Group::Armour) => "help-equip",
        Some(Group::Consumable) => "help-use",
        Some(Group::Stone) => "help-upgrade",
        None => "help-unequip",
    })
}

pub fn recipient(state: &State, usage: Use) -> Arg {
    let hero: Arg = match &state.band {
        Some(band) => short_name(&band[usage.class]).into(),
        None => usage.class.title().into(),
    };
    match usage.purpose {
        Purpose::Upgrade(piece) => msg!("hero-piece", hero, piece = piece.word()).into(),
        Purpose::Equip | Purpose::Drink => hero,
    }
}

/// The changes that a use would bring, or in a word or two why it cannot be done.
pub fn preview(state: &State, usage: Use) -> Arg {
    let trial = state.band().and_then(|band| Ok((band, usage.effect(state)?.hero)));
    let (band, after) = match trial {
        Ok(trial) => trial,
        Err(refusal) => return msg!("preview-refused", code = refusal.code()).into(),
    };
    let before = &band[usage.class];
    let figures = |hero: &Hero| match usage.purpose {
        Purpose::Drink => vec![(Stat::Hp, hero.hp), (Stat::Mp, hero.mp)],
        _ => hero.sheet(band.level()).derived().to_vec(),
    };
    let change = |((stat, old), (_, new)): ((Stat, u32), (Stat, u32))| {
        let value = format!("{:+}", i64::from(new) - i64::from(old));
        (new != old).then(|| msg!("stat-value", stat = stat.short(), value))
    };
    let mut changes: Vec<_> =
        figures(before).into_iter().zip(figures(&after)).filter_map(change).collect();
    if before.bleeding != after.bleeding {
        changes.push(msg!("preview-cures"));
    }
    if changes.is_empty() { msg!("preview-same").into() } else { Arg::list(changes) }
}
