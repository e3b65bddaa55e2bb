//! A value from a fixed set, however its name is typed.

use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::ValueEnum;
use clap::builder::{EnumValueParser, PossibleValue, TypedValueParser};

use crate::fold;

/// The value with this name or alias, ignoring case, accents, spaces and hyphens between words.
pub fn named<T: ValueEnum>(typed: &str) -> Option<T> {
    let bare =
        |name: &str| name.starts_with(char::is_alphabetic).then(|| name.replace([' ', '-'], ""));
    let wanted = bare(&fold(typed))?;
    let answers = |value: PossibleValue| {
        value.get_name_and_aliases().any(|name| bare(&fold(name)).as_ref() == Some(&wanted))
    };
    T::value_variants().iter().find(|value| value.to_possible_value().is_some_and(answers)).cloned()
}

/// [`named`] as a clap value parser, with the same options and errors as clap's own.
pub fn spelling<T: ValueEnum + Send + Sync + 'static>() -> impl TypedValueParser<Value = T> {
    Spelling(PhantomData)
}

#[derive(Clone)]
struct Spelling<T>(PhantomData<T>);

impl<T: ValueEnum + Send + Sync + 'static> TypedValueParser for Spelling<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<T, clap::Error> {
        let strictly = || EnumValueParser::new().parse_ref(command, argument, word);
        word.to_str().and_then(named).map_or_else(strictly, Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::value_variants().iter().filter_map(T::to_possible_value)))
    }
}
