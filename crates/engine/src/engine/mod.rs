//! Sends a command's words to a module or to the host.

mod challenges;
mod commands;
mod completion;
mod games;
mod help;
mod history;
mod plugins;
mod routing;
mod settings;
mod snapshots;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

use clap::CommandFactory;
use perim_api::host::{
    DicePosition, Effect, Grammar, Instance, Medium, Module, Nature, Showable, borrowed,
};
use perim_api::{Lang, View, join, msg};
use serde::Serialize;
use serde_json::json;

use crate::campaign::{Campaign, Fault, Show};
use crate::config::Config;
use crate::external::Shelf;
use crate::failure::{Failure, Result};
use crate::modules::Modules;
use crate::reply::{Body, Notation, Reply};
use crate::session::{Commit, Pending, Session};
use crate::store::{DataFolder, Snapshots};
use crate::surroundings::Surroundings;
use commands::{ChallengeCommand, HostCommand};
pub use commands::{ClassicName, ExerciseName, HelpGroup, ModuleName, PlayableName};
pub use completion::{Candidates, Spot};
pub use help::{Glossary, HelpPage};
use routing::Route;

pub struct Setup {
    pub modules: Vec<Box<dyn Module>>,
    /// Adds the commands that the engine only lists, completes and hands back as a request.
    pub front_commands: fn(clap::Command) -> clap::Command,
    /// Which modules Tab offers for an [`ExerciseName`].
    pub is_exercise: fn(&'static dyn Module) -> bool,
    pub surroundings: Surroundings,
    /// The language was asked for, so the config does not replace it.
    pub lang_is_given: bool,
    pub notation: Notation,
    pub data_dir: Option<PathBuf>,
    pub load: Option<PathBuf>,
    pub persists: bool,
    pub seed: Option<u64>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            modules: Vec::new(),
            front_commands: |command| command,
            is_exercise: |_| false,
            surroundings: Surroundings::default(),
            lang_is_given: false,
            notation: Notation::Json,
            data_dir: None,
            load: None,
            persists: true,
            seed: None,
        }
    }
}

/// What came of a command.
#[derive(Debug)]
pub enum Step {
    Replied(Reply),
    /// The run is to end after this reply.
    Quit(Reply),
    /// One of the front end's own commands, for it to parse with [`Engine::grammar`] and run.
    Request(Vec<String>),
    /// Nothing ran. Commit, show what was waiting, and give the command again.
    CommitFirst,
}

/// What a command is about to do, which decides whether unsaved changes may still be waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Work {
    Quick,
    /// It waits on a plug-in's program.
    Thinking,
    /// It reaches outside the campaign, so it can be neither taken back nor run twice.
    Outward,
}

impl Work {
    fn of(module: &dyn Module) -> Self {
        if module.nature() == Nature::External { Self::Thinking } else { Self::Quick }
    }
}

pub struct Engine {
    modules: Rc<Modules>,
    surroundings: Rc<Surroundings>,
    session: Session,
    snapshots: Option<Snapshots>,
    config: Config,
    front_commands: fn(clap::Command) -> clap::Command,
    is_exercise: fn(&'static dyn Module) -> bool,
    grammar: OnceCell<&'static Grammar>,
    /// The module chosen by `use`.
    current: Option<&'static str>,
    pub notation: Notation,
    /// A person is there, whose choice of language is worth remembering.
    pub is_attended: bool,
}

/// One with no modules and no files, to stand in for an engine that is lent out.
impl Default for Engine {
    fn default() -> Self {
        Self::in_folder(DataFolder::default(), Setup::default())
    }
}

impl Engine {
    pub fn new(setup: Setup) -> Self {
        Self::in_folder(DataFolder::locate(setup.data_dir.clone()), setup)
    }

    fn in_folder(folder: DataFolder, setup: Setup) -> Self {
        let Setup { modules, front_commands, notation, load, persists, seed, .. } = setup;
        let surroundings = Rc::new(setup.surroundings);
        let config =
            folder.config().map(|path| Config::read(&path, &surroundings, setup.lang_is_given));
        let shelf = Shelf::new(folder.path("plugins").ok(), Rc::clone(&surroundings));
        let modules = Rc::new(Modules::new(modules, shelf));
        let shared = (Rc::clone(&modules), Rc::clone(&surroundings));
        Self {
            session: Session::new(shared, folder, load, persists, seed),
            modules,
            surroundings,
            snapshots: None,
            config: config.unwrap_or_default(),
            front_commands,
            is_exercise: setup.is_exercise,
            grammar: OnceCell::new(),
            current: None,
            notation,
            is_attended: false,
        }
    }

    pub fn surroundings(&self) -> &Rc<Surroundings> {
        &self.surroundings
    }

