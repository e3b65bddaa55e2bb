//! Whose command a line of words is, and what kind of work.

use clap::Subcommand;
use perim_api::classic::Classic;
use perim_api::host::{Module, unknown};
use perim_api::menu::Ask;
use perim_api::{Arg, Refusal, join, msg, refuse};

use super::Engine;
use super::commands::{ChallengeCommand, GameName, HostCommand};
use crate::error::Result;

/// Before a command, it means the command as it is outside any module, the host's own first.
const TOP_LEVEL: &str = "perim";

/// What a Brazilian types for the host's commonest commands. Any other meaning of a word wins.
pub(super) const PORTUGUESE_WORDS: [(&str, &str); 9] = [
    ("ajuda", "help"),
    ("desafio", "challenge"),
    ("desfazer", "undo"),
    ("jogar", "play"),
    ("jogos", "games"),
    ("refazer", "redo"),
    ("sair", "quit"),
    ("salvar", "save"),
    ("voltar", "back"),
];

/// The host's command that a Portuguese word stands for.
pub fn in_english(word: &str) -> Option<&'static str> {
    let known = PORTUGUESE_WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
    known.map(|(_, command)| *command)
}

pub enum Route<'w, 's> {
    /// With the words after the module's name.
    Module(&'static dyn Module, &'w [&'s str]),
    Host(&'w [&'s str]),
}

pub enum Routed<'w> {
    Engine(Command<'w>),
    /// One of the front end's own, for it to parse with [`Engine::grammar`] and run.
    Front(&'w [&'w str]),
}

/// For [`Engine::run`].
pub struct Command<'w> {
    pub work: Work,
    pub(super) action: Action<'w>,
}

pub enum Action<'w> {
    Help(&'w [&'w str]),
    ModuleHelp(&'static dyn Module, &'w [&'w str]),
    Module(&'static dyn Module, &'w [&'w str]),
    Host(HostCommand, &'w [&'w str]),
}

/// What a command is about to do, which decides how it is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Quick,
    /// It may wait on another program, which nothing may do while it holds the lock.
    Slow,
    /// It reaches outside the campaign, so what came before it must have been saved.
    SideEffect,
}

impl Work {
    pub fn of(module: &dyn Module) -> Self {
        if module.is_slow() { Self::Slow } else { Self::Quick }
    }
}

impl Command<'_> {
    /// The run is to end after its reply.
    pub fn quits(&self) -> bool {
        matches!(self.action, Action::Host(HostCommand::Quit, _))
    }
}

impl Engine {
    /// Runs nothing, and reads no save.
    pub fn prepare<'w>(&self, words: &'w [&'w str]) -> Result<Routed<'w>> {
        let action = match (self.route(words)?, words) {
            (_, [topic @ .., "--help"]) if !topic.contains(&"--") => Action::Help(topic),
            (Route::Module(module, []), _) if module.grammar().root().command.has_subcommands() => {
                Action::ModuleHelp(module, &[])
            }
            (Route::Module(module, [help, topic @ ..]), _) if help.eq_ignore_ascii_case("help") => {
                Action::ModuleHelp(module, topic)
            }
            (Route::Module(module, words), _) => Action::Module(module, words),
            // A bot sends this for every move, so it skips the grammar.
            (Route::Host(words @ ["observe", game]), _) if !game.starts_with('-') => {
                Action::Host(HostCommand::Observe { module: Some(GameName((*game).into())) }, words)
            }
            (Route::Host(words), _) => {
                let first = words.first().unwrap_or(&"");
                let node = self.grammar().root().child(first);
                let name = node.ok_or_else(|| self.unknown_command(first))?.command.get_name();
                if !HostCommand::has_subcommand(name) {
                    return Ok(Routed::Front(words));
                }
                Action::Host(self.grammar().parse(words)?, words)
            }
        };
        let work = match &action {
            Action::Help(_) | Action::ModuleHelp(..) => Work::Quick,
            Action::Module(module, _) => Work::of(*module),
            Action::Host(command, _) => self.work_of(command),
        };
        Ok(Routed::Engine(Command { work, action }))
    }

    /// The module chosen by `use`.
    pub fn current(&self) -> Option<&'static dyn Module> {
        self.modules.get(self.current?)
    }

