//! A manifest that has been checked, and the grammar and help that follow from it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use clap::ArgAction;
use clap::builder::{PossibleValuesParser, ValueParser};
use perim_api::host::{Catalog, Grammar, Parsed, borrowed, commands, escape_controls, split};
use perim_api::play::Key;
use perim_api::{Arg, Lang, Message, Refusal, msg, number, refuse};
use perim_engine::{CommandError, Result, keys};
use perim_os::{file, shown};
use perim_toml_file::{Spanned, TomlError, TomlFile, as_path};
use serde_json::value::RawValue;

use crate::schema::{
    Argument, Command, FILE, Heading, Kind, MAX_NAME_CHARS, PROTOCOL, Schema, is_module_name,
    is_word,
};

const MAX_MIB: u64 = 1;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_TIMEOUT_SECONDS: u16 = 3_600;
const MIN_TICK_MS: u64 = 10;
const DECIMAL_PLACES: u32 = 18;

pub struct Manifest {
    pub name: &'static str,
    pub schema: Schema,
    pub grammar: Grammar,
}

/// Where in the file, and what.
type ManifestError = (Range<usize>, Message);

fn require<T>(holds: bool, at: &Spanned<T>, otherwise: Message) -> Result<(), ManifestError> {
    if holds { Ok(()) } else { Err((at.span(), otherwise)) }
}

