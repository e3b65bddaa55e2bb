//! Names that people choose, and finding them again.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::controls::is_control;
use crate::{Arg, Message, Refusal, msg, refuse};

/// Text of 1 to 200 characters that is safe to print and to put back on a command line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 200;

    /// A name from the module's own tables or defaults, which needs no checking.
    pub fn fixed(name: &'static str) -> Self {
        Self(name.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether `typed` is this name, ignoring case and accents.
    pub fn matches(&self, typed: &str) -> bool {
        fold(&self.0) == fold(typed)
    }
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        let name = text.trim();
        if name.is_empty() {
            Err(refuse!("name-empty"))
        } else if name.len() > Self::MAX_CHARS && name.chars().nth(Self::MAX_CHARS).is_some() {
            Err(refuse!("name-too-long", limit = Self::MAX_CHARS))
        } else if name.contains(is_control) {
            Err(refuse!("name-control", name = Arg::excerpt(name)))
        } else if name.starts_with("--") {
            Err(refuse!("name-like-flag", name = Arg::excerpt(name)))
        } else if name.len() == text.len() {
            Ok(Self(text))
        } else {
            Ok(Self(name.to_owned()))
        }
    }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        text.to_owned().try_into()
    }
}

impl From<&Name> for Arg {
    fn from(name: &Name) -> Self {
        name.as_str().into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The form in which names are compared: lower case, without accents or outer spaces.
pub fn fold(text: &str) -> String {
    let text = text.trim();
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Text pasted from a page often has a no-break space where it shows a plain one.
    let letters = text.nfd().map(|c| if c == '\u{a0}' { ' ' } else { c });
    letters.filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// The candidate that `typed` is most likely a slip for, if any is near enough.
pub fn closest<T: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let candidates: Vec<T> = candidates.into_iter().collect();
    let names: Vec<&str> = candidates.iter().map(T::as_ref).collect();
    let index = closest_index(typed, &names)?;
    candidates.into_iter().nth(index)
}

fn closest_index(typed: &str, candidates: &[&str]) -> Option<usize> {
    if typed.len() > 4 * Name::MAX_CHARS {
        return None;
    }
    let typed = fold(typed);
    let allowed = typed.chars().count().div_ceil(3).min(3);
    let edits = |candidate: &&str| {
        let candidate = fold(candidate);
        let distance = strsim::osa_distance(&typed, &candidate);
        if typed.len() >= 3 && candidate.starts_with(&typed) { distance.min(1) } else { distance }
    };
    let (edits, index) = candidates.iter().map(edits).zip(0..).min()?;
    (edits <= allowed).then_some(index)
}

/// "Did you mean" the [`closest`] candidate, or else `otherwise`.
pub fn suggestion<T: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
    otherwise: Message,
) -> Message {
    closest(typed, candidates).map_or(otherwise, |near| msg!("did-you-mean", word = near.as_ref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_across_case_and_accents() {
        let name: Name = " Zoë ".parse().unwrap();
        assert_eq!(name.as_str(), "Zoë");
        assert!(name.matches("ZOE") && name.matches("zoe\u{308}") && !name.matches("Zo"));
        assert!(Name::fixed("Big\u{a0}Joe").matches("big joe"));
    }

    #[test]
    fn limits_count_characters() {
        let code = |text: &str| text.parse::<Name>().map(drop).map_err(|refusal| refusal.code());
        assert_eq!(code(&"é".repeat(200)), Ok(()));
        assert_eq!(code(&"e".repeat(201)), Err("name-too-long"));
        assert_eq!(code("a\x1bb"), Err("name-control"));
        assert_eq!(code("a\u{202e}b"), Err("name-control"));
        assert_eq!(code(" "), Err("name-empty"));
    }

    #[test]
    fn only_near_misses_are_suggested() {
        assert_eq!(closest("psh", ["pop", "push", "peek"]), Some("push"));
        assert_eq!(closest("zebra", ["pop", "push", "peek"]), None);
    }
}
