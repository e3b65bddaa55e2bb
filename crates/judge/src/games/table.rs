//! One game against a running program.

use std::ops::Range;

use perim_api::Dice;
use perim_os::{Conversation, Ending, Typed};

use crate::report::Breach;
use crate::trial::{Mark, visible};

/// The rule that a program broke, and where that shows.
pub struct Foul {
    pub breach: Breach,
    pub mark: Option<Mark>,
}

pub struct Table<'a> {
    pub talk: Conversation<'a>,
    pub dice: Dice,
    /// What it printed after the last line.
    pub screen: String,
    pub ending: Option<Ending>,
}

impl<'a> Table<'a> {
    pub fn open(talk: Conversation<'a>, dice: Dice) -> Self {
        let mut table = Self { talk, dice, screen: String::new(), ending: None };
        table.send(Typed::Nothing);
        table
    }

    fn send(&mut self, typed: Typed) {
        self.screen.clear();
        if self.ending.is_none() {
            self.ending = self.talk.say(typed);
            self.screen = self.talk.turns.last().map(|turn| visible(&turn.out)).unwrap_or_default();
        }
    }

    pub fn say(&mut self, line: impl ToString) {
        self.send(Typed::Line(line.to_string()));
    }

    /// A key in either case.
    pub fn press(&mut self, key: char) {
        let key = if self.dice.chance(25) { key.to_ascii_uppercase() } else { key };
        self.say(key);
    }

    /// The last screen with its prompt, which Python puts on standard error.
    pub fn prompt(&self) -> String {
        self.screen.clone() + self.talk.turns.last().map_or("", |turn| &turn.err)
    }

    /// Whether it has ended, or does so at the Enter that some programs ask for.
    pub fn has_ended(&mut self) -> bool {
        self.say("");
        self.ending.is_some()
    }

    pub fn foul(&self, breach: Breach, at: Option<Range<usize>>) -> Foul {
        Foul { breach, mark: at.map(|at| Mark { turn: self.talk.turns.len() - 1, at }) }
    }

    /// The foul of a program that shows no map where one is due.
    pub fn no_map(&self, size: (usize, usize)) -> Foul {
        let breach = if self.ending.is_some() { Breach::EndedEarly } else { Breach::NoMap(size) };
        self.foul(breach, None)
    }
}
