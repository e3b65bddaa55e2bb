//! Sends a command's words to a module or to the host.

mod challenges;
mod commands;
mod completion;
mod games;
mod help;
mod history;
mod releases;
mod routing;
mod settings;
mod sharing;
mod snapshots;

use std::cell::OnceCell;
use std::rc::Rc;

use clap::CommandFactory;
use perim_api::host::{DicePosition, Effect, Grammar, Instance, Module, Showable, borrowed};
use perim_api::{Lang, View, msg};
use serde::Serialize;
use serde_json::json;

use crate::campaign::Show;
use crate::config::Config;
use crate::error::{CommandError, Result};
use crate::host::Host;
use crate::modules::{ModuleSource, Modules};
use crate::reply::{Body, Notation, Reply};
use crate::session::{Changes, Pending, Session};
use crate::store::{ConfigStore, SnapshotStore, Store};
use commands::HostCommand;
pub use commands::{ClassicName, HelpGroup, ModuleName, PlayableName};
pub use completion::{Candidates, Located, takes};
pub use help::{Glossary, HelpPage};
use routing::Action;
pub use routing::{Command, Routed, Work, in_english};

/// The commands that the engine only lists, completes and hands back.
pub trait FrontCommands {
    /// Adds them to the host's own.
    fn declare(&self, host: clap::Command) -> clap::Command;
    /// What Tab offers for an argument of theirs.
    fn values(&self, engine: &Engine, argument: &clap::Arg) -> Vec<String>;
}

pub struct Setup {
    pub modules: Vec<Box<dyn Module>>,
    pub more_modules: Option<Rc<dyn ModuleSource>>,
    pub front_commands: Box<dyn FrontCommands>,
    pub host: Rc<Host>,
    pub store: Store,
    /// The language was asked for, so the config does not replace it.
    pub lang_is_given: bool,
    pub notation: Notation,
    pub seed: Option<u64>,
}

pub struct Engine {
    modules: Rc<Modules>,
    host: Rc<Host>,
    session: Session,
    snapshots: Box<dyn SnapshotStore>,
    config_store: Box<dyn ConfigStore>,
    config: Config,
    front_commands: Box<dyn FrontCommands>,
    grammar: OnceCell<&'static Grammar>,
    /// The module chosen by `use`.
    current: Option<&'static str>,
    pub notation: Notation,
    /// A person is there, who can be asked, and whose choice of language is worth remembering.
    pub is_attended: bool,
    /// Where perim is on the web, if that is known, for a link to a challenge.
    pub page_address: Option<String>,
}

impl Engine {
    pub fn new(setup: Setup) -> Self {
        let Setup { host, store, front_commands, notation, seed, .. } = setup;
        let modules = Rc::new(Modules::new(setup.modules, setup.more_modules));
        let mut engine = Self {
            session: Session::new(modules.clone(), store.campaign, host.system.random_seed, seed),
            modules,
            host,
            snapshots: store.snapshots,
            config_store: store.config,
            config: Config::default(),
            front_commands,
            grammar: OnceCell::new(),
            current: None,
            notation,
            is_attended: false,
            page_address: None,
        };
        engine.read_config(setup.lang_is_given);
        engine
    }

    pub fn host(&self) -> &Rc<Host> {
        &self.host
    }

    pub fn lang(&self) -> Lang {
        self.host.lang.get()
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn persists(&self) -> bool {
        self.session.store.persists()
    }

    /// The host's own commands, and the front end's.
    pub fn grammar(&self) -> &'static Grammar {
        let build = || Grammar::new("", self.front_commands.declare(HostCommand::command()));
        self.grammar.get_or_init(|| Box::leak(Box::new(build())))
    }

    /// Any change is tentative until [`Self::lock`], and unsaved until [`Self::commit`].
    pub fn run(&mut self, command: &Command) -> Result<Reply> {
        match &command.action {
            Action::Help(topic) => self.help(topic),
            Action::ModuleHelp(module, topic) => self.help_of(Some(*module), topic),
            Action::Module(module, words) => self.run_module(*module, words, self.notation),
            Action::Host(command, words) => self.run_host(command, &perim_api::join(*words)),
        }
    }

    pub fn run_module(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        notation: Notation,
    ) -> Result<Reply> {
        let lang = self.lang();
        if lang == Lang::PtBr && words.iter().any(|word| word.contains('.')) {
            let checked = module.grammar().refuse_thousands_points(words);
            checked.map_err(|refusal| CommandError::of_module(module, refusal))?;
        }
        let mut body = None;
        let is_challenged = !module.is_stateless() && self.is_challenged(module.name())?;
        let mut show = |reply: &dyn Showable| {
            body = Some(Body::of(reply, notation, module, lang, is_challenged));
        };
        let (effect, record) = match run_without_campaign(module, words, &mut show) {
            Some(result) => (result?, None),
            None => self.session.with(|campaign| campaign.run(module, words, &mut show))?,
        };
        if effect.leaves {
            self.leave(module.name());
        }
        let body = body.unwrap_or_else(|| Body::new(&self.host, notation, json!({}), |_| ()));
        let challenge =
            record.map(|record| self.challenge_result(&record, notation)).transpose()?;
        Ok(Reply { changed: effect.changed, leaves: effect.leaves, challenge, ..body.into() })
    }

