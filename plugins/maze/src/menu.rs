//! The numbered menu.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::msg;

use crate::state::{Expedition, State};

pub fn menu(state: &State) -> Menu {
    let [new, show, hint] = ["new", "show", "hint"].map(Entry::command);
    if !state.as_ref().is_some_and(Expedition::is_open) {
        return Menu::new([new]);
    }
    Menu::new([new, walk_entry(), show, hint]).opening("show").typing("move", msg!("menu-typing"))
}

/// The menu entry that walks, for any module whose command for that is `move KEYS`.
pub fn walk_entry() -> Entry {
    Entry::asking(msg!("menu-walk"), "move", [Ask::words(msg!("arg-keys"))])
}
