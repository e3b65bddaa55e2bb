//! A manifest that has been checked, and the grammar and help that follow from it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use perim_api::host::{Catalog, Grammar, Parsed, borrowed, commands, escape_controls, split};
use perim_api::play::Key;
use perim_api::{Arg, Lang, Locale, Message, Refusal, msg, refuse};
use perim_engine::{CommandError, Result, keys};
use perim_os::{file, shown};
use perim_toml_file::{Spanned, TomlError, TomlFile, as_path};

use crate::arguments::{self, Call, ValueRule, subcommand};
use crate::colour::{self, Colour};
use crate::schema::{
    Argument, Command, FILE, Heading, Kind, MAX_NAME_CHARS, PROTOCOL, Play, Schema, is_module_name,
    is_version, is_word,
};

const MAX_MIB: u64 = 1;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_TIMEOUT_SECONDS: u16 = 3_600;
const MIN_TICK_MS: u64 = 10;
/// A save keeps the top bit for itself.
const MAX_STATE_VERSION: i64 = i32::MAX as i64;
const LOCALES: &[Locale] = &[crate::LOCALE];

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
        Self::read_as(folder, folder)
    }

    /// `origin` is the folder as its user knows it, which may be a zip or a URL.
    pub fn read_as(folder: &Path, origin: &Path) -> Result<Self> {
        let (path, label) = (folder.join(FILE), shown(&origin.join(FILE)));
        if !path.is_file() {
            return Err(CommandError::file(refuse!("no-manifest", path = label)));
        }
        let file = TomlFile::decode(&file::read_bytes(&path, MAX_MIB).map_err(CommandError::file)?);
        let bad = |line: usize, why: Message| {
            CommandError::file(refuse!("bad-manifest", path = &label, line, why))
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

    pub fn version(&self) -> Option<&str> {
        self.schema.version.as_ref().map(|it| it.get_ref().as_str())
    }

    /// Its name, and its version if it has one.
    pub fn title(&self) -> String {
        self.version().map_or(self.name.to_owned(), |version| format!("{} {version}", self.name))
    }

    pub fn state_version(&self) -> u32 {
        self.schema.state_version.as_ref().map_or(1, |it| *it.get_ref() as u32)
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

    /// Each key of `play` with its command and its label, in the order written.
    pub fn keys(&self, lang: Lang) -> impl Iterator<Item = (Key, &str, &str)> {
        let play = self.schema.play.as_ref();
        let mut bound = Vec::from_iter(play.into_iter().flat_map(|play| &play.keys));
        bound.sort_by_key(|(_, line)| line.span().start);
        bound.into_iter().filter_map(move |(name, line)| {
            let line = line.get_ref().as_str();
            let label = play?.labels.get(name).map_or(line, |it| it.get_ref().text(lang));
            Some((keys::named(name)?, line, label))
        })
    }

    /// Each example, as its commands without the module's name.
    pub fn examples(&self, lang: Lang) -> Vec<Vec<String>> {
        let written = self.schema.commands.iter().flat_map(|command| &command.example);
        let lines = |text| commands_of(text).map(|words| perim_api::join(&words[1..])).collect();
        written.map(|example| lines(example.get_ref().text(lang))).collect()
    }

    pub fn parse_command(&self, words: &[&str]) -> Result<Call<'_>, Refusal> {
        let Parsed(matches) = self.grammar.parse(words)?;
        let named =
            matches.subcommand().and_then(|(name, matches)| Some((self.command(name)?, matches)));
        let (command, matches) =
            named.ok_or(refuse!("usage", usage = self.name).not_understood())?;
        Call::new(command, matches)
    }

    pub fn takes_files(&self) -> bool {
        self.schema
            .commands
            .iter()
            .flat_map(|command| &command.args)
            .any(|it| it.kind == Kind::File)
    }

    pub fn parse_line(&self, line: &str) -> Option<Call<'_>> {
        self.parse_command(&borrowed(&split(line))).ok()
    }

    /// The manifest's texts, under the keys that help looks for.
    pub fn catalog(&self, lang: Lang) -> Catalog {
        let safe = |text: &str| text.lines().map(escape_controls).collect::<Vec<_>>().join("\n");
        let mut texts = BTreeMap::from([("help".to_owned(), safe(self.schema.summary.text(lang)))]);
        let mut examples = Vec::new();
        let own = Catalog::new(lang, LOCALES);
        for command @ Command { name, summary, args, example, .. } in &self.schema.commands {
            let key = format!("help-{name}");
            for argument in args {
                let default =
                    argument.default.as_ref().map(|it| msg!("argument-default", value = it.text()));
                let notes: Vec<_> = arguments::range(argument).into_iter().chain(default).collect();
                let help = argument.help(lang);
                let help = if notes.is_empty() {
                    safe(help)
                } else {
                    own.text(&msg!("argument-noted", help, note = Arg::list(notes)))
                };
                texts.insert(
                    format!("{key}.{}", arguments::id(command, argument).replace('_', "-")),
                    help,
                );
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
            self.parse_command(words).map_err(|refusal| {
                (span, msg!("cause-and-hint", cause = refusal.cause(), hint = refusal.hint()))
            })
        };
        let played = play.iter().flat_map(|play| play.keys.values().chain(&play.tick));
        for line in look.iter().chain(played) {
            let call = parses(&borrowed(&split(line.get_ref())), line.span())?;
            // Naming a file opens it to the program, which only its user may do.
            require(!call.names_a_file(), line, msg!("manifest-own-file"))?;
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
    let Schema { name, version, state_version, run, timeout, commands, play, .. } = schema;
    if let Some(version) = version {
        require(
            is_version(version.get_ref()),
            version,
            msg!("manifest-version", limit = MAX_NAME_CHARS),
        )?;
    }
    if let Some(version) = state_version {
        let is_sane = (1..=MAX_STATE_VERSION).contains(version.get_ref());
        require(is_sane, version, msg!("manifest-state-version", limit = MAX_STATE_VERSION))?;
    }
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
            check_values(argument)?;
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
    play.as_ref().map_or(Ok(()), check_play)
}

fn check_play(play: &Play) -> Result<(), ManifestError> {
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
    }?;
    for (name, label) in &play.labels {
        require(
            play.keys.contains_key(name),
            label,
            msg!("manifest-label", name = Arg::excerpt(name)),
        )?;
    }
    for (name, characters) in &play.colors {
        let names = Arg::list(colour::NAMES.map(|(name, ..)| name));
        let otherwise = msg!("manifest-colour", name = Arg::excerpt(name), names);
        require(Colour::named(name).is_some(), characters, otherwise)?;
    }
    Ok(())
}

fn check_values(argument: &Argument) -> Result<(), ManifestError> {
    let Argument { name, kind, one_of, default, min, max, optional, .. } = argument;
    let (rule, options) = (ValueRule::of(argument), argument.options());
    let fits = |word: &str| rule.read(word).is_ok();
    let is_number = matches!(kind, Kind::Integer | Kind::Decimal);
    require(
        min.iter().chain(max).all(|it| is_number && fits(&it.text())),
        name,
        msg!("manifest-range"),
    )?;
    require(
        *kind != Kind::File || one_of.is_none() && default.is_none(),
        name,
        msg!("manifest-file"),
    )?;
    let is_listed_well = !options.is_empty() && options.iter().all(|it| fits(it));
    require(one_of.is_none() || is_listed_well, name, msg!("manifest-one-of"))?;
    let Some(default) = default.as_ref().map(|it| it.text()) else { return Ok(()) };
    let is_taken = fits(&default) && (one_of.is_none() || options.contains(&default));
    require(
        is_taken && *kind != Kind::Switch && *optional != Some(false),
        name,
        msg!("manifest-default"),
    )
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
