//! How a program likes to be spoken to, where the exercise leaves that open.

use perim_api::{Arg, Refusal, refuse};

use super::runner::Keys;
use super::suite::TestSuite;
use crate::exercise::{QuitLine, TestCase};
use crate::reading::Numerals;

const MAX_MENU_KEYS: usize = 6;

type Menu = &'static [(&'static str, &'static str)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputStyle {
    pub menu: Menu,
    /// The program's key for each option of the menu. The last quits.
    pub keys: Vec<String>,
    /// No key is known to end it, so it is not held to one.
    pub has_no_exit: bool,
    pub is_word_per_line: bool,
}

impl InputStyle {
    /// As the cases are written, but for the keys that were given.
    pub fn usual(menu: Menu, given: &[(String, String)]) -> Result<Self, Refusal> {
        let mut keys: Vec<_> = menu.iter().map(|(_, key)| (*key).to_owned()).collect();
        for (name, key) in given {
            let options = Arg::list(menu.iter().map(|(name, _)| *name));
            let unknown = match menu {
                [] => refuse!("no-menu"),
                _ => refuse!("bad-menu-option", name = Arg::excerpt(name), options),
            };
            let at = menu.iter().position(|(known, _)| known.eq_ignore_ascii_case(name));
            keys[at.ok_or(unknown.not_understood())?].clone_from(key);
        }
        Ok(Self { menu, keys, has_no_exit: false, is_word_per_line: false })
    }

    pub fn keys(&self, case: &TestCase, suite: &TestSuite) -> Keys {
        let mut lines = Vec::new();
        let count = case.input.lines().count() - usize::from(self.has_no_exit);
        for (index, line) in case.input.lines().take(count).enumerate() {
            let first = line.split(' ').next().unwrap_or_default();
            let line = match self.menu.iter().position(|(_, key)| *key == first) {
                Some(option) => self.keys[option].clone() + &line[first.len()..],
                None => line.to_owned(),
            };
            if self.is_word_per_line && suite.may_split(&line) && !line.trim().is_empty() {
                lines.extend(line.split_whitespace().map(|word| (index, word.to_owned())));
            } else {
                lines.push((index, line));
            }
        }
        Keys { lines, quit_line: if self.has_no_exit { QuitLine::None } else { case.quit_line } }
    }

    /// Every way to give these keys to the options, but for the one that quits.
    pub fn with_each_order(&self, offered: &[String]) -> Vec<Self> {
        let Some((quit, options)) = self.keys.split_last() else { return Vec::new() };
        let mut orders: Vec<Vec<String>> = vec![Vec::new()];
        for _ in options {
            let longer = |order: &Vec<String>| {
                let free = offered
                    .iter()
                    .filter(|key| !order.contains(key) && (self.has_no_exit || *key != quit));
                free.map(|key| [&order[..], std::slice::from_ref(key)].concat()).collect::<Vec<_>>()
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        let style = |order| Self { keys: [order, vec![quit.clone()]].concat(), ..self.clone() };
        orders.into_iter().map(style).collect()
    }
}

/// The keys that a menu seems to offer: small numbers, and letters that are set off like `a)`.
pub fn offered_keys(menu: &str) -> Vec<String> {
    let mut keys: Vec<String> = Vec::new();
    for line in menu.lines().take(100) {
        let numbers = Numerals::plain().find(line).into_iter().map(|said| said.text);
        let is_set_off = |&(at, _): &(usize, &str)| {
            let (before, after) = (&line[..at], &line[at + 1..]);
            !before.ends_with(char::is_alphanumeric)
                && (after.starts_with([')', ']'])
                    || after.trim_start().starts_with(['-', ':', '=']))
        };
        let letters = line.match_indices(|c: char| c.is_ascii_alphabetic()).filter(is_set_off);
        for key in numbers.filter(|n| n.len() <= 2).chain(letters.map(|(_, key)| key.to_owned())) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
    }
    keys.truncate(MAX_MENU_KEYS);
    keys
}
