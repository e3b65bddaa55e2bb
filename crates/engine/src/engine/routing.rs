//! Whose command a line of words is.

use perim_api::classic::Classic;
use perim_api::host::{Module, Nature, unknown};
use perim_api::menu::Ask;
use perim_api::{Arg, Refusal, join, refuse};

use super::Engine;
use super::commands::RESERVED;
use crate::failure::Result;

/// Before a command, it means the command as it is outside any module, the host's own first.
const TOP_LEVEL: &str = "perim";

pub enum Route<'w, 's> {
    /// With the words after the module's name.
    Module(&'static dyn Module, &'w [&'s str]),
    Host(&'w [&'s str]),
}

impl Engine {
    /// The module chosen by `use`.
    pub fn current(&self) -> Option<&'static dyn Module> {
        self.modules.find(self.current?).ok()?
    }

    /// Leaves out any plug-in that is broken.
    pub fn modules(&self) -> Vec<&'static dyn Module> {
        self.modules.all()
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
            let able = self.modules().into_iter().filter(|module| module.classic().is_some());
            refuse!(
                "no-classic",
                module = module.name(),
                options = Arg::list(able.map(Module::name))
            )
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
        let (first, rest) = words.split_first().filter(|_| !self.config.aliases.is_empty())?;
        let commands = self.config.aliases.get(&first.to_lowercase())?;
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
        let asks = match module.nature() {
            Nature::Stateless => module.blank().interview(words),
            _ => self.instance(module).ok()?.interview(words),
        };
        (!asks.is_empty()).then_some((module, words, asks))
    }

    pub(super) fn is_command(&self, word: &str) -> bool {
        word.eq_ignore_ascii_case(TOP_LEVEL)
            || !matches!(self.modules.find(word), Ok(None))
            || self.grammar().root().child(word).is_some()
    }

    pub(super) fn route<'w, 's>(&self, words: &'w [&'s str]) -> Result<Route<'w, 's>> {
        let Some((first, rest)) = words.split_first() else { return Ok(Route::Host(words)) };
        let is_host = |word: &str| self.grammar().root().child(word).is_some();
        let current = self.current();
        // The module's own commands come first, but `use MODULE` must always be a way out.
        if let Some(current) =
            current.filter(|module| module.grammar().root().child(first).is_some())
            && !(first.eq_ignore_ascii_case("use")
                && matches!(rest, [name] if self.module(Some(name)).is_ok()))
        {
            return Ok(Route::Module(current, words));
        }
        match self.modules.compiled(first) {
            _ if RESERVED.iter().any(|it| it.eq_ignore_ascii_case(first)) && is_host(first) => {
                return Ok(Route::Host(words));
            }
            Some(module) => return Ok(Route::Module(module, rest)),
            None if is_host(first) && !self.modules.was_added(first) => {
                return Ok(Route::Host(words));
            }
            None => {}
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

    pub(super) fn unknown_command(&self, word: &str) -> Refusal {
        let root = self.grammar().root();
        let own = root.words().into_iter().map(str::to_owned);
        let known =
            self.modules.names().into_iter().chain(own).chain(self.config.aliases.keys().cloned());
        unknown("unknown-command", word, known.collect(), &root)
    }
}