    /// The same, for a command that time gave and not the player. Where a module's states are
    /// kept whole, it joins the step before it.
    pub fn run_tick(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        notation: Notation,
    ) -> Result<Reply> {
        let reply = self.run_module(module, words, notation)?;
        if reply.changed && reply.challenge.is_none() && module.is_slow() {
            self.session.with(|campaign| {
                campaign.merge_last_step();
                Ok(())
            })?;
        }
        Ok(reply)
    }

    /// Ends `use` of this module, if it is the one in use.
    pub fn leave(&mut self, module: &str) {
        self.current.take_if(|current| *current == module);
    }

    /// A command has succeeded, so `--seed` is to be saved.
    pub fn confirm_seed(&mut self) -> Result<()> {
        self.session.confirm_seed()
    }

    pub fn pending(&self) -> Pending {
        self.session.pending()
    }

    /// Keeps other processes out until the next commit, if anything has changed.
    pub fn lock(&mut self) -> Result<Changes> {
        self.session.lock()
    }

    /// Saves what has changed and lets other processes in. No reply may be shown before this, and
    /// nothing may be waited for. After a failure, the changes since the last commit are gone.
    pub fn commit(&mut self) -> Result<Changes> {
        if let Some(source) = &self.modules.source {
            source.refresh();
        }
        self.session.commit()
    }

    /// A module's state, for its menu and its screen.
    pub fn instance(&mut self, module: &'static dyn Module) -> Result<&dyn Instance> {
        self.session.with(|campaign| campaign.instance(module))
    }

    pub fn copy_of(&mut self, module: &'static dyn Module) -> Result<Box<dyn Instance>> {
        self.session.with(|campaign| campaign.copy_of(module))
    }

    /// A reply from the host, or from a front end's own command.
    pub fn reply(&self, data: impl Serialize, draw: impl FnOnce(&mut View)) -> Reply {
        Body::new(&self.host, self.notation, data, draw).into()
    }

    /// The same, of one sentence.
    pub fn say(&self, data: impl Serialize, message: perim_api::Message) -> Reply {
        self.reply(data, |view| _ = view.say(message))
    }

    fn run_host(&mut self, command: &HostCommand, line: &str) -> Result<Reply> {
        match command {
            HostCommand::Help { topic } => self.help(&borrowed(topic)),
            HostCommand::Modules => Ok(self.list_modules()),
            HostCommand::Use { module } => {
                let module = *self.current.insert(self.module(Some(module))?.name());
                Ok(self.say(json!({ "module": module }), msg!("using", module)))
            }
            HostCommand::Back => {
                self.current = None;
                Ok(self.reply(json!({ "module": null }), |_| ()))
            }
            HostCommand::Choices { module } => self.list_choices(module.as_deref()),
            HostCommand::Status => self.status(),
            HostCommand::Observe { module } => self.observe(module.as_deref()),
            HostCommand::Challenge(command) => self.challenge(command, line),
            HostCommand::Seed { seed } => self.reseed(*seed, line),
            HostCommand::Undo(stepping) => self.undo(stepping),
            HostCommand::Redo(stepping) => self.redo(stepping),
            HostCommand::Log { count } => self.log(*count),
            HostCommand::Reset { module } => self.reset(module, line),
            HostCommand::Save { snapshot } => self.save(snapshot),
            HostCommand::Restore { snapshot } => self.restore(snapshot, line),
            HostCommand::Saves { command } => self.saves(command.as_ref()),
            HostCommand::Export { file } => self.export(file),
            HostCommand::Import { file } => self.import(file, line),
            HostCommand::Recover => self.recover(),
            HostCommand::Config { command } => self.configure(command.as_ref()),
            HostCommand::Lang { lang } => Ok(self.set_lang(*lang)),
            HostCommand::Quit => Ok(self.reply(json!({}), |_| ())),
        }
    }
}

/// A module with no state needs the campaign only if the command turns out to roll its dice.
fn run_without_campaign(
    module: &'static dyn Module,
    words: &[&str],
    show: Show,
) -> Option<Result<Effect>> {
    if !module.is_stateless() {
        return None;
    }
    let position = DicePosition::start(0);
    let mut dice = position.resume(module.name());
    let result = module.blank().run(words, &mut dice, show);
    let needs_campaign =
        DicePosition::of(&dice) != position || result.as_ref().is_ok_and(|it| it.changed);
    (!needs_campaign).then(|| result.map_err(|error| CommandError::of_module_error(module, error)))
}
