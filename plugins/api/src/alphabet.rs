//! Alphabetical order, as English and Portuguese dictionaries have it.
//!
//! A full collator would decode its tables in every run that sorts, only to break ties of case and
//! accent, which names here do not have.

use crate::fold;

/// The sort key of a name, ignoring case and accents: spaces, then signs, digits and letters.
pub fn alphabetical(name: &str) -> impl Ord + use<> {
    let mut key = Vec::with_capacity(name.len());
    for c in fold(name).chars() {
        match plain_letters(c) {
            Some(letters) => key.extend(letters.chars().map(|letter| (Glyph::Letter, letter))),
            None => key.push((Glyph::of(c), c)),
        }
    }
    key
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Glyph {
    Space,
    Sign,
    Digit,
    Letter,
}

impl Glyph {
    fn of(c: char) -> Self {
        match c {
            _ if c.is_alphabetic() => Self::Letter,
            _ if c.is_numeric() => Self::Digit,
            _ if c.is_whitespace() => Self::Space,
            _ => Self::Sign,
        }
    }
}

/// Latin letters that folding leaves alone, because Unicode has no accent to take off them.
fn plain_letters(letter: char) -> Option<&'static str> {
    Some(match letter {
        'ª' => "a",
        'æ' => "ae",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ı' => "i",
        'ł' => "l",
        'º' | 'ø' => "o",
        'œ' => "oe",
        'ß' => "ss",
        _ => return None,
    })
}

#[test]
fn names_sort_as_in_a_dictionary() {
    let sorted = ["~", "9", "a b", "Ab", "Æsir", "Água", "ok", "Øl", "om", "Zebra"];
    let mut names = sorted;
    names.reverse();
    names.sort_by_key(|name| alphabetical(name));
    assert_eq!(names, sorted);
}
