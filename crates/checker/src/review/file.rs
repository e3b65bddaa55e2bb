//! Reads the review file, which a tutor may edit, and adds to it. Each fault in it names its line.

use std::path::Path;

use perim_api::{Arg, Refusal, msg};
use perim_toml_file::{Spanned, TomlFile};
use serde::Deserialize;

use crate::exercise::{AnswerKey, bad_exercise};
use crate::reading::{Meaning, Wording};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(default)]
    wording: Vec<EntryKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryKeys {
    says: Spanned<String>,
    means: Option<Spanned<String>>,
    order: Option<Spanned<Vec<usize>>>,
    right: bool,
}

pub struct Entry {
    pub wording: Wording,
    pub is_right: bool,
    pub line: usize,
}

pub fn parse(path: &Path, bytes: &[u8], key: &AnswerKey) -> Result<Vec<Entry>, Refusal> {
    let file = TomlFile::decode(bytes);
    let keys: Keys = file.parse().map_err(|error| bad_exercise(path, error.line, error.cause))?;
    let entry = |EntryKeys { says, means, order, right }| {
        let line = file.line_at(says.span().start);
        let meaning = match (means, order) {
            (Some(means), None) => {
                key.label(means.get_ref()).map(Meaning::Means).ok_or_else(|| {
                    let cause = msg!("review-unknown-label", label = Arg::excerpt(means.get_ref()));
                    bad_exercise(path, file.line_at(means.span().start), cause)
                })
            }
            (None, Some(order)) if key.is_order(order.get_ref()) => {
                Ok(Meaning::Order(order.into_inner()))
            }
            (None, Some(order)) => {
                Err(bad_exercise(path, file.line_at(order.span().start), msg!("review-bad-order")))
            }
            _ => Err(bad_exercise(path, line, msg!("review-means-or-order"))),
        };
        Ok(Entry {
            wording: Wording { says: says.into_inner(), meaning: meaning? },
            is_right: right,
            line,
        })
    };
    keys.wording.into_iter().map(entry).collect()
}

pub fn entry(wording: &Wording, is_right: bool) -> String {
    // A string of JSON is one of TOML too.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let meaning = match &wording.meaning {
        Meaning::Means(label) => format!("means = {}", quoted(label)),
        Meaning::Order(order) => format!("order = {order:?}"),
    };
    format!("[[wording]]\nsays = {}\n{meaning}\nright = {is_right}\n", quoted(&wording.says))
}

/// The file's text with one more entry. `comment` heads a new file.
pub fn appended(bytes: &[u8], entry: &str, comment: &str) -> String {
    let mut text = TomlFile::decode(bytes).text().to_owned();
    if text.is_empty() {
        text.extend(comment.lines().flat_map(|line| ["# ", line, "\n"]));
    }
    format!("{}\n\n{entry}", text.trim_end())
}
