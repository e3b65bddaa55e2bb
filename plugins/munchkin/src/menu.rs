//! The exercise's menus: one for the start of a round, and one for each question.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, msg};

use crate::choices;
use crate::content::titles::Ability;
use crate::rules::{Prompt, Run};
use crate::state::State;

pub fn menu(state: &State) -> Menu {
    let Some(run) = state.playing() else {
        let name = Ask::name(msg!("help-new.name")).or(state.name());
        return Menu::new([Entry::asking(msg!("help-new"), "new", [name])]);
    };
    let abilities = choices::usable(run).map(|it| ability(run, it));
    let mut entries = match run.prompt() {
        Prompt::Door => {
            let first = [Entry::command("door"), Entry::command("gear"), backpack(run)];
            first.into_iter().chain(undress(run)).collect()
        }
        Prompt::Monster(encounter) => {
            let fight = (run.shortfall(encounter) == 0).then(|| Entry::command("fight"));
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
    entries.push(Entry::command("show"));
    Menu::new(entries).opening("show")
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

/// What can be done with the backpack's items, and then the items themselves.
fn backpack(run: &Run) -> Entry {
    if run.hero.bag.is_empty() {
        return Entry::command("bag");
    }
    let items = run.hero.numbered().map(|(number, item)| {
        let entry = |verb| Entry::new(msg!(format!("help-{verb}")), format!("{verb} {number}"));
        Entry::submenu(item.described(), ["equip", "discard"].map(entry))
    });
    Entry::submenu(
        msg!("menu-bag", upgrades = upgrades(run)),
        packing(run).into_iter().chain(items),
    )
}

fn upgrades(run: &Run) -> usize {
    run.hero.bag.iter().filter(|&&item| run.hero.is_upgrade(item)).count()
}

fn packing(run: &Run) -> Vec<Entry> {
    let sell = match choices::sale(run) {
        Some(_) => several(run, msg!("help-sell"), "sell"),
        None => Entry::new(msg!("menu-no-sale"), "bag"),
    };
    let equip = one(run, msg!("menu-equip", upgrades = upgrades(run)), "equip");
    vec![equip, sell, several(run, msg!("help-discard"), "discard")]
}

fn undress(run: &Run) -> Option<Entry> {
    let worn = choices::worn_slots(run)
        .filter_map(|slot| Some((run.hero.weakest(slot)?.described(), slot.id().to_owned())));
    let which = Ask::pick(msg!("menu-item"), worn);
    (!run.hero.gear.is_empty()).then(|| Entry::asking(msg!("help-unequip"), "unequip", [which]))
}
