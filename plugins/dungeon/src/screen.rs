//! Full-screen play.

use perim_api::play::{Game, Key, Place, Screen};
use perim_api::{Message, Tone, msg};

use crate::expedition::POTION_KEY;
use crate::traps::Trap;
use crate::{Journal, view};

pub struct DungeonScreen;

impl Game<Journal> for DungeonScreen {
    fn open(&mut self, journal: &Journal) -> Option<String> {
        journal.playing().is_none().then(|| "new".into())
    }

    fn press(&mut self, journal: &Journal, key: Key) -> Option<String> {
        match (journal.playing(), key) {
            (_, Key::Char('n')) | (None, Key::Enter) => Some("new".into()),
            (None, _) => None,
            (_, Key::Char(POTION_KEY)) => Some("potion".into()),
            (_, Key::Char('h')) => Some("hint".into()),
            _ => key.direction().map(|way| format!("move {}", way.key())),
        }
    }

    fn draw(&self, journal: &Journal, screen: &mut Screen) {
        if let Some(expedition) = &journal.expedition {
            let explorer = expedition.explorer;
            screen.panel(Place::Main, msg!("panel-map"), |view| {
                view::board(&expedition.map, explorer, view);
            });
            screen.panel(Place::Side, Message::verbatim(&expedition.name), |view| {
                view::vitals(explorer, view);
                view.end_line().say(msg!("legend-goal"));
                for trap in Trap::ALL {
                    view.line(view::tone(trap), view::legend(trap));
                }
                let tally = msg!("tally", wins = journal.wins, losses = journal.losses);
                view.end_line().line(Tone::Dim, tally);
            });
        }
        if journal.playing().is_some() {
            screen.key("wasd", msg!("key-walk"));
            screen.key("p", msg!("key-potion"));
            screen.key("h", msg!("key-hint"));
        }
        screen.key("n", msg!("key-new"));
    }
}
