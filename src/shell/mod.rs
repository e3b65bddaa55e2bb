//! Sends a command's words to a module or to the host.

mod commands;
mod help;
mod manual;
mod snapshots;

use std::cell::LazyCell;
use std::rc::Rc;

use clap::CommandFactory;
use perim_api::host::{Effect, Grammar, Medium, Module, borrowed, split, unknown};
use perim_api::{Refusal, join, refuse};

use crate::console::Console;
use crate::failure::{Exit, Result};
use crate::flags::Flags;
use crate::printer::Printer;
use crate::session::Session;
use crate::{Registry, menu};
use commands::HostCommand;
pub use snapshots::Progress;

/// What a run does after a command.
pub enum Flow {
    Go,
    Quit,
    /// The command has already said what went wrong.
    Failed(Exit),
}

pub struct Shell<'r> {
    pub registry: &'r Registry,
    pub session: Session<'r>,
    pub printer: Printer<'r>,
    /// The host's own commands.
    pub grammar: Rc<LazyCell<Grammar>>,
    /// The module chosen by `use`.
    pub current: Option<&'r dyn Module>,
    /// A person at a terminal is there to answer questions.
    pub attended: bool,
    pub seed: Option<u64>,
}

impl<'r> Shell<'r> {
    pub fn new(registry: &'r Registry, flags: &Flags) -> Self {
        Self {
            registry,
            session: Session::new(registry, flags),
            printer: Printer::new(registry, flags),
            grammar: Rc::new(LazyCell::new(|| Grammar::new("", HostCommand::command()))),
            current: None,
            attended: false,
            seed: flags.seed,
        }
    }

    /// Applies `--load` and `--seed`, unless the run's one command has no use for a campaign.
    pub fn open(&mut self, command: &[&str]) -> Result<()> {
        self.session.check_loaded()?;
        match self.seed {
            Some(seed) if !command.first().is_some_and(|word| commands::is_stateless(word)) => {
                self.session.transact(|campaign| campaign.reseed(seed))
            }
            _ => Ok(()),
        }
    }

    /// The module that a command is for, and its words without the module's name.
    pub fn route<'w, 's>(&self, words: &'w [&'s str]) -> Option<(&'r dyn Module, &'w [&'s str])> {
        let (first, rest) = words.split_first()?;
        let named = self.registry.find(first).map(|module| (module, rest));
        let Some(current) = self.current else { return named };
        // The module's own commands come first, but `use MODULE` must always be a way out.
        let switches = first.eq_ignore_ascii_case("use")
            && matches!(rest, [name] if self.registry.find(name).is_some());
        if current.grammar().root().child(first).is_some() && !switches {
            return Some((current, words));
        }
        named.or_else(|| self.grammar.root().child(first).is_none().then_some((current, words)))
    }

    /// The command as it would be typed outside any module.
    pub fn full_line(&self, words: &[&str]) -> String {
        match self.route(words) {
            Some((module, rest)) => join([module.name()].iter().chain(rest)),
            None => join(words),
        }
    }

    pub fn execute(&mut self, words: &[&str], console: &mut Console) -> Result<Flow> {
        let Some(first) = words.first() else { return Ok(Flow::Go) };
        match (self.route(words), words) {
            (_, [topic @ .., "--help"]) if !topic.contains(&"--") => {
                self.help(&join(words), topic)?;
            }
            (Some((module, [])), _) if module.grammar().root().command.has_subcommands() => {
                self.help(&join(words), &[module.name()])?;
            }
            (Some((module, [help, rest @ ..])), _) if help.eq_ignore_ascii_case("help") => {
                self.help(&join(words), &[&[module.name()], rest].concat())?;
            }
            (Some((module, words)), _) => self.run_interviewed(module, words, console)?,
            (None, _) if self.grammar.root().child(first).is_none() => {
                return Err(self.unknown_command(first).into());
            }
            (None, _) => return self.run_host(self.grammar.parse(words)?, &join(words), console),
        }
        Ok(Flow::Go)
    }

    /// Runs a module's command and prints the reply.
    pub fn run(&mut self, module: &dyn Module, words: &[&str], medium: Medium) -> Result<Effect> {
        let (command, mut reply) = (join([module.name()].iter().chain(words)), String::new());
        let effect = self.session.transact(|campaign| {
            campaign.run(module, words, &mut |report| {
                reply = self.printer.format(&command, Some(module), medium, report);
            })
        })?;
        self.printer.push(command, &reply);
        Ok(effect)
    }

    /// Saves, then prints what is waiting. The host does this before it waits for anyone.
    pub fn settle(&mut self) -> Exit {
        let exit = self.session.commit().map_or_else(
            |failure| {
                let command = self.printer.retract().unwrap_or_default();
                self.printer.failure(&command, &failure, None);
                failure.exit
            },
            |()| Exit::Done,
        );
        self.printer.flush();
        exit
    }

    pub fn finish(&mut self) -> Exit {
        let exit = self.settle();
        let Err(failure) = self.printer.close() else { return exit };
        self.printer.failure("", &failure, None);
        failure.exit
    }

    /// The module with this name, or else the one in use.
    pub fn module(&self, name: Option<&str>) -> Result<&'r dyn Module, Refusal> {
        let Some(name) = name else {
            return self.current.ok_or_else(|| refuse!("which-module").not_understood());
        };
        let near = || unknown("unknown-module", name, self.registry.names(), &self.grammar.root());
        self.registry.find(name).ok_or_else(near)
    }

    fn unknown_command(&self, word: &str) -> Refusal {
        let root = self.grammar.root();
        unknown("unknown-command", word, [self.registry.names(), root.words()].concat(), &root)
    }

    fn run_interviewed(
        &mut self,
        module: &'r dyn Module,
        words: &[&str],
        console: &mut Console,
    ) -> Result<()> {
        let asks = match self.attended {
            true => self.session.instance(module)?.interview(words),
            false => Vec::new(),
        };
        let effect = if asks.is_empty() {
            self.run(module, words, Medium::Page)?
        } else if let Some(line) = menu::interview(self, console, module, join(words), &asks)? {
            self.run(module, &borrowed(&split(&line)), Medium::Page)?
        } else {
            return Ok(());
        };
        if effect.leaves {
            self.current.take_if(|current| current.name() == module.name());
        }
        Ok(())
    }
}
