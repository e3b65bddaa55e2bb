//! A plug-in's program as a module like any other.

use std::cell::{OnceCell, RefCell};
use std::path::{self, PathBuf};
use std::rc::Rc;

use perim_api::classic::Classic;
use perim_api::host::{
    Catalog, Effect, Encoding, Grammar, Instance, JsonError, Module, ModuleError, Player, Showable,
    StateError, borrowed, split,
};
use perim_api::menu::{Ask, Menu};
use perim_api::play::{Observation, Status};
use perim_api::{Dice, Invalid, Lang, Locale, Message, Tone, View, join, msg, refuse};
use perim_os::file::expand_home;
use perim_os::{io_refusal, shown};
use serde_json::value::RawValue;

use crate::arguments::{self, Call};
use crate::colour::{self, Line};
use crate::menu::menu;
use crate::migration::{is_blank, migrate};
use crate::protocol::{Connection, QUERY_SEED, ReportedStatus, Response, seed_of};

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
    /// In the layout of `version`, which may not be the program's.
    stored: Box<RawValue>,
    version: u32,
    /// Made when first needed, since opening a save must start no program.
    migrated: OnceCell<Box<RawValue>>,
    seen: RefCell<Option<(Lang, Rc<Response>)>>,
}

impl PluginModule {
    pub fn new(connection: Connection, player: fn(Rc<Shared>) -> Box<dyn Player>) -> Self {
        let shared = Rc::new(Shared { connection, last_change: None.into() });
        Self { shared, player, catalogs: Default::default() }
    }

    fn instance(&self, version: u32, stored: Box<RawValue>) -> Box<dyn Instance> {
        let shared = Rc::clone(&self.shared);
        Box::new(PluginState {
            shared,
            stored,
            version,
            migrated: OnceCell::new(),
            seen: None.into(),
        })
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
        self.shared.connection.manifest.state_version()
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
        self.instance(self.state_version(), RawValue::NULL.to_owned())
    }

    /// Its own states are JSON, so these bytes are those of another module of the same name.
    fn open(&self, _: u32, _: &[u8]) -> Result<Box<dyn Instance>, StateError> {
        Err(StateError::Newer)
    }

    fn import(&self, version: u32, json: &str) -> Result<Box<dyn Instance>, JsonError> {
        JsonError::read(json).map(|state| self.instance(version, state))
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

    fn reaches_outside(&self) -> bool {
        !self.shared.connection.manifest.schema.needs.is_empty()
    }

    fn classic(&self) -> Option<&'static dyn Classic> {
        None
    }
}

/// Makes the paths that a user typed absolute, and returns them.
fn locate_files(call: &mut Call) -> Result<Vec<PathBuf>, ModuleError> {
    let locate = |word: &mut String| {
        let unreadable =
            |error| ModuleError::Broken(io_refusal("input-failed", word.as_ref(), &error));
        let path = path::absolute(expand_home(&word)).map_err(unreadable)?;
        // A folder would open all that is under it.
        if !path.metadata().map_err(unreadable)?.is_file() {
            return Err(ModuleError::Broken(refuse!("not-a-plain-file", path = &*word)));
        }
        *word = shown(&path);
        Ok(path)
    };
    call.files().map(locate).collect()
}

impl PluginState {
    fn is_current(&self) -> bool {
        self.version == self.shared.connection.manifest.state_version()
    }

    /// As the program has it today.
    fn state(&self) -> Result<&RawValue, ModuleError> {
        if self.is_current() {
            return Ok(&self.stored);
        } else if let Some(migrated) = self.migrated.get() {
            return Ok(migrated);
        }
        let migrated = migrate(&self.shared.connection, self.version, &self.stored);
        let migrated = migrated.map_err(ModuleError::Broken)?;
        Ok(self.migrated.get_or_init(|| migrated))
    }

