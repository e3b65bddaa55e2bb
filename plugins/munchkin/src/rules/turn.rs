//! The moves, and which rule each one calls, given what the game is waiting for.

use std::fmt;

use perim_api::{Dice, Refusal, msg, refuse, spelling};

use super::event::Event;
use super::{Prompt, Run};
use crate::content::items::Slot;
use crate::content::titles::Ability;

// Items are named by their number in the backpack.
#[derive(clap::Subcommand, Clone, Debug, PartialEq)]
pub enum Move {
    Door,
    Fight,
    Flee,
    Ability {
        #[arg(value_name = "ABILITY", value_parser = spelling::<Ability>())]
        ability: Ability,
        #[arg(value_name = "N")]
        items: Vec<i64>,
    },
    Equip {
        #[arg(value_name = "N")]
        item: i64,
    },
    Unequip {
        #[arg(value_parser = spelling::<Slot>())]
        slot: Slot,
    },
    Sell {
        #[arg(required = true, value_name = "N")]
        items: Vec<i64>,
    },
    Discard {
        #[arg(required = true, value_name = "N")]
        items: Vec<i64>,
    },
    Keep,
    Swap,
}

impl Move {
    /// The numbers of the backpack's items that it takes.
    pub fn items(&self) -> &[i64] {
        match self {
            Self::Ability { items, .. } | Self::Sell { items } | Self::Discard { items } => items,
            Self::Equip { item } => std::slice::from_ref(item),
            _ => &[],
        }
    }
}

/// The command line.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Door => f.write_str("door"),
            Self::Fight => f.write_str("fight"),
            Self::Flee => f.write_str("flee"),
            Self::Ability { ability, .. } => write!(f, "ability {}", ability.id()),
            Self::Equip { .. } => f.write_str("equip"),
            Self::Unequip { slot } => write!(f, "unequip {}", slot.id()),
            Self::Sell { .. } => f.write_str("sell"),
            Self::Discard { .. } => f.write_str("discard"),
            Self::Keep => f.write_str("keep"),
            Self::Swap => f.write_str("swap"),
        }?;
        self.items().iter().try_for_each(|item| write!(f, " {item}"))
    }
}

impl Run {
    pub fn play(&mut self, action: &Move, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        use Prompt::{Door, Monster, Offer, Over, Overflow, Retry, Tax};
        let mut events = Vec::new();
        let log = &mut events;
        match (self.prompt(), action) {
            (Over, _) => return Err(refuse!("game-over")),
            (Door, Move::Door) => self.open_door(dice, log),
            (Monster(encounter), Move::Fight) => self.fight(encounter, dice, log)?,
            (Monster(encounter), Move::Flee) => self.flee(encounter, dice, log),
            (Retry(encounter), Move::Keep) => self.catch(encounter, log),
            (Monster(encounter) | Retry(encounter), Move::Ability { ability, items }) => {
                self.use_ability(*ability, items, encounter, dice, log)?;
            }
            (Offer { found, .. }, Move::Keep) => self.answer_offer(found, false, log),
            (Offer { found, .. }, Move::Swap) => self.answer_offer(found, true, log),
            (Door | Overflow, Move::Equip { item }) => self.equip(*item, log)?,
            (Door, Move::Unequip { slot }) => self.unequip(*slot, log)?,
            (Door | Overflow, Move::Sell { items }) => self.sell(items, log)?,
            (Door | Overflow | Tax, Move::Discard { items }) => self.discard(items, log)?,
            (prompt, _) => {
                return Err(refuse!("not-now", advice = msg!(format!("advice-{}", prompt.id()))));
            }
        }
        Ok(events)
    }
}
