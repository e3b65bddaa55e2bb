//! Which rule a move calls, given what the game is waiting for.

use perim_api::{Dice, Refusal, msg, refuse};

use crate::command::Move;
use crate::event::Event;
use crate::run::{Prompt, Run};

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
