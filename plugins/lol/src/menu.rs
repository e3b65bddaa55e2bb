//! The exercise's dialogue: who attacks, each side's items, then the attacks.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, msg};

use crate::content::{CHAMPIONS, Champion, ITEMS};
use crate::view::attack_name;

pub fn menu() -> Menu {
    let [first, second] = &CHAMPIONS;
    let duels = |command| [duel(command, first, second), duel(command, second, first)];
    Menu::new([
        Entry::submenu(msg!("menu-calc"), duels("calc")),
        Entry::submenu(msg!("menu-worksheet"), duels("calc --worksheet")),
        Entry::new(msg!("help-items"), "items"),
        Entry::new(msg!("help-champions"), "champions"),
        Entry::asking(msg!("help-multiplier"), "multiplier", [Ask::text(msg!("arg-armour"))]),
    ])
}

fn duel(command: &str, attacker: &Champion, defender: &Champion) -> Entry {
    let items = |champion: &Champion, offensive: bool| {
        let items = ITEMS.iter().filter(|item| item.is_offensive() == offensive);
        let options = items.map(|item| (Message::verbatim(item.name), item.id.to_owned()));
        Ask::pick_many(msg!("ask-items", champion = champion.name), options, ',').optional()
    };
    let attacks = attacker.attacks.iter().map(|attack| (attack_name(attack), attack.id.to_owned()));
    let asks = [
        items(attacker, true).flag("--with"),
        Ask::text(msg!("ask-occult")).flag("--occult-stacks").optional(),
        items(defender, false).flag("--against"),
        Ask::text(msg!("ask-seeker")).flag("--seeker-stacks").optional(),
        Ask::pick_many(msg!("ask-attacks"), attacks, ',').flag("--attacks"),
    ];
    let label = msg!("menu-duel", attacker = attacker.name, defender = defender.name);
    Entry::asking(label, format!("{command} {}", attacker.id), asks)
}
