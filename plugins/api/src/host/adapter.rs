//! Lifts a typed [`Plugin`] into the object-safe [`Module`].

use std::any::Any;
use std::cell::{LazyCell, OnceCell};
use std::cmp::Ordering;
use std::marker::PhantomData;
use std::rc::Rc;
use std::time::Duration;

use clap::CommandFactory;

use super::grammar::Grammar;
use super::module::{
    Effect, Encoding, Instance, JsonError, Module, ModuleError, Player, Showable, StateError,
};
use crate::classic::Classic;
use crate::classic::referee::Referee;
use crate::locale::Catalog;
use crate::menu::{Ask, Menu};
use crate::play::{Cover, Game, GiveUp, Key, Mode, Observation, Screen, Shelf};
use crate::{Attempts, Dice, Invalid, Lang, Locale, Message, Plugin, Refusal, View, codec};

/// Nothing is built until it is used, so a command pays only for its own module.
pub fn module<P: Plugin>() -> Box<dyn Module> {
    Box::new(Adapter::<P> {
        grammar: Rc::new(LazyCell::new(|| Grammar::new(P::NAME, P::Command::command()))),
        catalogs: Default::default(),
        plugin: PhantomData,
    })
}

struct Adapter<P> {
    grammar: Rc<LazyCell<Grammar>>,
    catalogs: [OnceCell<Catalog>; Lang::ALL.len()],
    plugin: PhantomData<P>,
}

impl<P: Plugin> Adapter<P> {
    fn instance(&self, state: P::State) -> Box<dyn Instance> {
        Box::new(TypedInstance::<P> {
            grammar: Rc::clone(&self.grammar),
            shortcut: P::shortcut,
            state,
        })
    }
}

impl<P: Plugin> Module for Adapter<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn is_stateless(&self) -> bool {
        size_of::<P::State>() == 0
    }

    fn is_slow(&self) -> bool {
        false
    }

    fn encoding(&self) -> Encoding {
        Encoding::Bincode
    }

    fn state_version(&self) -> u32 {
        P::STATE_VERSION
    }

    fn locales(&self) -> &'static [Locale] {
        P::LOCALES
    }

    fn catalog(&self, lang: Lang) -> &Catalog {
        self.catalogs[lang as usize].get_or_init(|| Catalog::new(lang, P::LOCALES))
    }

    fn grammar(&self) -> &Grammar {
        &self.grammar
    }

    fn blank(&self) -> Box<dyn Instance> {
        self.instance(P::State::default())
    }

    fn open(&self, version: u32, bytes: &[u8]) -> Result<Box<dyn Instance>, StateError> {
        let state = match version.cmp(&P::STATE_VERSION) {
            Ordering::Less => P::migrate(version, bytes),
            Ordering::Equal => codec::decode(bytes),
            Ordering::Greater => return Err(StateError::Newer),
        };
        let state = state.map_err(StateError::Invalid)?;
        P::validate(&state).map_err(StateError::Invalid)?;
        Ok(self.instance(state))
    }

    fn import(&self, version: u32, json: &str) -> Result<Box<dyn Instance>, JsonError> {
        let state = match version.cmp(&P::STATE_VERSION) {
            Ordering::Less => P::migrate_export(version, json)?,
            Ordering::Equal => JsonError::read(json)?,
            Ordering::Greater => return Err(Invalid("a newer section version").into()),
        };
        P::validate(&state)?;
        Ok(self.instance(state))
    }

    fn is_game(&self) -> bool {
        P::observe(&P::State::default()).is_some()
    }

    fn player(&self) -> Option<Box<dyn Player>> {
        Some(Box::new(TypedPlayer::<P>(P::game()?)))
    }

    fn classic(&self) -> Option<&'static dyn Classic> {
        P::classic()
    }

    fn referee(&self) -> Option<Referee> {
        P::referee()
    }
}

struct TypedInstance<P: Plugin> {
    grammar: Rc<LazyCell<Grammar>>,
    shortcut: fn(&[&str]) -> Option<P::Command>,
    state: P::State,
}

impl<P: Plugin> TypedInstance<P> {
    fn parse(&self, words: &[&str]) -> Result<P::Command, Refusal> {
        (self.shortcut)(words).map_or_else(|| self.grammar.parse(words), Ok)
    }

    fn state_of(instance: &dyn Instance) -> Option<&P::State> {
        (instance as &dyn Any).downcast_ref::<Self>().map(|live| &live.state)
    }
}

