//! The names of keys, in the config and in a plug-in's manifest.

use perim_api::grid::Direction;
use perim_api::play::Key;

pub const NAMES: [(&str, Key); 8] = [
    ("up", Key::Arrow(Direction::Up)),
    ("down", Key::Arrow(Direction::Down)),
    ("left", Key::Arrow(Direction::Left)),
    ("right", Key::Arrow(Direction::Right)),
    ("enter", Key::Enter),
    ("escape", Key::Escape),
    ("tab", Key::Tab),
    ("space", Key::Char(' ')),
];

/// One of [`NAMES`], or a single character.
pub fn named(name: &str) -> Option<Key> {
    let listed = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let character = || name.parse::<char>().ok().filter(|c| !c.is_control());
    listed.map(|(_, key)| *key).or_else(|| Some(Key::Char(character()?.to_ascii_lowercase())))
}

pub fn name(key: Key) -> String {
    match (NAMES.iter().find(|(_, known)| *known == key), key) {
        (Some((name, _)), _) => (*name).to_owned(),
        (None, Key::Char(character)) => character.into(),
        (None, _) => String::new(),
    }
}
