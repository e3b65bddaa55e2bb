//! `inv`: a bag of six rows by ten slots.
//!
//! A game can carry a [`Bag`] of its own: it mounts [`Command`] under the word `inv`, lists
//! [`BAG_LOCALE`] before its own locale, and sets the Fluent term `-inv` to the words that reach it.

mod bag;
mod command;
mod cursor;
mod item;
mod kind;
pub mod menu;
mod preset;
mod reply;
mod screen;
mod stats;
#[cfg(test)]
mod tests;
pub mod view;

use perim_api::menu::Menu;
use perim_api::play::Game;
use perim_api::{
    Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, command, locale, msg,
};

pub use bag::Bag;
pub use command::{Command, Slot};
pub use cursor::Cursor;
pub use item::{Item, Label};
pub use kind::{Group, Kind};
pub use reply::{Details, Reply};
pub use stats::{Stat, Stats};

/// The messages of a bag, wherever it is mounted.
pub const BAG_LOCALE: Locale = locale!("bag");

pub struct Inv;

impl Plugin for Inv {
    const NAME: &'static str = "inv";
    const LOCALES: &'static [Locale] = &[BAG_LOCALE, locale!()];

    type State = Bag;
    type Command = Command;
    type Reply = Reply;

    fn run(bag: &mut Bag, command: Command, _: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
        let (reply, changed) = command.run(bag)?;
        Ok(Outcome::new(reply, changed))
    }

    fn view(reply: &Reply, bag: &Bag, view: &mut View) {
        view::reply(reply, bag, view);
        view.next(view::next(reply, bag));
    }

    fn choices(bag: &Bag) -> Vec<String> {
        let mut choices = vec![command!["show"]];
        if bag.first_free().is_ok() {
            let adds = ["add guitar Thunder --int 75", "add cloak --vit 15", "add potion --mp 50"];
            choices.extend(adds.map(String::from));
        }
        for (pos, item) in bag.items().take(1).chain(bag.items().skip(1).last()) {
            let (row, col) = (pos.row, pos.col);
            let steps = Bag::SIZE.neighbours(pos);
            choices.extend(steps.map(|(way, _)| command!["move", row, col, way.key()]));
            choices.extend([
                command!["select", row, col],
                command!["place", row, col, 3, 5],
                command!["edit", row, col, "--level", item.level % Item::MAX_LEVEL + 1],
                command!["remove", row, col],
            ]);
        }
        if !bag.is_empty() {
            choices.push(command!["sort"]);
        }
        choices
    }

    fn validate(bag: &Bag) -> Result<(), Invalid> {
        bag.validate()
    }

    fn complete(bag: &Bag, argument: &str) -> Vec<String> {
        bag.complete(argument)
    }

    fn progress(bag: &Bag) -> Option<Message> {
        (!bag.is_empty()).then(|| msg!("progress", count = bag.items().count()))
    }

    fn menu(bag: &Bag) -> Option<Menu> {
        Some(menu::own(bag))
    }

    fn game() -> Option<Box<dyn Game<Bag>>> {
        Some(Box::<screen::Controls>::default())
    }
}
