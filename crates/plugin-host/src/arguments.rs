//! A command's arguments: from the manifest to the grammar, and from typed words to JSON.

use std::collections::BTreeMap;

use clap::builder::{PossibleValuesParser, ValueParser};
use clap::{ArgAction, ArgMatches, ValueHint};
use perim_api::{Arg, Message, Refusal, msg, number, refuse};
use serde_json::value::RawValue;

use crate::schema::{Argument, Command, Kind, Literal};

const DECIMAL_PLACES: u32 = 18;

/// A command with its values, as the manifest spells them and with its defaults filled in.
pub struct Call<'m> {
    pub command: &'m Command,
    pub values: Vec<(&'m Argument, Vec<String>)>,
}

/// What a value must be. The bounds are in the last decimal place.
#[derive(Clone)]
pub struct ValueRule {
    name: String,
    kind: Kind,
    min: Option<i128>,
    max: Option<i128>,
}

/// It is unique among all the commands, so that Tab can ask for an argument's values by it alone.
pub fn id(command: &Command, argument: &Argument) -> String {
    format!("{}-{}", command.name.get_ref(), argument.name.get_ref())
}

pub fn subcommand(command: &Command) -> clap::Command {
    clap::Command::new(command.name.get_ref().clone()).args(command.args.iter().map(|argument| {
        let name = argument.name.get_ref();
        let declared = clap::Arg::new(id(command, argument));
        let declared = if argument.is_flag() { declared.long(name.clone()) } else { declared };
        let rule = ValueRule::of(argument);
        let parser: ValueParser = match (argument.kind, &argument.one_of) {
            (Kind::Switch, _) => return declared.action(ArgAction::SetTrue),
            (_, Some(_)) => PossibleValuesParser::new(argument.options()).into(),
            (_, None) => ValueParser::new(move |word: &str| rule.read(word)),
        };
        let hint =
            if argument.kind == Kind::File { ValueHint::FilePath } else { ValueHint::Unknown };
        let declared = declared.value_parser(parser).value_name(name.to_uppercase());
        let declared = declared.value_hint(hint).required(!argument.is_optional());
        match (argument.many, argument.is_flag()) {
            (true, false) => declared.action(ArgAction::Append).num_args(1..),
            (true, true) => declared.action(ArgAction::Append),
            (false, _) => declared,
        }
    }))
}

/// For help and menus, if it has one.
pub fn range(argument: &Argument) -> Option<Message> {
    let shown = |bound: &Literal| Arg::decimal(bound.text());
    match (argument.min.as_ref().map(shown), argument.max.as_ref().map(shown)) {
        (Some(min), Some(max)) => Some(msg!("argument-range", min, max)),
        (Some(min), None) => Some(msg!("argument-min", min)),
        (None, Some(max)) => Some(msg!("argument-max", max)),
        (None, None) => None,
    }
}

fn units(word: &str) -> Result<i128, Refusal> {
    number::decimal(word, DECIMAL_PLACES)
}

fn digits(units: i128) -> String {
    number::fixed(units, DECIMAL_PLACES).trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl ValueRule {
    pub fn of(argument: &Argument) -> Self {
        let bound = |bound: &Option<Literal>| units(&bound.as_ref()?.text()).ok();
        let name = argument.name.get_ref().to_uppercase();
        Self { name, kind: argument.kind, min: bound(&argument.min), max: bound(&argument.max) }
    }

    /// The word in its one spelling: for a number, that of JSON.
    pub fn read(&self, word: &str) -> Result<String, Refusal> {
        let plain = match self.kind {
            Kind::Integer => number::integer(word)?.to_string(),
            Kind::Decimal => digits(units(word)?),
            Kind::Text | Kind::File | Kind::Switch => return Ok(word.to_owned()),
        };
        let value = units(&plain)?;
        if self.min.is_some_and(|min| value < min) || self.max.is_some_and(|max| value > max) {
            let shown = |bound: Option<i128>, widest: i64| {
                Arg::decimal(bound.map_or_else(|| widest.to_string(), digits))
            };
            let (min, max) = (shown(self.min, i64::MIN), shown(self.max, i64::MAX));
            let value = Arg::decimal(plain);
            return Err(refuse!("out-of-range", what = &self.name, value, min, max));
        }
        let lacks_point = self.kind == Kind::Decimal && !plain.contains('.');
        Ok(if lacks_point { plain + ".0" } else { plain })
    }
}

impl<'m> Call<'m> {
    pub fn new(command: &'m Command, matches: &ArgMatches) -> Result<Self, Refusal> {
        let mut values = Vec::new();
        for argument in &command.args {
            let id = id(command, argument);
            let mut words: Vec<_> = match argument.kind {
                Kind::Switch => vec![matches.get_flag(&id).to_string()],
                _ => matches.get_many::<String>(&id).into_iter().flatten().cloned().collect(),
            };
            if words.is_empty() {
                words.extend(argument.default.as_ref().map(Literal::text));
            }
            let (rule, options) = (ValueRule::of(argument), argument.options());
            for word in &mut words {
                let exact = options.iter().find(|option| *option == word);
                let listed =
                    exact.or_else(|| options.iter().find(|it| it.eq_ignore_ascii_case(word)));
                *word = rule.read(listed.unwrap_or(word))?;
            }
            values.push((argument, words));
        }
        Ok(Self { command, values })
    }

    /// The words that name files.
    pub fn files(&mut self) -> impl Iterator<Item = &mut String> {
        let named = self.values.iter_mut().filter(|(argument, _)| argument.kind == Kind::File);
        named.flat_map(|(_, words)| words)
    }

    pub fn names_a_file(&self) -> bool {
        self.values.iter().any(|(argument, words)| argument.kind == Kind::File && !words.is_empty())
    }

    /// The `args` of a request.
    pub fn json(&self) -> BTreeMap<&'m str, Box<RawValue>> {
        let entry = |(argument, words): &(&'m Argument, Vec<String>)| {
            let written = |word: &String| match argument.kind {
                Kind::Text | Kind::File => serde_json::Value::from(word.as_str()).to_string(),
                Kind::Integer | Kind::Decimal | Kind::Switch => word.clone(),
            };
            let mut items: Vec<_> = words.iter().map(written).collect();
            let json =
                if argument.many { format!("[{}]", items.join(",")) } else { items.pop()? };
            Some((argument.name.get_ref().as_str(), RawValue::from_string(json).ok()?))
        };
        self.values.iter().filter_map(entry).collect()
    }

    /// However each was typed.
    pub fn is_same_as(&self, other: &Call) -> bool {
        self.command.name.get_ref() == other.command.name.get_ref()
            && self.values.iter().zip(&other.values).all(|(own, other)| own.1 == other.1)
    }
}
