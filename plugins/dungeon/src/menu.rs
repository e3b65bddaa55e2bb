//! The numbered menu.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::msg;

use crate::puzzle::content::Grade;
use crate::state::{Mode, State};

pub fn menu(state: &State) -> Menu {
    let new = Entry::asking(msg!("help-new"), "new", [ask_name(state)]);
    let name = || state.game.is_none().then(|| ask_name(state).flag("--name"));
    let grades = Grade::ALL.map(|grade| Entry::asking(grade.describe(), grade.command(), name()));
    let ladder = Entry::asking(msg!("help-ladder"), "ladder", name());
    let grades = grades.into_iter().chain([ladder]);
    let retry = state.game.as_ref().map(|_| Entry::command("retry"));
    let starts = [new, Entry::submenu(msg!("help-puzzle"), grades)].into_iter().chain(retry);
    let Ok(game) = state.under_way() else { return Menu::new(starts) };
    let walk = Entry::asking(msg!("help-move"), "move", [Ask::words(msg!("help-move.keys"))]);
    let potion = matches!(game, Mode::Expedition(_)).then_some("potion");
    let plain = potion.into_iter().chain(["show", "hint"]).map(Entry::command);
    let entries = [walk].into_iter().chain(plain).chain(starts);
    Menu::new(entries).opening("show").typing("move", msg!("menu-typing"))
}

pub fn ask_name(state: &State) -> Ask {
    Ask::name(msg!("arg-name")).or(state.name())
}
