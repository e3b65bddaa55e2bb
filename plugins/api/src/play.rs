//! Full-screen play: keys become ordinary commands, and the state is drawn in panels.
//!
//! The host stacks the [`Place::Main`] panels on the left, as wide as their text, and the
//! [`Place::Side`] panels in the width that remains, where long lines wrap. A border takes two
//! rows and four columns. Below come the log of replies and a line of keys. A reply too long for
//! the log, such as a story, is shown as a page first.

use std::time::Duration;

use crate::grid::Direction;
use crate::locale::Catalog;
use crate::view::{Medium, Text};
use crate::{Message, View};

/// How a game stands: the `status` of a JSON reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A game as a bot sees it: the reply to `observe`.
#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    /// `None` until a game has begun.
    pub status: Option<Status>,
    /// More is better.
    pub score: serde_json::Number,
    /// What a player can see, and nothing hidden.
    pub state: serde_json::Value,
    /// While playing, every legal move, each of which changes the game: no query, restart or
    /// autopilot. Otherwise the ways to begin, the first of which leads towards playing.
    pub actions: Vec<String>,
}

impl Observation {
    pub fn new(
        status: Option<Status>,
        score: i64,
        state: impl serde::Serialize,
        actions: impl IntoIterator<Item = String>,
    ) -> Self {
        let state = serde_json::to_value(state).unwrap_or_default();
        Self { status, score: score.into(), state, actions: actions.into_iter().collect() }
    }
}

/// A key press. The host keeps `q` (leave), `?` (keys) and `u` (undo) for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Char(char),
    Arrow(Direction),
    Enter,
    Escape,
    Tab,
}

impl Key {
    /// An arrow, or one of `w a s d`.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) => Some(direction),
            Self::Char(key) => Direction::from_key(key),
            _ => None,
        }
    }

    pub fn digit(self) -> Option<usize> {
        let Self::Char(key) = self else { return None };
        key.to_digit(10).map(|digit| digit as usize)
    }

    /// The option that a digit stands for, counting from 1.
    pub fn pick<T>(self, options: impl IntoIterator<Item = T>) -> Option<T> {
        options.into_iter().nth(self.digit()?.checked_sub(1)?)
    }
}

/// Asks for a second press of a key that cannot be taken lightly. Any other key withdraws it.
#[derive(Clone, Copy, Default)]
pub struct Confirmation {
    is_pending: bool,
}

impl Confirmation {
    /// Call it for every key. Returns whether this is the second press in a row that `asks`.
    pub fn press(&mut self, asks: bool) -> bool {
        let is_confirmed = asks && self.is_pending;
        self.is_pending = asks && !is_confirmed;
        is_confirmed
    }

    /// Whether the screen should say "press again".
    pub fn is_pending(self) -> bool {
        self.is_pending
    }
}

/// The numbered list of a game's modes, which stands in front of the game while it is open.
#[derive(Default)]
pub struct ModePicker {
    pub is_open: bool,
}

impl ModePicker {
    /// The mode that a digit picks, or the first for Enter. A pick closes the list.
    pub fn pick<T>(&mut self, key: Key, modes: impl IntoIterator<Item = T>) -> Option<T> {
        let key = if key == Key::Enter { Key::Char('1') } else { key };
        let mode = key.pick(modes)?;
        self.is_open = false;
        Some(mode)
    }
}

/// The keys and panels of one run of `play`. It holds what is not game state, such as a cursor or
/// a pause. The state can change under it at any time, by `undo` or by another process.
pub trait Game<State> {
    /// A command to run on entering, such as `new` when no game is under way.
    fn open(&mut self, _state: &State) -> Option<String> {
        None
    }

    /// The command that a key stands for, if any.
    fn press(&mut self, state: &State, key: Key) -> Option<String>;

    /// The time between ticks, while the game runs by itself.
    fn pace(&self, _state: &State) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _state: &State) -> Option<String> {
        None
    }

    fn draw(&self, state: &State, screen: &mut Screen);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Main,
    Side,
}

/// One frame being drawn.
pub struct Screen<'a> {
    catalog: &'a Catalog,
    window: (usize, usize),
    frame: Frame,
}

#[derive(Debug, Default)]
pub struct Frame {
    pub panels: Vec<(Place, String, Text)>,
    pub keys: Vec<(String, String)>,
}

impl<'a> Screen<'a> {
    /// The rows under the panels: the smallest log, and two lines of keys.
    const RESERVED_ROWS: usize = 6;

    pub fn new(catalog: &'a Catalog, columns: usize, rows: usize) -> Self {
        Self { catalog, window: (columns, rows), frame: Frame::default() }
    }

    pub fn finish(self) -> Frame {
        self.frame
    }

    /// The columns and rows that panels may fill, borders included: 80 by 18 in an 80x24 window.
    pub fn room(&self) -> (usize, usize) {
        (self.window.0, self.window.1.saturating_sub(Self::RESERVED_ROWS))
    }

    pub fn panel(&mut self, place: Place, title: Message, draw: impl FnOnce(&mut View)) {
        let mut view = View::new(self.catalog, "", Medium::Panel);
        draw(&mut view);
        self.add_panel(place, title, view);
    }

    fn add_panel(&mut self, place: Place, title: Message, view: View) {
        self.frame.panels.push((place, self.catalog.text(&title), view.finish()));
    }

    /// Lists a key that works now, with a word or two on what it does.
    pub fn key(&mut self, key: &str, does: Message) {
        self.frame.keys.push((key.to_owned(), self.catalog.text(&does)));
    }

    /// Lists the digits that pick among `count` options.
    pub fn digit_keys(&mut self, count: usize, does: Message) {
        self.key(&if count == 1 { "1".into() } else { format!("1-{count}") }, does);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_second_press_in_a_row_confirms() {
        let mut confirmation = Confirmation::default();
        let confirmed = [true, false, true, true, true].map(|asks| confirmation.press(asks));
        assert_eq!(confirmed, [false, false, false, true, false]);
    }

    #[test]
    fn the_list_of_modes_stays_open_until_one_is_picked() {
        let pick = |key| {
            let mut picker = ModePicker { is_open: true };
            (picker.pick(key, ["duel", "tournament"]), picker.is_open)
        };
        assert_eq!(pick(Key::Enter), (Some("duel"), false));
        assert_eq!(pick(Key::Char('2')), (Some("tournament"), false));
        assert_eq!(['0', '3', 'x'].map(Key::Char).map(pick), [(None, true); 3]);
    }
}