    fn note_choices(&self, response: &Response) {
        if let Some(lines) = response.choices.as_ref().or(response.actions.as_ref()) {
            self.shared.connection.notes.remember_choices(lines);
        }
    }

    /// What the manifest says of this command in a challenge, if anything.
    fn declared_fairness(&self, words: &[&str]) -> Option<bool> {
        self.shared.connection.manifest.command(words.first()?)?.fair
    }

    /// Whether a command is one of these, or that of a key or a tick.
    fn is_among(&self, listed: &[String], line: &String, call: &Call) -> bool {
        let manifest = &self.shared.connection.manifest;
        let played = manifest.schema.play.iter().flat_map(|it| it.keys.values().chain(&it.tick));
        let mut offered = listed.iter().chain(played.map(|line| line.get_ref()));
        listed.contains(line)
            || offered.any(|it| manifest.parse_line(it).is_some_and(|it| it.is_same_as(call)))
    }

    /// The reply to the manifest's `look`, which is asked once for each state.
    pub fn look(&self) -> Result<Rc<Response>, ModuleError> {
        let connection = &self.shared.connection;
        let lang = connection.host.lang.get();
        if let Some((_, seen)) = self.seen.borrow().as_ref().filter(|(then, _)| *then == lang) {
            return Ok(Rc::clone(seen));
        }
        let seen = Rc::new(match &connection.manifest.schema.look {
            Some(look) => connection.ask(look.get_ref(), self.state()?, QUERY_SEED)?,
            None => Response::default(),
        });
        self.note_choices(&seen);
        self.seen.replace(Some((lang, Rc::clone(&seen))));
        Ok(seen)
    }