    /// Leaves out any plug-in that is broken.
    pub fn modules(&self) -> Vec<&'static dyn Module> {
        self.modules.all()
    }

    pub fn compiled_modules(&self) -> &[&'static dyn Module] {
        self.modules.fixed()
    }

    /// The module with this name, or else the one in use.
    pub fn module(&self, name: Option<&str>) -> Result<&'static dyn Module> {
        let name = name.or(self.current).ok_or_else(|| refuse!("which-module").not_understood())?;
        let near = || unknown("unknown-module", name, self.modules.names(), &self.grammar().root());
        self.modules.find(name)?.ok_or_else(|| near().into())
    }

    /// A module that has a classic mode, with that mode.
    pub fn classic(&self, name: &str) -> Result<(&'static dyn Module, &'static dyn Classic)> {
        let module = self.module(Some(name))?;
        let classic = module.classic().ok_or_else(|| {
            let options = Arg::list(self.names_of_modules(|module| module.classic().is_some()));
            refuse!("no-classic", module = module.name(), options)
        })?;
        Ok((module, classic))
    }

    /// The command as it would be typed outside any module.
    pub fn full_line(&self, words: &[&str]) -> String {
        match self.route(words) {
            Ok(Route::Module(module, rest)) => join([module.name()].iter().chain(rest)),
            _ => join(words),
        }
    }

    /// The commands that an alias stands for, with the rest of the words after them.
    pub fn expand_alias(&self, words: &[&str]) -> Option<String> {
        let (first, rest) = words.split_first()?;
        let aliases = Some(&self.config.aliases).filter(|aliases| !aliases.is_empty());
        let own = aliases.and_then(|aliases| aliases.get(&first.to_lowercase()));
        let commands = own.map(String::as_str).or_else(|| in_english(first))?;
        let is_own =
            self.current().is_some_and(|module| module.grammar().root().child(first).is_some());
        (!is_own && !self.is_command(first)).then(|| format!("{commands} {}", join(rest)))
    }

    /// A module's command that has questions for a person: the module, its words, and the questions.
    pub fn interview<'w, 's>(
        &mut self,
        words: &'w [&'s str],
    ) -> Option<(&'static dyn Module, &'w [&'s str], Vec<Ask>)> {
        let Ok(Route::Module(module, words)) = self.route(words) else { return None };
        let asks = if module.is_stateless() {
            module.blank().interview(words)
        } else {
            self.instance(module).ok()?.interview(words)
        };
        (!asks.is_empty()).then_some((module, words, asks))
    }

    /// Whether a line that starts with this word already means something.
    pub fn is_command(&self, word: &str) -> bool {
        word.eq_ignore_ascii_case(TOP_LEVEL)
            || !matches!(self.modules.find(word), Ok(None))
            || self.grammar().root().child(word).is_some()
    }

    /// The commands of the module in use come first, then modules, and then the host's commands.
    /// So a new command of the host never takes a name away from a module.
    pub(super) fn route<'w, 's>(&self, words: &'w [&'s str]) -> Result<Route<'w, 's>> {
        let Some((first, rest)) = words.split_first() else { return Ok(Route::Host(words)) };
        let is_host = |word: &str| self.grammar().root().child(word).is_some();
        let current = self.current();
        // `use MODULE` must always be a way out.
        if let Some(current) =
            current.filter(|module| module.grammar().root().child(first).is_some())
            && !(first.eq_ignore_ascii_case("use")
                && matches!(rest, [name] if self.module(Some(name)).is_ok()))
        {
            return Ok(Route::Module(current, words));
        }
        Ok(match (self.modules.find(first)?, rest, current) {
            (Some(module), ..) => Route::Module(module, rest),
            (None, [next, after @ ..], _) if first.eq_ignore_ascii_case(TOP_LEVEL) => {
                match self.modules.find(next)?.filter(|_| !is_host(next)) {
                    Some(module) => Route::Module(module, after),
                    None => Route::Host(rest),
                }
            }
            (None, _, Some(current)) if !is_host(first) => Route::Module(current, words),
            _ => Route::Host(words),
        })
    }

    fn work_of(&self, command: &HostCommand) -> Work {
        use HostCommand::*;
        let of = |name: Option<&str>| self.module(name).map_or(Work::Quick, Work::of);
        match command {
            Choices { module } => of(module.as_deref()),
            Observe { module } => of(module.as_deref()),
            Challenge(ChallengeCommand::Start { game, .. }) => of(Some(game)),
            // Only the save knows whose challenge it is.
            Challenge(ChallengeCommand::Quit) => Work::Slow,
            Challenge(ChallengeCommand::Share { .. } | ChallengeCommand::Watch { .. }) => {
                Work::Slow
            }
            Challenge(ChallengeCommand::Records | ChallengeCommand::Replay { .. }) => Work::Quick,
            Help { .. } | Modules | Use { .. } | Back | Status | Quit => Work::Quick,
            Seed { .. } | Undo(_) | Redo(_) | Log { .. } | Reset { .. } => Work::Quick,
            Save { .. } | Restore { .. } | Saves { .. } | Recover => Work::SideEffect,
            Export { .. } | Import { .. } | Config { .. } | Lang { .. } => Work::SideEffect,
        }
    }

    pub(super) fn unknown_command(&self, word: &str) -> Refusal {
        let owners = self.modules().into_iter().filter_map(|it| it.grammar().root().child(word));
        let owners = Vec::from_iter(owners.map(|node| node.name()));
        let advice = match &owners[..] {
            [] => None,
            [only] => Some(msg!("did-you-mean", word = only)),
            several => Some(msg!("needs-module", commands = Arg::list(several.iter().take(4)))),
        };
        if let Some(advice) = advice {
            return refuse!("unknown-command", word, advice).not_understood();
        }
        let root = self.grammar().root();
        let own = root.words().into_iter().map(str::to_owned);
        let known =
            self.modules.names().into_iter().chain(own).chain(self.config.aliases.keys().cloned());
        unknown("unknown-command", word, known.collect(), &root)
    }
}