/// The commands of an example, each with the module's name.
fn commands_of(example: &str) -> impl Iterator<Item = Vec<Cow<'_, str>>> {
    example.lines().flat_map(commands).map(|command| command.words)
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        if !path.is_file() {
            return Err(CommandError::file(refuse!("no-manifest", path = shown(&path))));
        }
        let file = TomlFile::decode(&file::read_bytes(&path, MAX_MIB).map_err(CommandError::file)?);
        let bad = |line: usize, why: Message| {
            CommandError::file(refuse!("bad-manifest", path = shown(&path), line, why))
        };
        let misread = |error: TomlError| bad(error.line, msg!("full-stop", clause = error.cause));
        if let Heading { protocol: Some(protocol) } = file.parse().map_err(misread)?
            && *protocol.get_ref() != PROTOCOL
        {
            let line = file.line_at(protocol.span().start);
            return Err(bad(line, msg!("manifest-protocol", known = PROTOCOL)));
        }
        let mut schema: Schema = file.parse().map_err(misread)?;
        // A word with a `\` is a path only if the plug-in has such a file.
        for word in schema.run.get_mut() {
            let meant = as_path(word);
            if meant != *word && folder.join(&meant).is_file() {
                *word = meant;
            }
        }
        Self::check(schema).map_err(|(span, why)| bad(file.line_at(span.start), why))
    }

    fn check(schema: Schema) -> Result<Self, ManifestError> {
        check_declarations(&schema)?;
        // A module's name is `'static` throughout, and a manifest is read again only when it changes.
        let name = schema.name.get_ref().clone().leak();
        let tree = clap::Command::new(&*name).subcommand_required(true);
        let grammar = Grammar::new(name, tree.subcommands(schema.commands.iter().map(subcommand)));
        let manifest = Self { name, schema, grammar };
        manifest.check_command_lines()?;
        Ok(manifest)
    }

    pub fn timeout(&self) -> Duration {
        self.schema
            .timeout
            .as_ref()
            .map_or(DEFAULT_TIMEOUT, |it| Duration::from_secs_f64(*it.get_ref()))
    }

    pub fn command(&self, name: &str) -> Option<&Command> {
        self.schema
            .commands
            .iter()
            .find(|command| command.name.get_ref().eq_ignore_ascii_case(name))
    }

    /// The command of each key in `play`, in the order written.
    pub fn keys(&self) -> impl Iterator<Item = (Key, &str)> {
        let mut bound = Vec::from_iter(self.schema.play.iter().flat_map(|play| &play.keys));
        bound.sort_by_key(|(_, line)| line.span().start);
        bound
            .into_iter()
            .filter_map(|(name, line)| Some((keys::named(name)?, line.get_ref().as_str())))
    }

    /// Each example, as its commands without the module's name.
    pub fn examples(&self) -> Vec<Vec<String>> {
        let written = self.schema.commands.iter().flat_map(|command| &command.example);
        let lines = |text| commands_of(text).map(|words| perim_api::join(&words[1..])).collect();
        written.map(|example| lines(example.get_ref().text(Lang::En))).collect()
    }

    /// The command's name and its typed arguments, as the program gets them.
    pub fn parse_command(
        &self,
        words: &[&str],
    ) -> Result<(&str, BTreeMap<&str, Box<RawValue>>), Refusal> {
        let Parsed(matches) = self.grammar.parse(words)?;
        let named =
            matches.subcommand().and_then(|(name, matches)| Some((self.command(name)?, matches)));
        let (command, matches) =
            named.ok_or(refuse!("usage", usage = self.name).not_understood())?;
        let mut arguments = BTreeMap::new();
        for argument in &command.args {
            let name = argument.name.get_ref().as_str();
            let json = if argument.kind == Kind::Switch {
                Some(matches.get_flag(name).to_string())
            } else {
                let words = matches.get_many::<String>(name).into_iter().flatten();
                let mut values =
                    words.map(|word| json_of(argument, word)).collect::<Result<Vec<_>, _>>()?;
                if argument.many { Some(format!("[{}]", values.join(","))) } else { values.pop() }
            };
            arguments.extend(json.and_then(|json| Some((name, RawValue::from_string(json).ok()?))));
        }
        Ok((command.name.get_ref(), arguments))
    }

    /// The manifest's texts, under the keys that help looks for.
    pub fn catalog(&self, lang: Lang) -> Catalog {
        let safe = |text: &str| text.lines().map(escape_controls).collect::<Vec<_>>().join("\n");
        let mut texts = BTreeMap::from([("help".to_owned(), safe(self.schema.summary.text(lang)))]);
        let mut examples = Vec::new();
        for Command { name, summary, args, example, .. } in &self.schema.commands {
            let key = format!("help-{name}");
            for Argument { name, help, .. } in args {
                let help = help.as_ref().map_or(name.get_ref().as_str(), |help| help.text(lang));
                texts.insert(format!("{key}.{}", name.get_ref().replace('_', "-")), safe(help));
            }
            if let Some(example) = example {
                examples.push(safe(example.get_ref().text(lang)));
                texts.extend(examples.last().map(|text| (format!("{key}.example"), text.clone())));
            }
            texts.insert(
                key,
                safe(summary.as_ref().map_or(name.get_ref(), |summary| summary.text(lang))),
            );
        }
        texts.insert("help.example".to_owned(), examples.join("\n"));
        Catalog::of_literals(lang, texts)
    }

    /// Whatever the manifest gives as a command must be one.
    fn check_command_lines(&self) -> Result<(), ManifestError> {
        let Schema { look, play, commands, .. } = &self.schema;
        let parses = |words: &[&str], span: Range<usize>| {
            self.parse_command(words).map(drop).map_err(|refusal| {
                (span, msg!("cause-and-hint", cause = refusal.cause(), hint = refusal.hint()))
            })
        };
        let played = play.iter().flat_map(|play| play.keys.values().chain(&play.tick));
        for line in look.iter().chain(played) {
            parses(&borrowed(&split(line.get_ref())), line.span())?;
        }
        for example in commands.iter().flat_map(|command| &command.example) {
            for words in
                Lang::ALL.iter().flat_map(|&lang| commands_of(example.get_ref().text(lang)))
            {
                require(
                    words[0] == self.name,
                    example,
                    msg!("manifest-example", module = self.name),
                )?;
                parses(&borrowed(&words[1..]), example.span())?;
            }
        }
        Ok(())
    }
}

