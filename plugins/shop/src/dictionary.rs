//! Alphabetical order, as English and Portuguese dictionaries have it.

/// The sort key of a folded name: spaces, then signs, digits and letters. Two lines never differ
/// only in case or accents, so no tie is left for the tables of a full collator to break.
pub fn key(folded: &str) -> Vec<(Class, char)> {
    let mut key = Vec::with_capacity(folded.len());
    for c in folded.chars() {
        match plain_letters(c) {
            Some(letters) => key.extend(letters.chars().map(|letter| (Class::Letter, letter))),
            None => key.push((Class::of(c), c)),
        }
    }
    key
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Space,
    Sign,
    Digit,
    Letter,
}

impl Class {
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
