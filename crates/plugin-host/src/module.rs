//! A plug-in's program as a module like any other.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use perim_api::classic::Classic;
use perim_api::host::{
    Catalog, Effect, Encoding, Grammar, Instance, JsonError, Module, ModuleError, Player, Showable,
    StateError, borrowed, split,
};
use perim_api::menu::{Ask, Menu};
use perim_api::play::{Observation, Status};
use perim_api::{Dice, Invalid, Lang, Locale, Message, View, msg};
use serde_json::value::RawValue;

use crate::protocol::{Connection, ReportedStatus, Response, seed_of};

/// What the host asks on its own behalf is a query, and rolls no dice.
const QUERY_SEED: u32 = 0;
/// A reply of more lines is a picture, which in `play` the screen already shows.
const MAX_LOGGED_LINES: usize = 2;

pub struct PluginModule {
    pub shared: Rc<Shared>,
    player: fn(Rc<Shared>) -> Box<dyn Player>,
    catalogs: [OnceCell<Catalog>; Lang::ALL.len()],
}

pub struct Shared {
    pub connection: Connection,
    /// A change that was overtaken is asked for again, and a slow program need not think twice.
    last_change: RefCell<Option<(String, Response)>>,
}

pub struct PluginState {
    shared: Rc<Shared>,
    state: Box<RawValue>,
    seen: RefCell<Option<(Lang, Rc<Response>)>>,
}

impl PluginModule {
    pub fn new(connection: Connection, player: fn(Rc<Shared>) -> Box<dyn Player>) -> Self {
        let shared = Rc::new(Shared { connection, last_change: None.into() });
        Self { shared, player, catalogs: Default::default() }
    }

    fn instance(&self, state: Box<RawValue>) -> Box<dyn Instance> {
        Box::new(PluginState { shared: Rc::clone(&self.shared), state, seen: None.into() })
    }
}

impl Module for PluginModule {
    fn name(&self) -> &'static str {
        self.shared.connection.manifest.name
    }

    fn is_stateless(&self) -> bool {
        false
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn encoding(&self) -> Encoding {
        Encoding::Json
    }

    fn state_version(&self) -> u32 {
        1
    }

    fn locales(&self) -> &'static [Locale] {
        &[]
    }

    fn catalog(&self, lang: Lang) -> &Catalog {
        self.catalogs[lang as usize].get_or_init(|| self.shared.connection.manifest.catalog(lang))
    }

    fn grammar(&self) -> &Grammar {
        &self.shared.connection.manifest.grammar
    }

    fn blank(&self) -> Box<dyn Instance> {
        self.instance(RawValue::NULL.to_owned())
    }

    /// Its own states are JSON, so these bytes are those of another module of the same name.
    fn open(&self, _: u32, _: &[u8]) -> Result<Box<dyn Instance>, StateError> {
        Err(StateError::Newer)
    }

    fn import(&self, _: u32, json: &str) -> Result<Box<dyn Instance>, JsonError> {
        JsonError::read(json).map(|state| self.instance(state))
    }

    fn is_game(&self) -> bool {
        true
    }

    fn player(&self) -> Option<Box<dyn Player>> {
        self.shared
            .connection
            .manifest
            .schema
            .play
            .as_ref()
            .map(|_| (self.player)(Rc::clone(&self.shared)))
    }

    fn classic(&self) -> Option<&'static dyn Classic> {
        None
    }
}

impl PluginState {
    /// The reply to the manifest's `look`, which is asked once for each state.
    pub fn look(&self) -> Result<Rc<Response>, ModuleError> {
        let connection = &self.shared.connection;
        let lang = connection.host.lang.get();
        if let Some((_, seen)) = self.seen.borrow().as_ref().filter(|(then, _)| *then == lang) {
            return Ok(Rc::clone(seen));
        }
        let seen = Rc::new(match &connection.manifest.schema.look {
            Some(look) => connection.ask(look.get_ref(), &self.state, QUERY_SEED)?,
            None => Response::default(),
        });
        self.seen.replace(Some((lang, Rc::clone(&seen))));
        Ok(seen)
    }

    pub fn status(&self, seen: &Response) -> Option<Status> {
        match seen.status {
            None if self.state.get() == "null" => None,
            Some(ReportedStatus::Idle) => None,
            Some(ReportedStatus::Playing) | None => Some(Status::Playing),
            Some(ReportedStatus::Won) => Some(Status::Won),
            Some(ReportedStatus::Lost) => Some(Status::Lost),
        }
    }

