//! The object-safe face of a plug-in.

use std::any::Any;
use std::time::Duration;

use super::{Catalog, Grammar};
use crate::classic::Classic;
use crate::menu::{Ask, Menu};
use crate::play::{Key, Observation, Screen};
use crate::{Dice, Invalid, Lang, Locale, Message, Refusal, View};

/// What is true of a module whatever its state.
pub trait Module {
    fn name(&self) -> &'static str;
    fn state_version(&self) -> u32;
    fn locales(&self) -> &'static [Locale];
    fn catalog(&self, lang: Lang) -> &Catalog;
    fn grammar(&self) -> &Grammar;
    fn blank(&self) -> Box<dyn Instance>;
    /// Decodes, migrates and validates a saved state.
    fn open(&self, version: u32, bytes: &[u8]) -> Result<Box<dyn Instance>, Unreadable>;
    fn player(&self) -> Option<Box<dyn Player>>;
    fn classic(&self) -> Option<&'static dyn Classic>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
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
        show: &mut dyn FnMut(&dyn Report),
    ) -> Result<Effect, Refusal>;
    fn encode(&self) -> Result<Vec<u8>, Invalid>;
    fn choices(&self) -> Vec<String>;
    fn complete(&self, argument: &str) -> Vec<String>;
    fn progress(&self) -> Option<Message>;
    fn menu(&self, catalog: &Catalog) -> Menu;
    fn interview(&self, words: &[&str]) -> Vec<Ask>;
    fn observe(&self) -> Option<Observation>;
    fn is_fair(&self, words: &[&str]) -> bool;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    pub changed: bool,
    pub leaves: bool,
}

/// A reply, ready to be shown either way.
pub trait Report {
    fn json(&self, out: &mut Vec<u8>) -> serde_json::Result<()>;
    fn draw(&self, view: &mut View);
}

/// A [`crate::play::Game`], for instances of the module that made it.
pub trait Player {
    fn open(&mut self, instance: &dyn Instance) -> Option<String>;
    fn press(&mut self, instance: &dyn Instance, key: Key) -> Option<String>;
    fn pace(&self, instance: &dyn Instance) -> Option<Duration>;
    fn tick(&mut self, instance: &dyn Instance) -> Option<String>;
    fn draw(&self, instance: &dyn Instance, screen: &mut Screen);
}
