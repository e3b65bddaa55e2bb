//! The exercise's dialogue: who attacks, each side's items, then the attacks.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, Refusal, msg, number};

use crate::content::{CHAMPIONS, Champion, ITEMS};
use crate::lookup;
use crate::view::attack_name;

const OCCULT: &str = "sword-of-the-occult";
const SEEKER: &str = "seekers-armguard";

pub fn menu() -> Menu {
    let [first, second] = &CHAMPIONS;
    let duels = |command| [duel(command, first, second), duel(command, second, first)];
    Menu::new([
        Entry::submenu(msg!("menu-calc"), duels("calc")),
        Entry::submenu(msg!("menu-worksheet"), duels("calc --worksheet")),
        Entry::command("items"),
        Entry::command("champions"),
        Entry::asking(msg!("help-multiplier"), "multiplier", [Ask::text(msg!("arg-armour"))]),
    ])
}

fn duel(command: &str, attacker: &'static Champion, defender: &'static Champion) -> Entry {
    let items = |champion: &'static Champion, offensive: bool| {
        let items = ITEMS.iter().filter(|item| item.is_offensive() == offensive);
        let options = items.map(|item| (Message::verbatim(item.name), item.id.to_owned()));
        let prompt = msg!("ask-items", champion = champion.name);
        Ask::pick_many(prompt, options, ',')
            .optional()
            .checked(move |picked, _| check_items(picked, champion))
    };
    let attacks = attacker.attacks.iter().map(|attack| (attack_name(attack), attack.id.to_owned()));
    let asks = [
        items(attacker, true).flag("--with"),
        Ask::text(msg!("ask-occult"))
            .flag("--occult-stacks")
            .optional()
            .adapted(|ask, earlier| was_picked(OCCULT, earlier).then_some(ask))
            .checked(|typed, _| check_stacks(OCCULT, typed)),
        items(defender, false).flag("--against"),
        Ask::text(msg!("ask-seeker"))
            .flag("--seeker-stacks")
            .optional()
            .adapted(|ask, earlier| was_picked(SEEKER, earlier).then_some(ask))
            .checked(|typed, _| check_stacks(SEEKER, typed)),
        Ask::pick_many(msg!("ask-attacks"), attacks, ',').flag("--attacks"),
    ];
    let label = msg!("menu-duel", attacker = attacker.name, defender = defender.name);
    Entry::asking(label, format!("{command} {}", attacker.id), asks)
}

fn was_picked(item: &str, earlier: &[String]) -> bool {
    earlier.iter().flat_map(|answer| answer.split(',')).any(|picked| picked == item)
}

fn check_items(list: &str, champion: &Champion) -> Result<(), Refusal> {
    lookup::items(&[list.to_owned()], champion, |_| 0).map(drop)
}

fn check_stacks(item: &str, typed: &str) -> Result<(), Refusal> {
    check_items(&format!("{item}:{}", number::integer(typed)?), &CHAMPIONS[0])
}
