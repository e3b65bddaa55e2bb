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
#[non_exhaustive]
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
#[non_exhaustive]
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
}

/// One sitting. It holds what is not game state, such as a cursor or a pause. The state can change
/// under it at any time, by `undo` or by another process.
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
#[non_exhaustive]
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

#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Frame {
    pub panels: Vec<(Place, String, Text)>,
    pub keys: Vec<(String, String)>,
}

impl<'a> Screen<'a> {
    /// The rows under the panels: the smallest log, and two lines of keys.
    const RESERVED_ROWS: usize = 6;

    #[doc(hidden)]
    pub fn new(catalog: &'a Catalog, columns: usize, rows: usize) -> Self {
        Self { catalog, window: (columns, rows), frame: Frame::default() }
    }

    #[doc(hidden)]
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
        self.frame.panels.push((place, self.catalog.text(&title), view.finish()));
    }

    /// Lists a key that works now, with a word or two on what it does.
    pub fn key(&mut self, key: &str, does: Message) {
        self.frame.keys.push((key.to_owned(), self.catalog.text(&does)));
    }
}
