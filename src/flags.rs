//! The program's own flags, which may stand before or after a command.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::CommandFactory;
use perim_api::host::{Grammar, borrowed, closing_mark, with_hyphens};
use perim_api::{Arg, Lang, Refusal, refuse};
use perim_engine::config::ColourWhen;
use perim_engine::{parse_lang, parse_seed};

#[derive(clap::Parser, Default)]
pub struct Flags {
    #[arg(long, short, value_name = "COMMANDS")]
    pub exec: Vec<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "exec")]
    pub script: Option<PathBuf>,
    #[arg(long)]
    pub keep_going: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
    #[arg(long)]
    pub no_save: bool,
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    pub seed: Option<u64>,
    #[arg(long, value_name = "en|pt-BR", value_parser = parse_lang)]
    pub lang: Option<Lang>,
    #[arg(long, value_enum)]
    pub color: Option<ColourWhen>,
    #[arg(long, short)]
    pub help: bool,
    #[arg(long, short = 'V')]
    pub version: bool,
}

pub fn grammar() -> Grammar {
    Grammar::new("", Flags::command())
}

/// The arguments, sorted into the program's flags and the words of a command.
pub struct Invocation {
    flags: Vec<String>,
    pub command: Vec<String>,
    unreadable: Option<String>,
}

impl Invocation {
    pub fn new(arguments: impl Iterator<Item = OsString>) -> Self {
        let (mut flags, mut command, mut unreadable) = (Vec::new(), Vec::new(), None);
        let words = arguments.map(|argument| {
            argument.into_string().unwrap_or_else(|argument| {
                unreadable.insert(argument.to_string_lossy().into_owned()).clone()
            })
        });
        let mut words = regrouped(words.collect()).into_iter();
        let definition = std::cell::LazyCell::new(Flags::command);
        while let Some(word) = words.next() {
            let is_own = |flag: &String| own_flag(&definition, flag).is_some();
            let word = with_hyphens(&word).filter(is_own).unwrap_or(word);
            // Within a command, a word with one hyphen is a value.
            let may_be_flag =
                word == "-h" || word.starts_with(if command.is_empty() { "-" } else { "--" });
            if word == "--" {
                if !command.is_empty() {
                    command.push(word);
                }
                command.extend(&mut words);
            } else if let Some((flag, needs_value)) =
                may_be_flag.then(|| own_flag(&definition, &word)).flatten()
            {
                flags.push(flag);
                if needs_value {
                    flags.extend(words.next());
                }
            } else if word.starts_with('-') && command.is_empty() {
                flags.push(format!("--{}", word.trim_start_matches('-')));
            } else {
                command.push(word);
            }
        }
        Self { flags, command, unreadable }
    }

    pub fn flags(&self) -> Result<Flags, Refusal> {
        if let Some(word) = &self.unreadable {
            return Err(refuse!("not-utf8", word = Arg::excerpt(word)).not_understood());
        }
        if self.flags.is_empty() {
            return Ok(Flags::default());
        }
        let flags: Flags = grammar().parse(&borrowed(&self.flags))?;
        match self.command.first() {
            Some(word) if flags.script.is_some() || !flags.exec.is_empty() => {
                Err(refuse!("two-sources", word = Arg::excerpt(word)).not_understood())
            }
            _ => Ok(flags),
        }
    }

    /// Enough of flags that do not parse to report the fault in the wanted language and format.
    pub fn salvage(&self) -> Flags {
        let words: Vec<_> = self.flags.iter().flat_map(|word| word.splitn(2, '=')).collect();
        let lang = words.windows(2).find(|pair| pair[0] == "--lang");
        let lang = lang.and_then(|pair| Lang::from_tag(pair[1]));
        Flags { lang, json: words.contains(&"--json"), ..Flags::default() }
    }
}

/// The long form of `word`, if it is a flag of the program, and whether its value comes next.
fn own_flag(definition: &clap::Command, word: &str) -> Option<(String, bool)> {
    let name = word.split('=').next()?;
    let attached = &word[name.len()..];
    definition.get_arguments().find_map(|argument| {
        let long = format!("--{}", argument.get_long()?);
        let is_short = argument.get_short().is_some_and(|short| name == format!("-{short}"));
        let needs_value = argument.get_action().takes_values() && attached.is_empty();
        (is_short || name.eq_ignore_ascii_case(&long)).then(|| (long + attached, needs_value))
    })
}

/// A shell knows nothing of a word processor's quotes, and splits `“Big Joe”` in two.
fn regrouped(words: Vec<String>) -> Vec<String> {
    let (mut grouped, mut rest) = (Vec::with_capacity(words.len()), &words[..]);
    while let [first, ..] = rest {
        let opening = first.chars().next().filter(|mark| !mark.is_ascii());
        let quoted = opening.zip(opening.and_then(closing_mark)).and_then(|(opening, closing)| {
            let count = 1 + rest.iter().take(100).position(|word| word.ends_with(closing))?;
            Some((
                rest[..count].join(" ").strip_prefix(opening)?.strip_suffix(closing)?.to_owned(),
                count,
            ))
        });
        let (word, count) = quoted.unwrap_or((first.clone(), 1));
        grouped.push(word);
        rest = &rest[count..];
    }
    grouped
}
