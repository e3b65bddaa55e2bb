//! Full-screen play.

use perim_api::play::{Game, Key, Place, Screen, Status};
use perim_api::{Message, Tone, msg};

use crate::expedition::POTION_KEY;
use crate::journal::{Journal, Outing};
use crate::puzzle::Grade;
use crate::{menu, picture};

#[derive(Default)]
pub struct DungeonScreen {
    lists_modes: bool,
}

impl DungeonScreen {
    fn shown<'a>(&self, journal: &'a Journal) -> Option<&'a Outing> {
        journal.outing.as_ref().filter(|_| !self.lists_modes)
    }
}

impl Game<Journal> for DungeonScreen {
    fn open(&mut self, journal: &Journal) -> Option<String> {
        self.lists_modes = journal.under_way().is_err();
        None
    }

    fn press(&mut self, journal: &Journal, key: Key) -> Option<String> {
        let Some(outing) = self.shown(journal) else {
            let command = match key {
                Key::Enter | Key::Char('1' | 'n') => Some("new".into()),
                Key::Char(digit @ '2'..='5') => {
                    Some(Grade::ALL[digit as usize - '2' as usize].command())
                }
                Key::Escape | Key::Char('m') => None,
                _ => return None,
            };
            self.lists_modes = false;
            return command;
        };
        match (outing.status() == Status::Playing, key) {
            (_, Key::Char('m')) => {
                self.lists_modes = true;
                None
            }
            (_, Key::Char('n')) | (false, Key::Enter) => Some(menu::another(outing)),
            (_, Key::Char('r')) => Some("retry".into()),
            (false, _) => None,
            (_, Key::Char(POTION_KEY)) => Some("potion".into()),
            (_, Key::Char('h')) => Some("hint".into()),
            _ => key.direction().map(|way| format!("move {}", way.key())),
        }
    }

    fn draw(&self, journal: &Journal, screen: &mut Screen) {
        let Some(outing) = self.shown(journal) else { return modes(journal, screen) };
        let (status, is_puzzle) = (outing.status(), matches!(outing, Outing::Puzzle(_)));
        let title = match outing {
            Outing::Expedition(_) => msg!("panel-map"),
            Outing::Puzzle(puzzle) => msg!("panel-puzzle", grade = puzzle.grade.label()),
        };
        screen.panel(Place::Main, title, |view| picture::board(outing, view));
        screen.panel(Place::Side, Message::verbatim(outing.name()), |view| {
            picture::vitals(outing, view);
            view.end_line().say(msg!("legend-goal"));
            for (tone, trap) in picture::traps() {
                view.line(tone, trap);
            }
            if is_puzzle {
                picture::items().into_iter().for_each(|item| _ = view.say(item));
            }
            if is_puzzle && status == Status::Won {
                view.line(Tone::Accent, msg!("legend-route"));
            } else {
                view.end_line();
            }
            view.line(Tone::Dim, picture::tally(journal, outing));
        });
        if status == Status::Playing {
            screen.key("wasd", msg!("key-walk"));
            if !is_puzzle {
                screen.key("p", msg!("key-potion"));
            }
            screen.key("h", msg!("key-hint"));
        }
        screen.key("r", msg!("key-retry"));
        screen.key("n", msg!("key-new"));
        screen.key("m", msg!("key-modes"));
    }
}

fn modes(journal: &Journal, screen: &mut Screen) {
    screen.panel(Place::Main, msg!("help"), |view| {
        view.end_line().put(Tone::Accent, "1  ").say(msg!("mode-expedition"));
        view.end_line().line(Tone::Dim, msg!("mode-puzzles"));
        for (grade, digit) in Grade::ALL.into_iter().zip(2..) {
            view.put(Tone::Accent, format!("{digit}  ")).say(menu::describe(grade));
        }
    });
    screen.key("1-5", msg!("key-choose"));
    screen.key("Enter", msg!("key-expedition"));
    if journal.outing.is_some() {
        screen.key("Esc", msg!("key-back"));
    }
}