    pub fn lang(&self) -> Lang {
        self.surroundings.lang.get()
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn persists(&self) -> bool {
        self.session.persists
    }

    /// A file in the data folder.
    pub fn data_path(&self, name: &str) -> Result<PathBuf> {
        self.session.folder.path(name)
    }

    pub fn check_loaded(&self) -> Result<()> {
        self.session.check_loaded()
    }

    /// The host's own commands, and the front end's.
    pub fn grammar(&self) -> &'static Grammar {
        let build = || Grammar::new("", (self.front_commands)(HostCommand::command()));
        self.grammar.get_or_init(|| Box::leak(Box::new(build())))
    }

    pub fn execute(&mut self, words: &[&str]) -> Result<Step> {
        let step = match (self.route(words)?, words) {
            (_, [topic @ .., "--help"]) if !topic.contains(&"--") => {
                Step::Replied(self.help(topic)?)
            }
            (Route::Module(module, []), _) if module.grammar().root().command.has_subcommands() => {
                Step::Replied(self.help_of(Some(module), &[])?)
            }
            (Route::Module(module, [help, topic @ ..]), _) if help.eq_ignore_ascii_case("help") => {
                Step::Replied(self.help_of(Some(module), topic)?)
            }
            (Route::Module(module, _), _) if self.must_commit(Work::of(module)) => {
                Step::CommitFirst
            }
            (Route::Module(module, words), _) => {
                Step::Replied(self.run(module, words, self.notation)?)
            }
            (Route::Host(words), _) => self.run_host(words)?,
        };
        if matches!(step, Step::Replied(_)) {
            self.session.confirm_seed()?;
        }
        Ok(step)
    }

    /// Runs a module's command and saves it, for a front end that shows each reply at once.
    /// Nothing else may be waiting for a commit.
    pub fn run_and_commit(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        medium: Medium,
    ) -> Result<Reply> {
        self.committing(|engine| engine.run(module, words, Notation::Text(medium)))
    }

    /// Saves what has changed and lets other processes in. No reply may be shown before this, and
    /// nothing may be waited for. After a failure, the changes since the last commit are gone.
    pub fn commit(&mut self) -> Result<Commit> {
        self.modules.shelf.look_again();
        self.session.commit()
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.session.pending() != Pending::Nothing
    }

    /// Whether the next commit may be [`Commit::Overtaken`].
    pub fn is_tentative(&self) -> bool {
        self.session.pending() == Pending::Tentative
    }

    /// A module's state, for its menu and its screen.
    pub fn instance(&mut self, module: &'static dyn Module) -> Result<&dyn Instance> {
        self.session.with(|campaign| campaign.instance(module))
    }

    /// A reply from the host, or from a front end's own command.
    pub fn reply(&self, data: impl Serialize, draw: impl FnOnce(&mut View)) -> Reply {
        self.body(self.notation, data, draw).into()
    }

    fn body(&self, notation: Notation, data: impl Serialize, draw: impl FnOnce(&mut View)) -> Body {
        match notation {
            Notation::Json => {
                Body::Json(serde_json::to_string(&data).unwrap_or_else(|_| "null".into()))
            }
            Notation::Text(medium) => Body::Text(self.surroundings.text(medium, draw)),
        }
    }

    fn committing<T>(&mut self, mut work: impl FnMut(&mut Self) -> Result<T>) -> Result<T> {
        loop {
            let result = work(self).and_then(|done| self.session.confirm_seed().map(|()| done));
            if self.commit()? == Commit::Saved {
                return result;
            }
        }
    }

    fn must_commit(&self, work: Work) -> bool {
        match self.session.pending() {
            Pending::Nothing => false,
            Pending::Locked => work != Work::Quick,
            Pending::Tentative => work != Work::Thinking,
        }
    }

    /// Changes the campaign: with the lock, unless that would hold it while a program thinks.
    fn change<T>(
        &mut self,
        work: Work,
        change: impl FnMut(&mut Campaign) -> Result<T, Fault>,
    ) -> Result<T> {
        if work == Work::Thinking {
            self.session.with(change)
        } else {
            self.session.transact(change)
        }
    }

    fn run(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        notation: Notation,
    ) -> Result<Reply> {
        let (lang, mut body) = (self.lang(), None);
        if lang == Lang::PtBr && words.iter().any(|word| word.contains('.')) {
            module
                .grammar()
                .refuse_thousands_points(words)
                .map_err(|it| Failure::of_module(module, it))?;
        }
        let mut show = |reply: &dyn Showable| {
            body = Some(Body::of(reply, notation, module.catalog(lang), module.name()));
        };
        let (effect, record) = match run_without_campaign(module, words, &mut show) {
            Some(result) => (result?, None),
            None => {
                self.change(Work::of(module), |campaign| campaign.run(module, words, &mut show))?
            }
        };
        if effect.leaves {
            self.current.take_if(|current| *current == module.name());
        }
        let body = body.unwrap_or_else(|| self.body(notation, json!({}), |_| ()));
        let challenge =
            record.map(|record| self.challenge_result(&record, notation)).transpose()?;
        Ok(Reply { changed: effect.changed, leaves: effect.leaves, challenge, ..body.into() })
    }

