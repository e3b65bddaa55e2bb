//! A tree of commands: parsing words against it, and describing it for help, Tab and menus.

use std::cell::RefCell;

use clap::{Arg as Argument, Command, FromArgMatches};

use super::{Catalog, misunderstood, unknown};
use crate::menu::{Ask, Entry, Menu};
use crate::{Arg, Message, Refusal, msg, refuse};

pub struct Grammar {
    /// What is typed before these commands: the module's name, or nothing for the host's own.
    prefix: &'static str,
    tree: Command,
    /// clap parses through `&mut`, so it gets a copy of its own.
    parser: RefCell<Command>,
}

fn lenient(command: Command) -> Command {
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg_required_else_help(false)
        .args_override_self(true)
        .mut_args(|argument| {
            let takes_values = argument.get_action().takes_values();
            argument.ignore_case(takes_values).allow_hyphen_values(takes_values)
        })
        .mut_subcommands(lenient)
}

impl Grammar {
    pub fn new(prefix: &'static str, command: Command) -> Self {
        let mut tree = lenient(command.no_binary_name(true));
        tree.build();
        Self { prefix, parser: tree.clone().into(), tree }
    }

    pub fn root(&self) -> Topic<'_> {
        Topic { prefix: self.prefix, path: Vec::new(), command: &self.tree }
    }

    /// The deepest command that the words name, and the words after it.
    pub fn descend<'w, 's>(&self, mut words: &'w [&'s str]) -> (Topic<'_>, &'w [&'s str]) {
        let mut topic = self.root();
        while let [word, rest @ ..] = words
            && let Some(child) = topic.child(word)
        {
            (topic, words) = (child, rest);
        }
        (topic, words)
    }

    pub fn parse<C: FromArgMatches>(&self, words: &[&str]) -> Result<C, Refusal> {
        let (topic, rest) = self.descend(words);
        let explain = |error| misunderstood(&error, &topic);
        let arguments = topic.path.iter().map(|word| word.to_string()).chain(topic.arrange(rest)?);
        let mut matches =
            self.parser.borrow_mut().try_get_matches_from_mut(arguments).map_err(explain)?;
        C::from_arg_matches_mut(&mut matches).map_err(explain)
    }

    /// An entry for each command, which asks for its positional arguments.
    pub(super) fn menu(&self, catalog: &Catalog) -> Menu {
        Menu::new(self.root().leaves().into_iter().map(|topic| {
            let asks = topic.command.get_positionals().map(|argument| {
                let prompt = topic.label(argument, catalog);
                let options = argument.get_possible_values();
                let options = options.iter().map(|option| option.get_name().to_owned());
                let ask = if options.len() > 0 {
                    Ask::pick(prompt, options.map(|name| (Message::verbatim(&name), name)))
                } else if takes_many(argument) {
                    Ask::words(prompt)
                } else {
                    Ask::text(prompt)
                };
                if argument.is_required_set() { ask } else { ask.optional() }
            });
            Entry::asking(topic.summary(), topic.path.join(" "), asks)
        }))
    }
}

fn value_count(argument: &Argument) -> usize {
    argument.get_num_args().map_or(0, |count| count.max_values())
}

fn takes_many(argument: &Argument) -> bool {
    value_count(argument) > 1
}

/// One command in the tree.
#[derive(Clone)]
pub struct Topic<'a> {
    prefix: &'static str,
    pub path: Vec<&'a str>,
    pub command: &'a Command,
}

impl<'a> Topic<'a> {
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
        self.children().flat_map(|child| child.leaves()).collect()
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

    fn flag(&self, word: &str) -> Option<(String, &'a Argument)> {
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

    /// Puts flags first and values after `--`, so that a value may start with a hyphen.
    fn arrange(&self, words: &[&str]) -> Result<Vec<String>, Refusal> {
        if self.command.has_subcommands() {
            return match words.first() {
                Some(word) => Err(unknown("unknown-command", word, self.words(), self)),
                None if !self.command.is_subcommand_required_set() => Ok(Vec::new()),
                None => {
                    let (command, options) = (self.name(), Arg::list(self.words()));
                    Err(refuse!("missing-command", command, options).not_understood())
                }
            };
        }
        let free_text = self.flags().next().is_none()
            && self.command.get_positionals().any(Argument::is_trailing_var_arg_set);
        let (mut flags, mut values) = (Vec::new(), vec!["--".to_owned()]);
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let name = word.strip_prefix("--").filter(|_| !free_text);
            if name == Some("") {
                values.extend(words.by_ref().map(str::to_owned));
            } else if name.is_some_and(|name| name.starts_with(char::is_alphabetic)) {
                let (name, attached) =
                    word.split_once('=').map_or((word, None), |(n, v)| (n, Some(v)));
                let known = self.flags().map(|(flag, _)| flag).collect();
                let (flag, argument) =
                    self.flag(name).ok_or_else(|| unknown("unknown-flag", name, known, self))?;
                let wanted = value_count(argument);
                let mut given: Vec<_> = attached.into_iter().collect();
                given.extend(words.by_ref().take(wanted.saturating_sub(given.len())));
                let is_flag = |value: &&str| self.flag(value).is_some();
                if given.len() != wanted || given.iter().any(is_flag) {
                    let usage = self.usage();
                    return Err(refuse!("flag-values", flag, wanted, usage).not_understood());
                }
                flags.push(flag);
                flags.extend(given.into_iter().map(str::to_owned));
            } else {
                values.push(word.to_owned());
            }
        }
        flags.append(&mut values);
        Ok(flags)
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
