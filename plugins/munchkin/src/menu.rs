//! The exercise's menus: one for the start of a round, and one for each question.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, msg};

use crate::command::Ability;
use crate::run::{Prompt, Run};
use crate::{Table, moves};

pub fn menu(table: &Table) -> Menu {
    let Some(run) = table.playing() else {
        let name = Ask::text(msg!("help-new.name")).or(table.name());
        return Menu::new([Entry::asking(msg!("help-new"), "new", [name])]);
    };
    let abilities = moves::usable(run).map(|it| ability(run, it));
    let mut entries = match run.prompt() {
        Prompt::Door => {
            ["door", "gear", "bag"].map(plain).into_iter().chain(packing(run)).collect()
        }
        Prompt::Monster(encounter) => {
            let fight = (run.shortfall(encounter) == 0).then(|| plain("fight"));
            let flee = Entry::new(msg!("menu-flee", roll = run.roll_needed(encounter)), "flee");
            fight.into_iter().chain([flee]).chain(abilities).collect()
        }
        Prompt::Retry(_) => abilities.chain([Entry::new(msg!("menu-give-in"), "keep")]).collect(),
        Prompt::Tax => vec![several(run, msg!("menu-tax"), "discard")],
        Prompt::Offer { held, found } => vec![
            Entry::new(msg!("menu-keep", title = held.label()), "keep"),
            Entry::new(msg!("menu-swap", title = found.label()), "swap"),
        ],
        Prompt::Overflow | Prompt::Over => packing(run),
    };
    entries.push(plain("show"));
    Menu::new(entries).opening("show")
}

fn plain(command: &str) -> Entry {
    Entry::new(msg!(format!("help-{command}")), command)
}

fn options(run: &Run) -> impl Iterator<Item = (Message, String)> {
    run.hero.numbered().map(|(number, item)| (item.described(), number.to_string()))
}

fn one(run: &Run, label: Message, command: impl Into<String>) -> Entry {
    Entry::asking(label, command, [Ask::pick(msg!("menu-item"), options(run))])
}

fn several(run: &Run, label: Message, command: impl Into<String>) -> Entry {
    Entry::asking(label, command, [Ask::pick_many(msg!("menu-items"), options(run), ' ')])
}

fn ability(run: &Run, ability: Ability) -> Entry {
    let label = msg!(format!("ability-{}", ability.id()));
    let command = format!("ability {}", ability.id());
    match ability {
        Ability::Charm => Entry::new(label, command),
        Ability::Turn | Ability::Retry => one(run, label, command),
        Ability::Rage | Ability::Flight => several(run, label, command),
    }
}

fn packing(run: &Run) -> Vec<Entry> {
    let (hero, mut entries) = (&run.hero, Vec::new());
    if !hero.bag.is_empty() {
        let upgrades = hero.bag.iter().filter(|&&item| hero.is_upgrade(item)).count();
        entries.push(one(run, msg!("menu-equip", upgrades), "equip"));
        entries.extend(moves::sale(run).map(|_| several(run, msg!("help-sell"), "sell")));
        entries.push(several(run, msg!("help-discard"), "discard"));
    }
    if run.prompt() == Prompt::Door && !hero.gear.is_empty() {
        let worn = moves::worn_slots(run)
            .filter_map(|slot| Some((hero.weakest(slot)?.described(), slot.id().to_owned())));
        entries.push(Entry::asking(
            msg!("help-unequip"),
            "unequip",
            [Ask::pick(msg!("menu-item"), worn)],
        ));
    }
    entries
}