    fn run_host(&mut self, words: &[&str]) -> Result<Step> {
        let command = match words {
            // A bot sends this for every move, so it skips the grammar.
            ["observe", game] if !game.starts_with('-') => {
                HostCommand::Observe { module: Some(commands::GameName((*game).into())) }
            }
            _ => match self.grammar().root().child(words.first().unwrap_or(&"")) {
                None => return Err(self.unknown_command(words.first().unwrap_or(&"")).into()),
                Some(node)
                    if !<HostCommand as clap::Subcommand>::has_subcommand(
                        node.command.get_name(),
                    ) =>
                {
                    let request = Step::Request(words.iter().map(ToString::to_string).collect());
                    return Ok(if self.must_commit(Work::Outward) {
                        Step::CommitFirst
                    } else {
                        request
                    });
                }
                Some(_) => self.grammar().parse(words)?,
            },
        };
        if self.must_commit(self.work_of(&command)) {
            return Ok(Step::CommitFirst);
        }
        let line = || join(words);
        Ok(Step::Replied(match command {
            HostCommand::Help { topic } => self.help(&borrowed(&topic))?,
            HostCommand::Modules => self.list_modules(),
            HostCommand::Use { module } => {
                let module = *self.current.insert(self.module(Some(&module.0))?.name());
                self.reply(json!({ "module": module }), |view| _ = view.say(msg!("using", module)))
            }
            HostCommand::Back => {
                self.current = None;
                self.reply(json!({ "module": null }), |_| ())
            }
            HostCommand::Choices { module } => {
                self.list_choices(module.map(|it| it.0).as_deref())?
            }
            HostCommand::Status => self.status()?,
            HostCommand::Observe { module } => self.observe(module.map(|it| it.0).as_deref())?,
            HostCommand::Challenge(command) => self.challenge(command, &line())?,
            HostCommand::Seed { seed } => self.reseed(seed, &line())?,
            HostCommand::Undo(stepping) => self.undo(stepping)?,
            HostCommand::Redo(stepping) => self.redo(stepping)?,
            HostCommand::Log { count } => self.log(count)?,
            HostCommand::Reset { module } => self.reset(&module.0, &line())?,
            HostCommand::Save { snapshot } => self.save(&snapshot.0)?,
            HostCommand::Restore { snapshot } => self.restore(&snapshot.0, &line())?,
            HostCommand::Saves { command } => self.saves(command)?,
            HostCommand::Export { file } => self.export(&file)?,
            HostCommand::Import { file } => self.import(&file, &line())?,
            HostCommand::Recover => self.recover()?,
            HostCommand::Plugin(command) => self.plugin(command)?,
            HostCommand::Config { command } => self.configure(command)?,
            HostCommand::Lang { lang } => self.set_lang(lang),
            HostCommand::Quit => return Ok(Step::Quit(self.reply(json!({}), |_| ()))),
        }))
    }

    fn work_of(&self, command: &HostCommand) -> Work {
        use HostCommand::*;
        let of =
            |name: Option<&String>| self.module(name.map(|it| &**it)).map_or(Work::Quick, Work::of);
        match command {
            Choices { module } => of(module.as_ref().map(|name| &name.0)),
            Observe { module } => of(module.as_ref().map(|name| &name.0)),
            Challenge(ChallengeCommand::Start { .. } | ChallengeCommand::Quit)
            | Save { .. }
            | Restore { .. }
            | Saves { .. }
            | Export { .. }
            | Import { .. }
            | Recover
            | Plugin(_)
            | Config { .. }
            | Lang { .. } => Work::Outward,
            _ => Work::Quick,
        }
    }
}

/// A module with no state needs the campaign only if the command turns out to roll its dice.
fn run_without_campaign(
    module: &'static dyn Module,
    words: &[&str],
    show: Show,
) -> Option<Result<Effect>> {
    (module.nature() == Nature::Stateless).then_some(())?;
    let position = DicePosition::start(0);
    let mut dice = position.resume(module.name());
    let result = module.blank().run(words, &mut dice, show);
    let needs_campaign =
        DicePosition::of(&dice) != position || result.as_ref().is_ok_and(|it| it.changed);
    (!needs_campaign).then(|| result.map_err(|setback| Failure::of_setback(module, setback)))
}
