//! `menu rpg`: the exercise's menu in camp, then one for the road and one for battles.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, command, msg};
use perim_inv::menu::{Entries, label};

use crate::content::skill::Move;
use crate::rules::band::{Band, check_name};
use crate::rules::battle::Battle;
use crate::rules::hero::Class;
use crate::state::gear::{Purpose, Use};
use crate::state::{Journey, Stage, State};
use crate::view::gear::{preview, recipient};
use crate::view::{battle, name};

pub fn menu(state: &State) -> Menu {
    let bag = Entries { bag: &state.luggage.bag, prefix: "inv" };
    let team = Entry::command("team show");
    let menu = match (&state.stage, &state.band) {
        (Stage::Camp, _) | (_, None) => Menu::new([
            match state.band {
                Some(_) => team,
                None => Entry::asking(msg!("help-team-add"), "team add", name_questions()),
            },
            bag.add(),
            bag.remove(),
            bag.arrange(),
            equip(state),
            unequip(state),
            Entry::new(msg!("menu-play"), "start"),
            bag.show(),
        ]),
        (Stage::Journey(Journey { battle: Some(battle), .. }), Some(band)) => {
            let moves = battle.up.moves().map(|chosen| turn(battle, band, chosen));
            let auto = Entry::new(msg!("menu-auto-battle"), "auto");
            Menu::new(moves.into_iter().chain([drink(state), auto, luggage(state, &bag), team]))
        }
        (Stage::Journey(_), _) => Menu::new([
            perim_maze::menu::walk_entry(),
            Entry::command("hint"),
            luggage(state, &bag),
            Entry::new(msg!("menu-auto-gear"), "auto"),
            team,
            Entry::command("status"),
        ])
        .typing("move", msg!("menu-typing")),
        (Stage::Won, _) => Menu::new([team, bag.show(), Entry::command("new")]),
    };
    menu.opening("status")
}

pub fn name_questions() -> impl Iterator<Item = Ask> {
    Class::ALL.into_iter().map(|class| {
        Ask::text(msg!(format!("arg-{}", class.word())))
            .or(class.role().default_name)
            .checked(move |typed, others| check_name(class, typed, others))
    })
}

fn turn(battle: &Battle, band: &Band, chosen: Move) -> Entry {
    let effect = battle::effect(battle, band, chosen, None);
    let label = msg!("menu-move", name = chosen.title(), effect);
    let Some(neediest) = band.neediest().filter(|_| chosen == Move::Ballad) else {
        return Entry::new(label, chosen.command());
    };
    let patients = band.standing().map(|hero| {
        let label = msg!("menu-patient", hero = name(hero), health = hero.health(band.level()));
        (label, hero.class.word().to_owned())
    });
    let whom = Ask::pick(msg!("ask-hero"), patients).or(neediest.class.word());
    Entry::asking(label, chosen.command(), [whom])
}

fn luggage(state: &State, bag: &Entries) -> Entry {
    let upgrade = giving(state, "upgrade", |purpose| matches!(purpose, Purpose::Upgrade(_)));
    let mut entries = vec![bag.show(), equip(state), unequip(state), drink(state), upgrade];
    entries.extend([bag.select(), bag.arrange(), bag.remove()]);
    if !state.luggage.waiting().is_empty() {
        entries.push(Entry::command("abandon"));
    }
    Entry::submenu(msg!("menu-bag"), entries).key('i')
}

fn equip(state: &State) -> Entry {
    giving(state, "equip", |purpose| purpose == Purpose::Equip)
}

fn drink(state: &State) -> Entry {
    giving(state, "use", |purpose| purpose == Purpose::Drink)
}

/// Offers the items that `verb` suits, and for each the heroes, with what it would do for them.
fn giving(state: &State, verb: &str, wanted: fn(Purpose) -> bool) -> Entry {
    let option = |usage: Use| {
        let label = msg!("menu-use", who = recipient(state, usage), what = preview(state, usage));
        Entry::new(label, usage.command())
    };
    let items = state.luggage.bag.items().filter_map(|(pos, item)| {
        let uses: Vec<_> = Use::suiting(pos, item).filter(|usage| wanted(usage.purpose)).collect();
        (!uses.is_empty()).then(|| Entry::submenu(label(pos, item), uses.into_iter().map(option)))
    });
    or_show(msg!(format!("help-{verb}")), items.collect(), "inv show")
}

fn unequip(state: &State) -> Entry {
    let pieces = state.worn().map(|(hero, piece, item)| {
        let label = msg!("menu-use", who = name(hero), what = item.title());
        Entry::new(label, command!["unequip", hero.class.word(), piece.word()])
    });
    or_show(msg!("help-unequip"), pieces.collect(), "team show")
}

/// An entry keeps its number even with nothing to offer, and then shows why not.
fn or_show(title: Message, entries: Vec<Entry>, query: &str) -> Entry {
    if entries.is_empty() {
        Entry::new(msg!("menu-nothing", title), query)
    } else {
        Entry::submenu(title, entries)
    }
}
