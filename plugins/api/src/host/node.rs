//! One command of a grammar, described for help, Tab and menus.

use clap::{Arg as Argument, Command};

use crate::locale::Catalog;
use crate::{Message, msg};

pub(super) fn value_count(argument: &Argument) -> usize {
    argument.get_num_args().map_or(0, |count| count.max_values())
}

pub(super) fn takes_many(argument: &Argument) -> bool {
    value_count(argument) > 1
}

/// One command in the tree.
#[derive(Clone)]
pub struct CommandNode<'a> {
    prefix: &'static str,
    pub path: Vec<&'a str>,
    pub command: &'a Command,
}

impl<'a> CommandNode<'a> {
    pub(super) fn root(prefix: &'static str, command: &'a Command) -> Self {
        Self { prefix, path: Vec::new(), command }
    }

    /// The words that are typed for it, with the module's name.
    pub fn name(&self) -> String {
        format!("{} {}", self.prefix, self.path.join(" ")).trim().to_owned()
    }

    pub fn children(&self) -> impl Iterator<Item = Self> {
        let visible = self.command.get_subcommands().filter(|command| !command.is_hide_set());
        visible.map(|command| self.enter(command))
    }

    pub fn child(&self, word: &str) -> Option<Self> {
        let named = |command: &&Command| {
            let mut names = [command.get_name()].into_iter().chain(command.get_all_aliases());
            names.any(|name| name.eq_ignore_ascii_case(word))
        };
        self.command.get_subcommands().find(named).map(|command| self.enter(command))
    }

    fn enter(&self, command: &'a Command) -> Self {
        let path = self.path.iter().copied().chain([command.get_name()]).collect();
        Self { prefix: self.prefix, path, command }
    }

    /// The commands at or under this one that can be run.
    pub fn leaves(&self) -> Vec<Self> {
        if !self.command.has_subcommands() {
            return vec![self.clone()];
        }
        let runs_alone = !self.path.is_empty() && !self.command.is_subcommand_required_set();
        let below = self.children().flat_map(|child| child.leaves());
        runs_alone.then(|| self.clone()).into_iter().chain(below).collect()
    }

    /// The names and visible aliases of the commands directly under this one.
    pub fn words(&self) -> Vec<&'a str> {
        let commands = self.children().map(|child| child.command);
        commands.flat_map(Command::get_name_and_visible_aliases).collect()
    }

    pub fn flags(&self) -> impl Iterator<Item = (String, &'a Argument)> + use<'a> {
        let flag = |argument: &'a Argument| Some((format!("--{}", argument.get_long()?), argument));
        self.command.get_arguments().filter_map(flag)
    }

    pub(super) fn flag(&self, word: &str) -> Option<(String, &'a Argument)> {
        self.flags().find(|(flag, _)| flag.eq_ignore_ascii_case(word))
    }

    /// The argument that the next word would fill, after these.
    pub fn next_argument(&self, words: &[&str]) -> Option<&'a Argument> {
        let (mut words, mut filled) = (words.iter(), 0);
        while let Some(word) = words.next() {
            match self.flag(word) {
                Some((_, flag)) if words.len() < value_count(flag) => return Some(flag),
                Some((_, flag)) => words.by_ref().take(value_count(flag)).for_each(drop),
                None => filled += 1,
            }
        }
        self.command.get_positionals().find(|argument| {
            let fits = filled < value_count(argument);
            filled = filled.saturating_sub(value_count(argument));
            fits
        })
    }

    fn key(&self) -> String {
        ["help"].iter().chain(&self.path).copied().collect::<Vec<_>>().join("-")
    }

    /// The Fluent message `help-COMMAND`, or `help` for the module itself.
    pub fn summary(&self) -> Message {
        msg!(self.key())
    }

    /// Its `.details` attribute, which may be absent.
    pub fn details(&self, catalog: &Catalog) -> Option<Message> {
        let details = msg!(format!("{}.details", self.key()));
        catalog.find(&details).map(|_| details)
    }

    /// The lines of its `.example` attribute.
    pub fn examples(&self, catalog: &Catalog) -> Vec<String> {
        let text = catalog.find(&msg!(format!("{}.example", self.key())));
        text.unwrap_or_default().lines().map(str::to_owned).collect()
    }

    /// What an argument is for: the attribute named after its field, or else `arg-FIELD`.
    pub fn label(&self, argument: &Argument, catalog: &Catalog) -> Message {
        let id = argument.get_id().as_str().replace('_', "-");
        let own = msg!(format!("{}.{id}", self.key()));
        if catalog.find(&own).is_some() { own } else { msg!(format!("arg-{id}")) }
    }

    /// How an argument is written: `ROW`, `N...`, `up|down` or `--at ROW COL`.
    pub fn synopsis(argument: &Argument) -> String {
        let mut parts: Vec<_> =
            argument.get_long().map(|long| format!("--{long}")).into_iter().collect();
        if value_count(argument) > 0 {
            let options = argument.get_possible_values();
            let options: Vec<_> = options.iter().map(|option| option.get_name()).collect();
            let options = options.join("|");
            if (1..=24).contains(&options.len()) {
                parts.push(options);
            } else {
                let names = argument.get_value_names().unwrap_or_default();
                parts.extend(names.iter().map(ToString::to_string));
            }
        }
        let more = if value_count(argument) == usize::MAX { "..." } else { "" };
        parts.join(" ") + more
    }

    /// The synopsis of each argument, in brackets where it is optional.
    pub fn parameters(&self) -> Vec<String> {
        let flags = self.flags().map(|(_, argument)| argument);
        let bracketed = |argument: &Argument| match Self::synopsis(argument) {
            synopsis if argument.is_required_set() => synopsis,
            synopsis => format!("[{synopsis}]"),
        };
        self.command.get_positionals().chain(flags).map(bracketed).collect()
    }

    pub fn usage(&self) -> String {
        [self.name()].into_iter().chain(self.parameters()).collect::<Vec<_>>().join(" ")
    }
}
