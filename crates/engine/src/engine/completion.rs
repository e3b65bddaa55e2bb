//! What can come next on a line, from the same grammars that run it.

use std::any::TypeId;

use clap::ValueHint;
use perim_api::host::{CommandNode, Module, next_words};
use perim_api::{Lang, fold};

use super::Engine;
use super::commands::{
    ClassicName, GameName, ModuleName, PlayableName, SettingName, SettingValue, SnapshotName,
};
use super::routing::{PORTUGUESE_WORDS, Route};
use crate::config;

/// A command in a grammar, and the words typed after it.
pub struct Located<'w> {
    pub module: Option<&'static dyn Module>,
    pub node: CommandNode<'static>,
    pub arguments: &'w [&'w str],
}

#[derive(Default)]
pub struct Candidates {
    /// Each begins as the word being typed does.
    pub words: Vec<String>,
    /// The name of a file would do too.
    pub takes_file: bool,
}

/// Whether an argument is parsed into this type.
pub fn takes<T: 'static>(argument: &clap::Arg) -> bool {
    argument.get_value_parser().type_id() == TypeId::of::<T>()
}

impl Engine {
    pub fn locate<'w>(&self, words: &'w [&'w str]) -> Located<'w> {
        let (module, (node, arguments)) = match self.route(words) {
            Ok(Route::Module(module, words)) => (Some(module), module.grammar().descend(words)),
            Ok(Route::Host(words)) => (None, self.grammar().descend(words)),
            Err(_) => (None, self.grammar().descend(words)),
        };
        Located { module, node, arguments }
    }

    /// The command words that may follow `before`.
    pub fn command_words(&self, before: &[&str]) -> Vec<String> {
        let Located { module, node, arguments } = self.locate(before);
        let words = match (module, &node.path[..], arguments) {
            (None, ["help"], _) => return self.command_words(arguments),
            _ if before.is_empty() => {
                let own = self.current().map(|module| module.grammar().root().words());
                let words = own.into_iter().flatten().chain(node.words()).map(str::to_owned);
                let portuguese = PORTUGUESE_WORDS.iter().filter(|_| self.lang() == Lang::PtBr);
                return words
                    .chain(portuguese.map(|(word, _)| (*word).to_owned()))
                    .chain(self.modules.names())
                    .chain(self.config.aliases.keys().cloned())
                    .collect();
            }
            (.., []) => node.words(),
            _ => Vec::new(),
        };
        words.into_iter().map(str::to_owned).collect()
    }

    /// In the reader's language, or in English if that is what is being typed. It never starts a
    /// plug-in's program.
    pub fn candidates(&mut self, before: &[&str], partial: &str) -> Candidates {
        match self.candidates_in(self.lang(), before, partial) {
            found if found.words.is_empty() && self.lang() != Lang::En => {
                self.candidates_in(Lang::En, before, partial)
            }
            found => found,
        }
    }

    fn candidates_in(&mut self, lang: Lang, before: &[&str], partial: &str) -> Candidates {
        let Located { module, node, arguments } = self.locate(before);
        let next = node.next_argument(arguments);
        let typed = [&node.path[..], arguments].concat();
        let wants_flag = partial.starts_with('-');
        let mut words = self.command_words(before);
        match module {
            Some(module) => words.extend(next_words(
                module.grammar(),
                module.catalog(lang),
                self.instance(module).ok(),
                &typed,
                wants_flag,
            )),
            None => {
                let catalog = self.host.catalog();
                words.extend(next_words(self.grammar(), catalog, None, &typed, wants_flag));
                if let Some(argument) = next {
                    words.extend(self.values(argument, arguments));
                }
            }
        }
        let starting = |start: &str| {
            let start = fold(start);
            words.iter().filter(move |word| fold(word).starts_with(&start))
        };
        let mut found: Vec<_> = starting(partial).cloned().collect();
        if let Some((done, last)) = partial.rsplit_once(',').filter(|_| found.is_empty()) {
            let items = starting(last).filter(|word| !word.starts_with("--"));
            found.extend(items.map(|word| format!("{done},{word}")));
        }
        found.sort();
        found.dedup();
        let hint = next.map(clap::Arg::get_value_hint).unwrap_or_default();
        let takes_file =
            matches!(hint, ValueHint::AnyPath | ValueHint::FilePath | ValueHint::DirPath);
        Candidates { words: found, takes_file }
    }

    pub fn names_of_modules(&self, suits: fn(&'static dyn Module) -> bool) -> Vec<String> {
        let suitable = self.modules().into_iter().filter(|module| suits(*module));
        suitable.map(|module| module.name().to_owned()).collect()
    }

    /// The live values of an argument of the host's, by its type.
    fn values(&mut self, argument: &clap::Arg, earlier: &[&str]) -> Vec<String> {
        if takes::<ModuleName>(argument) {
            self.modules.names()
        } else if takes::<PlayableName>(argument) {
            self.names_of_modules(|module| module.player().is_some())
        } else if takes::<ClassicName>(argument) {
            self.names_of_modules(|module| module.classic().is_some())
        } else if takes::<GameName>(argument) {
            self.names_of_modules(|module| module.is_game())
        } else if takes::<Lang>(argument) {
            config::values_of("lang")
        } else if takes::<SettingName>(argument) {
            config::KEYS.map(str::to_owned).into()
        } else if takes::<SettingValue>(argument) {
            config::values_of(earlier.first().unwrap_or(&""))
        } else if takes::<SnapshotName>(argument) {
            self.snapshots.names()
        } else {
            self.front_commands.values(self, argument)
        }
    }
}
