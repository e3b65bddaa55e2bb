//! The numbered menu.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::msg;

use crate::command::side;
use crate::rules::board::{Mode, Setup};
use crate::state::State;

pub fn menu(state: &State) -> Menu {
    let modes = [Mode::Easy, Mode::Hard]
        .map(|mode| (msg!(format!("mode-{}.menu", mode.id())), mode.id().to_owned()));
    let size = Ask::text(msg!("help-new.size"))
        .or(Setup::default().size)
        .checked(|typed, _| side(typed).map(drop));
    let new = Entry::asking(msg!("help-new"), "new", [size, Ask::pick(msg!("column-mode"), modes)]);
    let scores = Entry::command("scores");
    if state.playing().is_none() {
        return Menu::new([new, scores]);
    }
    let steer = Entry::asking(msg!("help-move"), "move", [Ask::words(msg!("help-move.keys"))]);
    Menu::new([steer, new, scores]).opening("show").typing("move", msg!("menu-typing"))
}
