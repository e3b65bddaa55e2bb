//! A tree of commands, and parsing words against it.

use std::borrow::Cow;
use std::cell::RefCell;

use clap::{Command, FromArgMatches};

use super::node::{CommandNode, takes_many, value_count};
use super::usage::{misunderstood, synopsis, unknown};
use crate::locale::Catalog;
use crate::menu::{Ask, Entry, Menu};
use crate::{Arg, Message, Refusal, number, refuse};

/// clap takes some hundreds of bytes for each word. Longer lists need a module's `shortcut`.
const MAX_PARSED_WORDS: usize = 100_000;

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

    pub fn root(&self) -> CommandNode<'_> {
        CommandNode::root(self.prefix, &self.tree)
    }

    /// The deepest command that the words name, and the words after it.
    pub fn descend<'w, 's>(&self, mut words: &'w [&'s str]) -> (CommandNode<'_>, &'w [&'s str]) {
        let mut node = self.root();
        while let [word, rest @ ..] = words
            && let Some(child) = node.child(word)
        {
            (node, words) = (child, rest);
        }
        (node, words)
    }

    pub fn parse<C: FromArgMatches>(&self, words: &[&str]) -> Result<C, Refusal> {
        if words.len() > MAX_PARSED_WORDS {
            return Err(refuse!("too-many-words", limit = MAX_PARSED_WORDS).not_understood());
        }
        let (node, rest) = self.descend(words);
        let explain = |error| misunderstood(&error, &node);
        let arguments = node.path.iter().map(|word| word.to_string()).chain(arrange(&node, rest)?);
        let mut matches =
            self.parser.borrow_mut().try_get_matches_from_mut(arguments).map_err(explain)?;
        C::from_arg_matches_mut(&mut matches).map_err(explain)
    }

    /// Finds a fault in the words so far, to which more may be added.
    pub fn check_start(&self, words: &[&str]) -> Result<(), Refusal> {
        match self.parse::<Parsed>(words) {
            Err(refusal) if !refusal.is_incomplete() => Err(refusal),
            _ => Ok(()),
        }
    }

    /// Refuses a decimal such as `1.500`, which a Brazilian may well mean as fifteen hundred.
    pub fn refuse_thousands_points(&self, words: &[&str]) -> Result<(), Refusal> {
        let doubt = |word: &str| number::ambiguous(word.rsplit('=').next()?, '.');
        for (at, refusal) in
            words.iter().enumerate().filter_map(|(at, w)| Some((at, doubt(w)?))).take(8)
        {
            // Only an argument that is read as a decimal finds the same word with a comma ambiguous.
            let (mut probe, with_comma) = (words.to_vec(), words[at].replace('.', ","));
            probe[at] = &with_comma;
            if self.check_start(&probe).is_err_and(|found| found.code() == refusal.code()) {
                return Err(refusal);
            }
        }
        Ok(())
    }

    /// An entry for each command, which asks for its positional arguments and required flags.
    pub fn menu(&self, catalog: &Catalog) -> Menu {
        Menu::new(self.root().leaves().into_iter().map(|node| {
            let flags = node.flags().map(|(_, flag)| flag).filter(|flag| flag.is_required_set());
            let asks = node.command.get_positionals().chain(flags).map(|argument| {
                let prompt = node.label(argument, catalog);
                let options = argument.get_possible_values();
                let options = options.iter().map(|option| option.get_name().to_owned());
                let ask = if options.len() > 0 {
                    Ask::pick(
                        prompt,
                        options.map(|name| (Message::verbatim(catalog.choice(&name)), name)),
                    )
                } else if takes_many(argument) {
                    Ask::words(prompt)
                } else {
                    Ask::text(prompt)
                };
                let ask = match argument.get_long() {
                    Some(long) => ask.flag(&format!("--{long}")),
                    None => ask,
                };
                if argument.is_required_set() { ask } else { ask.optional() }
            });
            Entry::asking(node.summary(), node.path.join(" "), asks)
        }))
    }
}

/// The matches of any grammar, for one that is known only at run time.
pub struct Parsed(pub clap::ArgMatches);

impl FromArgMatches for Parsed {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn from_arg_matches_mut(matches: &mut clap::ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(std::mem::take(matches)))
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

/// The flag that was meant, if a word processor turned `--at` into `–at`.
pub fn with_hyphens(word: &str) -> Option<String> {
    word.strip_prefix(['–', '—']).map(|name| format!("--{}", name.trim_start_matches('-')))
}

/// Undoes a word processor's dashes, in a flag or in `−5`.
fn as_meant<'w>(node: &CommandNode, word: &'w str, free_text: bool) -> Cow<'w, str> {
    let is_known =
        |flag: &String| flag.split('=').next().and_then(|name| node.flag(name)).is_some();
    match with_hyphens(word).filter(is_known) {
        Some(flag) => flag.into(),
        None if free_text => word.into(),
        None => number::plain_minus(word),
    }
}

/// Puts flags first and values after `--`, so that a value may start with a hyphen.
fn arrange(node: &CommandNode, words: &[&str]) -> Result<Vec<String>, Refusal> {
    if node.command.has_subcommands() {
        return match words.first() {
            Some(word) => Err(unknown("unknown-command", word, node.words(), node)),
            None if !node.command.is_subcommand_required_set() => Ok(Vec::new()),
            None => {
                let (command, options) = (node.name(), Arg::list(node.words()));
                Err(refuse!("missing-command", command, options).incomplete())
            }
        };
    }
    let free_text = node.flags().next().is_none()
        && node.command.get_positionals().any(clap::Arg::is_trailing_var_arg_set);
    let (mut flags, mut values) = (Vec::new(), vec!["--".to_owned()]);
    let as_meant: Vec<_> = words.iter().map(|word| as_meant(node, word, free_text)).collect();
    let mut words = as_meant.iter().map(|word| &**word);
    while let Some(word) = words.next() {
        let name = word.strip_prefix("--").filter(|_| !free_text);
        if name == Some("") {
            values.extend(words.by_ref().map(str::to_owned));
        } else if name.is_some_and(|name| name.starts_with(char::is_alphabetic)) {
            let (name, attached) = word.split_once('=').map_or((word, None), |(n, v)| (n, Some(v)));
            let known = node.flags().map(|(flag, _)| flag).collect();
            let (flag, argument) =
                node.flag(name).ok_or_else(|| unknown("unknown-flag", name, known, node))?;
            let wanted = value_count(argument);
            let mut given: Vec<_> = attached.into_iter().collect();
            given.extend(words.by_ref().take(wanted.saturating_sub(given.len())));
            let is_flag = |value: &&str| node.flag(value).is_some();
            if given.len() != wanted || given.iter().any(is_flag) {
                let usage = synopsis(node.usage());
                return Err(refuse!("flag-values", flag, wanted, usage).incomplete());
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
