//! The object-safe face of a plug-in.

use std::any::Any;
use std::time::Duration;

use super::grammar::Grammar;
use crate::classic::Classic;
use crate::classic::referee::Referee;
use crate::locale::Catalog;
use crate::menu::{Ask, Menu};
use crate::play::{Cover, GiveUp, Key, Mode, Observation, Screen, Shelf};
use crate::{Attempts, Dice, Invalid, Lang, Locale, Message, Refusal, View};

/// What is true of a module whatever its state.
pub trait Module {
    fn name(&self) -> &'static str;
    /// Its state has one value, so a command needs no save unless it rolls the dice.
    fn is_stateless(&self) -> bool;
    /// A command may wait on something else, so it runs with no lock, and undo does not replay it.
    fn is_slow(&self) -> bool;
    /// Of [`Instance::encode`].
    fn encoding(&self) -> Encoding;
    fn state_version(&self) -> u32;
    fn locales(&self) -> &'static [Locale];
    fn catalog(&self, lang: Lang) -> &Catalog;
    fn grammar(&self) -> &Grammar;
    fn blank(&self) -> Box<dyn Instance>;
    /// Decodes, migrates and validates a saved state.
    fn open(&self, version: u32, bytes: &[u8]) -> Result<Box<dyn Instance>, StateError>;
    /// The same, from the JSON of [`Instance::export`].
    fn import(&self, version: u32, json: &str) -> Result<Box<dyn Instance>, JsonError>;
    /// Whether its instances answer [`Instance::observe`].
    fn is_game(&self) -> bool;
    fn player(&self) -> Option<Box<dyn Player>>;
    /// Its commands can touch files, the network or the like, so no stranger may choose them.
    fn reaches_outside(&self) -> bool {
        false
    }
    fn classic(&self) -> Option<&'static dyn Classic>;
    fn referee(&self) -> Option<Referee> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Bincode,
    Json,
}

/// Why a module gave no reply.
#[derive(Debug)]
pub enum ModuleError {
    Refused(Refusal),
    /// A refusal that comes with its own text.
    Worded(Box<WordedRefusal>),
    /// The module itself failed. The host's messages explain it.
    Broken(Refusal),
}

#[derive(Clone, Debug)]
pub struct WordedRefusal {
    pub code: String,
    pub message: String,
    pub hint: String,
}

/// What is wrong with a state in JSON, and where in that text.
#[derive(Debug)]
pub struct JsonError {
    /// The keys that lead to it, or nothing if it is the state as a whole.
    pub path: String,
    pub line: usize,
    pub why: String,
}

impl From<Invalid> for JsonError {
    fn from(why: Invalid) -> Self {
        Self { path: String::new(), line: 1, why: why.to_string() }
    }
}

impl JsonError {
    /// Reads the whole of `json`.
    pub fn read<'a, T: serde::Deserialize<'a>>(json: &'a str) -> Result<T, Self> {
        let fault = |path: String, error: &serde_json::Error| {
            let why = error.to_string();
            let why = why.rsplit_once(" at line ").map_or(&*why, |(why, _)| why).to_owned();
            Self { path: path.trim_matches(['.', '?']).to_owned(), line: error.line().max(1), why }
        };
        let mut reader = serde_json::Deserializer::from_str(json);
        let value = serde_path_to_error::deserialize(&mut reader)
            .map_err(|error| fault(error.path().to_string(), error.inner()))?;
        reader.end().map(|()| value).map_err(|error| fault(String::new(), &error))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateError {
    Newer,
    Invalid(Invalid),
}

/// One state of a module.
pub trait Instance: Any {
    /// Runs a command and hands its reply to `show`.
    fn run(
        &mut self,
        words: &[&str],
        dice: &mut Dice,
        show: &mut dyn FnMut(&dyn Showable),
    ) -> Result<Effect, ModuleError>;
    fn encode(&self) -> Result<Vec<u8>, Invalid>;
    /// The state in JSON, unless it is of a shape that JSON cannot hold.
    fn export(&self) -> Option<String>;
    fn choices(&self) -> Result<Vec<String>, ModuleError>;
    fn complete(&self, argument: &str) -> Vec<String>;
    fn progress(&self) -> Option<Message>;
    fn menu(&self, catalog: &Catalog) -> Menu;
    fn interview(&self, words: &[&str]) -> Vec<Ask>;
    fn observe(&self) -> Result<Option<Observation>, ModuleError>;
    fn is_fair(&self, words: &[&str]) -> bool;
    /// The same, for a move that a stranger may have chosen.
    fn is_safe_move(&self, words: &[&str]) -> bool {
        self.is_fair(words)
    }
    /// `None` unless it keeps records.
    fn attempts(&self) -> Option<&Attempts> {
        None
    }
    /// See [`crate::Plugin::keep_records`].
    fn keep_records(&mut self, _undone: &dyn Instance) {}
    /// Parses by the grammar alone from now on, so that a test can compare the two ways.
    fn forgo_shortcut(&mut self) {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    pub changed: bool,
    pub leaves: bool,
    /// It is one of those that scripts repeat by the million, and so costs next to nothing.
    pub took_shortcut: bool,
}

/// A reply, ready to be shown either way.
pub trait Showable {
    fn json(&self, out: &mut Vec<u8>) -> serde_json::Result<()>;
    fn draw(&self, view: &mut View);
}

/// A [`crate::play::Game`], for instances of the module that made it.
pub trait Player {
    fn open(&mut self, instance: &dyn Instance) -> Option<String>;
    fn press(&mut self, instance: &dyn Instance, key: Key) -> Option<String>;
    fn pace(&self, instance: &dyn Instance) -> Option<Duration>;
    fn tick(&mut self, instance: &dyn Instance) -> Option<String>;
    /// `before` is given from a move until the next key.
    fn draw(
        &self,
        before: Option<&dyn Instance>,
        instance: &dyn Instance,
        screen: &mut Screen,
    ) -> Result<(), ModuleError>;
    fn covers(&self, _: &dyn Instance) -> Vec<Cover> {
        Vec::new()
    }
    fn modes(&self, _: &dyn Instance) -> Vec<Mode> {
        Vec::new()
    }
    fn enter(&mut self, _: Shelf) {}
    fn under_way(&self, _: &dyn Instance) -> Option<Shelf> {
        None
    }
    fn giving_up(&self, _: &dyn Instance) -> Option<GiveUp> {
        None
    }
}