    pub fn status(&self, seen: &Response) -> Option<Status> {
        match seen.status {
            None if is_blank(&self.stored) => None,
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
            match self.shared.connection.ask(&line, self.state()?, QUERY_SEED) {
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
                let keys = manifest.keys(Lang::En).map(|(_, line, _)| line.to_owned());
                (
                    manifest
                        .examples(Lang::En)
                        .into_iter()
                        .flatten()
                        .chain(keys)
                        .chain(names)
                        .collect(),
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
        let mut call = connection.manifest.parse_command(words).map_err(ModuleError::Refused)?;
        let files = locate_files(&mut call)?;
        let request = connection.request(&call, self.state()?, seed_of(dice));
        // A file may have changed since.
        let remembered =
            last_change.take().filter(|(asked, _)| *asked == request && files.is_empty());
        let response = remembered
            .map_or_else(|| connection.send(&request, &files), |(_, response)| Ok(response))?;
        self.note_choices(&response);
        if let Some(error) = &response.error {
            return Err(connection.refusal(error));
        }
        show(&Shown { response: &response, has_screen: connection.manifest.schema.look.is_some() });
        let Some(state) = response.change_from(self.state()?) else { return Ok(Effect::default()) };
        (self.stored, self.version) = (state.to_owned(), connection.manifest.state_version());
        self.migrated.take();
        self.seen.take();
        last_change.replace(Some((request, response)));
        Ok(Effect { changed: true, ..Effect::default() })
    }

    fn encode(&self) -> Result<Vec<u8>, Invalid> {
        self.export().map(String::into_bytes).ok_or(Invalid("a state of another version"))
    }

    fn export(&self) -> Option<String> {
        self.is_current().then(|| self.stored.get().into())
    }

    fn choices(&self) -> Result<Vec<String>, ModuleError> {
        let (lines, is_promised) = self.offers(&*self.look()?);
        let lines =
            if is_promised { lines } else { self.filter_by_reply(lines, |it| it.error.is_none())? };
        Ok(if lines.is_empty() { vec!["help".to_owned()] } else { lines })
    }

    /// The values that it had in the last choices.
    fn complete(&self, argument: &str) -> Vec<String> {
        let Connection { manifest, notes, .. } = &self.shared.connection;
        let calls = notes.choices().into_iter().filter_map(|line| manifest.parse_line(&line));
        let values =
            calls.filter(|call| !call.names_a_file()).flat_map(|Call { command, values }| {
                values.into_iter().filter(move |(it, _)| arguments::id(command, it) == argument)
            });
        values.filter(|(it, _)| it.one_of.is_none()).flat_map(|(_, words)| words).collect()
    }

    fn progress(&self) -> Option<Message> {
        (!is_blank(&self.stored)).then(|| msg!("in-use"))
    }

    fn menu(&self, catalog: &Catalog) -> Menu {
        menu(&self.shared.connection.manifest, catalog, &self.shared.connection.host)
    }

    fn interview(&self, _: &[&str]) -> Vec<Ask> {
        Vec::new()
    }

    fn observe(&self) -> Result<Option<Observation>, ModuleError> {
        let seen = self.look()?;
        let status = self.status(&seen);
        let mut actions = match &seen.actions {
            Some(actions) => actions.clone(),
            None => {
                let mut lines = self.offers(&seen).0;
                lines.retain(|line| {
                    status != Some(Status::Playing)
                        || self.declared_fairness(&borrowed(&split(line))) != Some(false)
                });
                let state = self.state()?;
                self.filter_by_reply(lines, |response| response.change_from(state).is_some())?
            }
        };
        // An action may be run with nobody reading it, and must not open a file to the program.
        let manifest = &self.shared.connection.manifest;
        if manifest.takes_files() {
            actions.retain(|line| !manifest.parse_line(line).is_some_and(|it| it.names_a_file()));
        }
        let mut observation = Observation::new(status, 0, (), actions);
        observation.state = serde_json::from_str(seen.data().unwrap_or("{}")).unwrap_or_default();
        observation.score = seen.score.clone().unwrap_or(observation.score);
        Ok(Some(observation))
    }

    /// Where the program lists its moves, no other may change the game.
    fn is_fair(&self, words: &[&str]) -> bool {
        if let Some(is_fair) = self.declared_fairness(words) {
            return is_fair;
        }
        let connection = &self.shared.connection;
        let manifest = &connection.manifest;
        // Any of these faults is reported once the command runs.
        let (Ok(call), Ok(state)) = (manifest.parse_command(words), self.state()) else {
            return true;
        };
        let Ok(seen) = self.look() else { return true };
        let Some(listed) = seen.actions.as_ref().or(seen.choices.as_ref()) else { return true };
        let line = join(words);
        let changes = |reply: Response| reply.change_from(state).is_some();
        !call.names_a_file()
            && (self.is_among(listed, &line, &call)
                || !connection.ask(&line, state, QUERY_SEED).is_ok_and(changes))
    }

    /// Only a move that the program offers, even where it lists none.
    fn is_safe_move(&self, words: &[&str]) -> bool {
        let Ok(call) = self.shared.connection.manifest.parse_command(words) else { return false };
        let is_offered = || {
            let Ok(seen) = self.look() else { return false };
            self.is_among(
                seen.actions.as_ref().unwrap_or(&self.offers(&seen).0),
                &join(words),
                &call,
            )
        };
        !call.names_a_file() && self.declared_fairness(words).unwrap_or_else(is_offered)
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
        let data = || colour::lines(self.response.data().map(|data| (Tone::Plain, data)));
        let lines = self.response.lines().unwrap_or_else(data);
        let has_text = |line: &&Line| line.iter().any(|(_, run)| !run.trim().is_empty());
        let opening = lines.iter().take_while(has_text).count();
        let logged = match self.has_screen {
            true if opening > MAX_LOGGED_LINES => 0,
            true => opening,
            false => lines.len(),
        };
        let write = |view: &mut View, lines: &[Line]| {
            for line in lines {
                line.iter().fold(&mut *view, |view, &(tone, run)| view.put(tone, run)).end_line();
            }
        };
        write(view, &lines[..logged]);
        view.figure(|view| write(view, &lines[logged..]));
    }
}