impl<P: Plugin> Instance for TypedInstance<P> {
    fn run(
        &mut self,
        words: &[&str],
        dice: &mut Dice,
        show: &mut dyn FnMut(&dyn Showable),
    ) -> Result<Effect, ModuleError> {
        let shortcut = (self.shortcut)(words);
        let took_shortcut = shortcut.is_some();
        let command = shortcut.map_or_else(|| self.grammar.parse(words), Ok);
        let outcome = command.and_then(|command| P::run(&mut self.state, command, dice));
        let outcome = outcome.map_err(ModuleError::Refused)?;
        show(&TypedReply::<P> { reply: &outcome.reply, state: &self.state });
        Ok(Effect { changed: outcome.changed, leaves: outcome.leaves, took_shortcut })
    }

    fn encode(&self) -> Result<Vec<u8>, Invalid> {
        codec::encode(&self.state)
    }

    fn export(&self) -> Option<String> {
        serde_json::to_string(&self.state).ok()
    }

    fn choices(&self) -> Result<Vec<String>, ModuleError> {
        Ok(P::choices(&self.state))
    }

    fn complete(&self, argument: &str) -> Vec<String> {
        P::complete(&self.state, argument)
    }

    fn progress(&self) -> Option<Message> {
        P::progress(&self.state)
    }

    fn menu(&self, catalog: &Catalog) -> Menu {
        P::menu(&self.state).unwrap_or_else(|| self.grammar.menu(catalog))
    }

    fn interview(&self, words: &[&str]) -> Vec<Ask> {
        self.parse(words).map(|command| P::interview(&self.state, &command)).unwrap_or_default()
    }

    fn observe(&self) -> Result<Option<Observation>, ModuleError> {
        Ok(P::observe(&self.state))
    }

    fn is_fair(&self, words: &[&str]) -> bool {
        self.parse(words).map_or(true, |command| P::is_fair(&command))
    }

    fn attempts(&self) -> Option<&Attempts> {
        P::attempts(&self.state)
    }

    fn keep_records(&mut self, undone: &dyn Instance) {
        if let Some(undone) = Self::state_of(undone) {
            P::keep_records(undone, &mut self.state);
        }
    }

    fn forgo_shortcut(&mut self) {
        self.shortcut = |_| None;
    }
}

struct TypedReply<'a, P: Plugin> {
    reply: &'a P::Reply,
    state: &'a P::State,
}

impl<P: Plugin> Showable for TypedReply<'_, P> {
    fn json(&self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        serde_json::to_writer(out, self.reply)
    }

    fn draw(&self, view: &mut View) {
        P::view(self.reply, self.state, view);
    }
}

struct TypedPlayer<P: Plugin>(Box<dyn Game<P::State>>);

impl<P: Plugin> Player for TypedPlayer<P> {
    fn open(&mut self, instance: &dyn Instance) -> Option<String> {
        self.0.open(TypedInstance::<P>::state_of(instance)?)
    }

    fn press(&mut self, instance: &dyn Instance, key: Key) -> Option<String> {
        self.0.press(TypedInstance::<P>::state_of(instance)?, key)
    }

    fn pace(&self, instance: &dyn Instance) -> Option<Duration> {
        self.0.pace(TypedInstance::<P>::state_of(instance)?)
    }

    fn tick(&mut self, instance: &dyn Instance) -> Option<String> {
        self.0.tick(TypedInstance::<P>::state_of(instance)?)
    }

    fn draw(
        &self,
        before: Option<&dyn Instance>,
        instance: &dyn Instance,
        screen: &mut Screen,
    ) -> Result<(), ModuleError> {
        let state_of = TypedInstance::<P>::state_of;
        match (before.and_then(state_of), state_of(instance)) {
            (Some(before), Some(state)) => self.0.draw_move(before, state, screen),
            (None, Some(state)) => self.0.draw(state, screen),
            (_, None) => {}
        }
        Ok(())
    }

    fn covers(&self, instance: &dyn Instance) -> Vec<Cover> {
        TypedInstance::<P>::state_of(instance).map_or(Vec::new(), |state| self.0.covers(state))
    }

    fn modes(&self, instance: &dyn Instance) -> Vec<Mode> {
        TypedInstance::<P>::state_of(instance).map_or(Vec::new(), |state| self.0.modes(state))
    }

    fn enter(&mut self, shelf: Shelf) {
        self.0.enter(shelf);
    }

    fn under_way(&self, instance: &dyn Instance) -> Option<Shelf> {
        self.0.under_way(TypedInstance::<P>::state_of(instance)?)
    }

    fn giving_up(&self, instance: &dyn Instance) -> Option<GiveUp> {
        self.0.giving_up(TypedInstance::<P>::state_of(instance)?)
    }
}
