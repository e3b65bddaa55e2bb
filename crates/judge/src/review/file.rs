//! Reads the review file, which a tutor may edit, and adds to it. Each fault in it names its line.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use perim_api::{Arg, msg};
use perim_toml_file::{Spanned, TomlFile};
use serde::Deserialize;

use crate::exercise::{AnswerKey, bad_exercise, read_bounded};
use crate::reading::{Meaning, Wording};
use crate::stop::{Result, Stop};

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

pub fn fault(path: &Path, line: usize, cause: impl Into<Arg>) -> Stop {
    bad_exercise(path, line, cause).into()
}

/// A file that is not there has no entries.
pub fn read(path: &Path, key: &AnswerKey) -> Result<Vec<Entry>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let file = TomlFile::decode(&read_bounded(path)?);
    let keys: Keys = file.parse().map_err(|error| fault(path, error.line, error.cause))?;
    let entry = |EntryKeys { says, means, order, right }| {
        let line = file.line_at(says.span().start);
        let meaning = match (means, order) {
            (Some(means), None) => {
                key.label(means.get_ref()).map(Meaning::Means).ok_or_else(|| {
                    let cause = msg!("review-unknown-label", label = Arg::excerpt(means.get_ref()));
                    fault(path, file.line_at(means.span().start), cause)
                })
            }
            (None, Some(order)) if key.is_order(order.get_ref()) => {
                Ok(Meaning::Order(order.into_inner()))
            }
            (None, Some(order)) => {
                Err(fault(path, file.line_at(order.span().start), msg!("review-bad-order")))
            }
            _ => Err(fault(path, line, msg!("review-means-or-order"))),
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
    let quoted = |text: &str| toml_edit::Value::from(text).to_string();
    let meaning = match &wording.meaning {
        Meaning::Means(label) => format!("means = {}", quoted(label)),
        Meaning::Order(order) => format!("order = {order:?}"),
    };
    format!("[[wording]]\nsays = {}\n{meaning}\nright = {is_right}\n", quoted(&wording.says))
}

pub fn append(path: &Path, wording: &Wording, is_right: bool, comment: &str) -> Result<()> {
    let write = || {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let (text, encoding, _) = encoding_rs::UTF_8.decode(&bytes);
        let mut added = String::new();
        if text.is_empty() {
            added.extend(comment.lines().flat_map(|line| ["# ", line, "\n"]));
        } else if !text.ends_with('\n') {
            added.push('\n');
        }
        added += &format!("\n{}", entry(wording, is_right));
        if text.contains("\r\n") {
            added = added.replace('\n', "\r\n");
        }
        if encoding == encoding_rs::UTF_8 {
            File::options().create(true).append(true).open(path)?.write_all(added.as_bytes())
        } else {
            fs::write(path, format!("{text}{added}"))
        }
    };
    write().map_err(|error| Stop::io("review-not-written", path, &error))
}