    /// Those of `lines` whose replies pass. The program keeps nothing, so trying them is harmless.
    fn filter_by_reply(
        &self,
        lines: Vec<String>,
        passes: impl Fn(&Response) -> bool,
    ) -> Result<Vec<String>, ModuleError> {
        let mut kept = Vec::new();
        for line in lines {
            match self.shared.connection.ask(&line, &self.state, QUERY_SEED) {
                Ok(response) if passes(&response) && !kept.contains(&line) => kept.push(line),
                Ok(_) | Err(ModuleError::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(kept)
    }

    /// What the program offers, or else what its manifest suggests.
    fn offers(&self, seen: &Response) -> (Vec<String>, bool) {
        let manifest = &self.shared.connection.manifest;
        match seen.choices.as_ref().or(seen.actions.as_ref()).filter(|lines| !lines.is_empty()) {
            Some(lines) => (lines.clone(), true),
            None => {
                let names =
                    manifest.schema.commands.iter().map(|command| command.name.get_ref().clone());
                let keys = manifest.keys().map(|(_, line)| line.to_owned());
                (
                    manifest.examples().into_iter().flatten().chain(keys).chain(names).collect(),
                    false,
                )
            }
        }
    }
}

impl Instance for PluginState {
    fn run(
        &mut self,
        words: &[&str],
        dice: &mut Dice,
        show: &mut dyn FnMut(&dyn Showable),
    ) -> Result<Effect, ModuleError> {
        let Shared { connection, last_change } = &*self.shared;
        let request = connection.request(words, &self.state, seed_of(dice))?;
        let remembered = last_change.take().filter(|(asked, _)| *asked == request);
        let response =
            remembered.map_or_else(|| connection.send(&request), |(_, response)| Ok(response))?;
        if let Some(error) = &response.error {
            return Err(connection.refusal(error));
        }
        show(&Shown { response: &response, has_screen: connection.manifest.schema.look.is_some() });
        let Some(state) = response.change_from(&self.state) else { return Ok(Effect::default()) };
        self.state = state.to_owned();
        self.seen.take();
        last_change.replace(Some((request, response)));
        Ok(Effect { changed: true, ..Effect::default() })
    }

    fn encode(&self) -> Result<Vec<u8>, Invalid> {
        Ok(self.state.get().into())
    }

    fn export(&self) -> Option<String> {
        Some(self.state.get().into())
    }

    fn choices(&self) -> Result<Vec<String>, ModuleError> {
        let (lines, is_promised) = self.offers(&*self.look()?);
        let lines =
            if is_promised { lines } else { self.filter_by_reply(lines, |it| it.error.is_none())? };
        Ok(if lines.is_empty() { vec!["help".to_owned()] } else { lines })
    }

    fn complete(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn progress(&self) -> Option<Message> {
        (self.state.get() != "null").then(|| msg!("in-use"))
    }

    fn menu(&self, catalog: &Catalog) -> Menu {
        let manifest = &self.shared.connection.manifest;
        let opened =
            |menu: Menu, look: &perim_toml_file::Spanned<String>| menu.opening(look.get_ref());
        manifest.schema.look.iter().fold(manifest.grammar.menu(catalog), opened)
    }

    fn interview(&self, _: &[&str]) -> Vec<Ask> {
        Vec::new()
    }

    fn observe(&self) -> Result<Option<Observation>, ModuleError> {
        let seen = self.look()?;
        let status = self.status(&seen);
        let actions = match &seen.actions {
            Some(actions) => actions.clone(),
            None => {
                let mut lines = self.offers(&seen).0;
                lines.retain(|line| {
                    status != Some(Status::Playing) || self.is_fair(&borrowed(&split(line)))
                });
                self.filter_by_reply(lines, |response| response.change_from(&self.state).is_some())?
            }
        };
        let mut observation = Observation::new(status, 0, (), actions);
        observation.state = serde_json::from_str(seen.data().unwrap_or("{}")).unwrap_or_default();
        observation.score = seen.score.clone().unwrap_or(observation.score);
        Ok(Some(observation))
    }

    fn is_fair(&self, words: &[&str]) -> bool {
        let command = words.first().and_then(|name| self.shared.connection.manifest.command(name));
        command.is_none_or(|command| command.fair != Some(false))
    }
}

struct Shown<'a> {
    response: &'a Response,
    has_screen: bool,
}

impl Showable for Shown<'_> {
    fn json(&self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        out.extend(self.response.data().unwrap_or("{}").as_bytes());
        Ok(())
    }

    fn draw(&self, view: &mut View) {
        let text = self.response.text.as_deref().or(self.response.data()).unwrap_or_default();
        let opening = text.lines().take_while(|line| !line.trim().is_empty()).count();
        let logged = match self.has_screen {
            true if opening > MAX_LOGGED_LINES => 0,
            true => opening,
            false => usize::MAX,
        };
        for line in text.lines().take(logged) {
            view.say(line);
        }
        view.figure(|view| {
            for line in text.lines().skip(logged) {
                view.say(line);
            }
        });
    }
}
