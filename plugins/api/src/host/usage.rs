//! clap's errors, translated in one place.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::node::CommandNode;
use crate::message::Value;
use crate::{Arg, Refusal, msg, number, refuse, suggestion};

/// A usage line, whose placeholders are shown in the reader's language.
pub fn synopsis(usage: String) -> Arg {
    Arg(Value::Synopsis(usage))
}

/// A word that is none of `known`, with the nearest as a suggestion.
pub fn unknown<T: AsRef<str>>(
    code: &'static str,
    word: &str,
    known: Vec<T>,
    node: &CommandNode,
) -> Refusal {
    let help = format!("help {}", node.name());
    let advice = suggestion(word, known, msg!("see-help", command = help.trim_end()));
    refuse!(code, word = Arg::excerpt(word), advice).not_understood()
}

pub fn misunderstood(error: &clap::Error, node: &CommandNode) -> Refusal {
    if let Some(refusal) = error.source().and_then(|source| source.downcast_ref::<Refusal>()) {
        return refusal.clone();
    }
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    };
    let typed = context(ContextKind::InvalidArg).join(" ");
    let argument = synopsis(typed.replace(['<', '>', '[', ']'], ""));
    let value = context(ContextKind::InvalidValue).concat();
    let options = context(ContextKind::ValidValue);
    let usage = synopsis(node.usage());
    match error.kind() {
        ErrorKind::InvalidValue if !options.is_empty() => {
            let all = msg!(
                "one-of",
                options = Arg::list(options.iter().cloned().map(Value::Choice).map(Arg))
            );
            let advice = suggestion(&value, options, all);
            refuse!("bad-value", value = Arg::excerpt(&value), argument, advice)
        }
        ErrorKind::ValueValidation => match number::integer(&value) {
            Err(refusal) if error.source().is_some_and(|e| e.is::<std::num::ParseIntError>()) => {
                refusal
            }
            _ => {
                let advice = msg!("usage", usage);
                refuse!("bad-value", value = Arg::excerpt(&value), argument, advice)
            }
        },
        ErrorKind::UnknownArgument => refuse!("extra-word", word = Arg::excerpt(&typed), usage),
        ErrorKind::MissingRequiredArgument | ErrorKind::InvalidValue | ErrorKind::TooFewValues => {
            return refuse!("missing-value", argument, usage).incomplete();
        }
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg).join(" ").replace(['<', '>'], "");
            let other = synopsis(other);
            refuse!("conflict", argument, other)
        }
        _ => return refuse!("usage", usage).incomplete(),
    }
    .not_understood()
}
