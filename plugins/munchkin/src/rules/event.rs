//! What a move did, in order: the `events` of a reply.

use serde::Serialize;

use crate::content::items::Item;
use crate::content::monsters::{Harm, Monster};
use crate::content::titles::{Ability, Title};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Monster { monster: Monster },
    Ignored { monster: Monster },
    Curse { harm: Harm },
    Victory { monster: Monster },
    Ability { ability: Ability },
    Flight { roll: u8, bonus: u8, escaped: bool },
    BadStuff { harm: Harm },
    Unharmed,
    Died,
    Resurrected,
    LevelUp { level: u8 },
    LevelDown { level: u8 },
    ItemFound { item: Item },
    ItemLost { item: Item },
    Discarded { item: Item },
    Equipped { item: Item },
    Unequipped { item: Item },
    Sold { gold: u32, doubled: Option<Item> },
    TitleFound { title: Title },
    TitleTaken { title: Title },
    TitleLost { title: Title },
    TitleDeclined { title: Title },
}