/// All that clap would otherwise find wrong by panicking, and the rest that needs no grammar.
fn check_declarations(schema: &Schema) -> Result<(), ManifestError> {
    let Schema { name, run, timeout, commands, play, .. } = schema;
    require(
        is_module_name(name.get_ref()),
        name,
        msg!("manifest-module-name", limit = MAX_NAME_CHARS),
    )?;
    require(run.get_ref().first().is_some_and(|it| !it.is_empty()), run, msg!("manifest-run"))?;
    require(!commands.is_empty(), name, msg!("manifest-no-commands"))?;
    if let Some(timeout) = timeout {
        let is_sane = (0.001..=MAX_TIMEOUT_SECONDS.into()).contains(timeout.get_ref());
        require(is_sane, timeout, msg!("manifest-timeout", limit = MAX_TIMEOUT_SECONDS))?;
    }
    check_names(commands.iter().map(|command| &command.name))?;
    for Command { args, .. } in commands {
        check_names(args.iter().map(|argument| &argument.name))?;
        for argument @ Argument { name, kind, one_of, many, .. } in args {
            require(
                *kind != Kind::Switch || !many && one_of.is_none(),
                name,
                msg!("manifest-switch"),
            )?;
            require(
                !argument.is_flag() || name.get_ref().starts_with(char::is_alphabetic),
                name,
                bad_word(name),
            )?;
            let options = argument.options();
            let fit = !options.is_empty() && options.iter().all(|it| json_of(argument, it).is_ok());
            require(one_of.is_none() || fit, name, msg!("manifest-one-of"))?;
        }
        let positionals: Vec<_> = args.iter().filter(|argument| !argument.is_flag()).collect();
        for [before, next] in positionals.array_windows() {
            require(!before.many, &before.name, msg!("manifest-many"))?;
            require(
                !before.is_optional() || next.is_optional(),
                &next.name,
                msg!("manifest-optional"),
            )?;
        }
    }
    let Some(play) = play else { return Ok(()) };
    for (name, line) in &play.keys {
        let is_free =
            keys::named(name).is_some_and(|key| !matches!(key, Key::Char('q' | 'u' | '?')));
        let names = Arg::list(keys::NAMES.map(|(name, _)| name));
        require(is_free, line, msg!("manifest-key", name = Arg::excerpt(name), names))?;
    }
    let ticking = msg!("manifest-tick", least = MIN_TICK_MS);
    match (&play.every_ms, &play.tick) {
        (Some(every), tick) => {
            require(tick.is_some() && *every.get_ref() >= MIN_TICK_MS, every, ticking)
        }
        (None, Some(tick)) => require(false, tick, ticking),
        (None, None) => Ok(()),
    }
}

fn bad_word(name: &Spanned<String>) -> Message {
    msg!("manifest-word", name = Arg::excerpt(name.get_ref()), limit = MAX_NAME_CHARS)
}

fn check_names<'a>(names: impl Iterator<Item = &'a Spanned<String>>) -> Result<(), ManifestError> {
    let mut seen = std::collections::BTreeSet::from(["help".to_owned()]);
    for name in names {
        require(is_word(name.get_ref()), name, bad_word(name))?;
        let is_new = seen.insert(name.get_ref().to_lowercase());
        require(is_new, name, msg!("manifest-twice", name = name.get_ref()))?;
    }
    Ok(())
}

fn subcommand(command: &Command) -> clap::Command {
    clap::Command::new(command.name.get_ref().clone()).args(command.args.iter().map(|argument| {
        let name = argument.name.get_ref();
        let declared = clap::Arg::new(name.clone());
        let declared = if argument.is_flag() { declared.long(name.clone()) } else { declared };
        let kind = argument.kind;
        let parser: ValueParser = match (kind, &argument.one_of) {
            (Kind::Switch, _) => return declared.action(ArgAction::SetTrue),
            (_, Some(_)) => PossibleValuesParser::new(argument.options()).into(),
            (_, None) => {
                ValueParser::new(move |word: &str| typed_json(kind, word).map(|_| word.to_owned()))
            }
        };
        let declared = declared.value_parser(parser).value_name(name.to_uppercase());
        let declared = declared.required(!argument.is_optional());
        match (argument.many, argument.is_flag()) {
            (true, false) => declared.action(ArgAction::Append).num_args(1..),
            (true, true) => declared.action(ArgAction::Append),
            (false, _) => declared,
        }
    }))
}

/// One of a fixed set is passed on as the manifest spells it, however it was typed.
fn json_of(argument: &Argument, word: &str) -> Result<String, Refusal> {
    let options = argument.options();
    let exact = options.iter().find(|option| *option == word);
    let listed = exact.or_else(|| options.iter().find(|option| option.eq_ignore_ascii_case(word)));
    typed_json(argument.kind, listed.map_or(word, |option| option))
}

fn typed_json(kind: Kind, word: &str) -> Result<String, Refusal> {
    Ok(match kind {
        Kind::Integer => number::integer(word)?.to_string(),
        Kind::Decimal => {
            let digits = number::fixed(number::decimal(word, DECIMAL_PLACES)?, DECIMAL_PLACES);
            let digits = digits.trim_end_matches('0');
            format!("{digits}{}", if digits.ends_with('.') { "0" } else { "" })
        }
        Kind::Text | Kind::Switch => serde_json::Value::from(word).to_string(),
    })
}
