//! The program's own flags, which may stand before or after a command.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::CommandFactory;
use perim_api::host::{Grammar, borrowed};
use perim_api::{Arg, Lang, Refusal, msg, refuse};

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
    #[arg(long, value_enum, default_value_t)]
    pub color: ColourWhen,
    #[arg(long, short)]
    pub help: bool,
    #[arg(long, short = 'V')]
    pub version: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub enum ColourWhen {
    #[default]
    Auto,
    Always,
    Never,
}

fn parse_seed(text: &str) -> Result<u64, Refusal> {
    let refusal = || refuse!("bad-seed", value = Arg::excerpt(text), max = u64::MAX);
    text.parse().map_err(|_| refusal().not_understood())
}

pub fn parse_lang(tag: &str) -> Result<Lang, Refusal> {
    let advice = msg!("one-of", options = Arg::list(Lang::ALL.iter().map(|lang| lang.tag())));
    Lang::from_tag(tag)
        .ok_or_else(|| refuse!("unknown-lang", word = Arg::excerpt(tag), advice).not_understood())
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
        let mut words = arguments.map(|argument| {
            argument.into_string().unwrap_or_else(|argument| {
                unreadable.insert(argument.to_string_lossy().into_owned()).clone()
            })
        });
        let definition = std::cell::LazyCell::new(Flags::command);
        while let Some(word) = words.next() {
            // Within a command, a word with one hyphen is a value.
            let may_be_flag =
                word == "-h" || word.starts_with(if command.is_empty() { "-" } else { "--" });
            if word == "--" {
                command.extend((!command.is_empty()).then_some(word));
                command.extend(&mut words);
            } else if let Some((flag, needs_value)) =
                may_be_flag.then(|| own_flag(&definition, &word)).flatten()
            {
                flags.push(flag);
                flags.extend(needs_value.then(|| words.next()).flatten());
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
