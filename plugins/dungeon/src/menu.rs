//! What can be done now: as command lines, and as a menu.

use perim_api::grid::Direction;
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, msg};

use crate::expedition::Event;
use crate::journal::{Journal, Outing};
use crate::puzzle::Grade;

/// A challenge takes the first.
pub fn beginnings() -> Vec<String> {
    let puzzles = [Grade::Hard, Grade::Easy, Grade::Normal, Grade::Fiendish].map(Grade::command);
    puzzles.into_iter().chain(["new".into()]).collect()
}

/// The command that begins another outing like this one.
pub fn another(outing: &Outing) -> String {
    match outing {
        Outing::Expedition(_) => "new".into(),
        Outing::Puzzle(puzzle) => puzzle.grade.command(),
    }
}

pub fn moves(outing: &Outing) -> Vec<String> {
    moves_towards(outing, &Direction::ALL)
}

/// A step in each of `ways` that is open, and a potion if it would do something.
pub fn moves_towards(outing: &Outing, ways: &[Direction]) -> Vec<String> {
    let open = ways.iter().filter(|&&way| match outing {
        Outing::Expedition(it) => it.explorer.walk(way, &it.map).1 != Event::OffMap,
        Outing::Puzzle(it) => it.vault().is_open(way),
    });
    let potion = outing.check_potion().ok().map(|()| "potion".into());
    open.map(|way| format!("move {}", way.key())).chain(potion).collect()
}

pub fn choices(journal: &Journal) -> Vec<String> {
    let under_way = journal.under_way().ok();
    let mut choices = under_way.map_or(Vec::new(), moves);
    match under_way.and_then(Outing::way_out) {
        Some(_) => choices.push("hint".into()),
        None => choices.extend(["new".into()].into_iter().chain(Grade::ALL.map(Grade::command))),
    }
    if journal.outing.is_some() {
        choices.extend(["show", "retry"].map(String::from));
    }
    choices
}

pub fn describe(grade: Grade) -> Message {
    let plan = grade.plan();
    msg!(
        "grade",
        grade = grade.label(),
        rooms = plan.rooms.area(),
        keys = plan.keys,
        doors = plan.doors
    )
}

pub fn menu(journal: &Journal) -> Menu {
    let new = Entry::asking(msg!("help-new"), "new", [ask_name(journal)]);
    let name = || journal.outing.is_none().then(|| ask_name(journal).flag("--name"));
    let grades = Grade::ALL.map(|grade| Entry::asking(describe(grade), grade.command(), name()));
    let retry = journal.outing.as_ref().map(|_| Entry::command("retry"));
    let starts = [new, Entry::submenu(msg!("help-puzzle"), grades)].into_iter().chain(retry);
    let Ok(outing) = journal.under_way() else { return Menu::new(starts) };
    let walk = Entry::asking(msg!("help-move"), "move", [Ask::words(msg!("help-move.keys"))]);
    let potion = matches!(outing, Outing::Expedition(_)).then_some("potion");
    let plain = potion.into_iter().chain(["show", "hint"]).map(Entry::command);
    let entries = [walk].into_iter().chain(plain).chain(starts);
    Menu::new(entries).opening("show").typing("move", msg!("menu-typing"))
}

pub fn ask_name(journal: &Journal) -> Ask {
    Ask::name(msg!("arg-name")).or(journal.name())
}
