//! A wording that the judge does not understand, and that a tutor can rule on.

use serde::{Deserialize, Serialize};

use super::language::{Role, words};

const MAX_BYTES: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    /// What the program prints, with `#` for each number and `…` for the input printed back.
    pub says: String,
    /// What it has to mean, for the program to be right.
    #[serde(flatten)]
    pub meaning: Meaning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    /// A label, in its first spelling.
    Means(String),
    /// For each value that the program prints, its position among the solution's, from 1.
    Order(Vec<usize>),
}

impl Wording {
    pub(super) fn new(says: &str, meaning: Meaning) -> Self {
        let says = says.replace(char::is_control, " ");
        Self { says: says[..says.floor_char_boundary(MAX_BYTES)].trim().to_owned(), meaning }
    }

    /// The program prints nothing of its own for this label.
    pub(crate) fn is_silence(&self) -> bool {
        self.says.is_empty()
    }

    /// The same for wordings that differ only in case, accents, signs and words of no weight.
    pub(crate) fn key(&self) -> (String, Meaning) {
        (gist(&self.says), self.meaning.clone())
    }
}

/// The words that carry its sense, folded.
pub(super) fn gist(says: &str) -> String {
    let mut gist = Vec::new();
    for (index, word) in words(says).into_iter().enumerate() {
        // Inside a sentence, "A" may be a grade, and "no" may be English.
        let is_kept = index > 0 && matches!(&says[word.at], "A" | "E" | "O") || word.text == "no";
        if is_kept || !matches!(word.role, Role::Filler | Role::Generic) {
            gist.push(word.text);
        }
    }
    gist.join(" ")
}
