//! Full-screen play: keys become ordinary commands, and the state is drawn in panels.
//!
//! The host stacks the [`Place::Main`] panels on the left, as wide as their text, and the
//! [`Place::Side`] panels in the width that remains, where long lines wrap. A border takes two
//! rows and four columns. Below come the log of replies and a line of keys. A reply too long for
//! the log, such as a story, is shown as a page first.

mod modes;
mod screen;

use std::time::Duration;

pub use crate::effect::{Gauge, Progress};
pub use crate::key::Key;
pub use modes::{Cover, GiveUp, Mode, Shelf};
pub use screen::{Frame, Occasion, Place, Screen};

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

/// The keys and panels of one run of `play`. It holds what is not game state, such as a cursor or
/// a pause. The state can change under it at any time, by `undo` or by another process.
pub trait Game<State> {
    /// A command to run on entering, for a game that lists no [`Self::modes`].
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

    /// The same, from a move until the next key, so that what changed can be seen changing.
    fn draw_move(&self, _before: &State, state: &State, screen: &mut Screen) {
        self.draw(state, screen);
    }

    /// Its entries in the list of games, at most one a shelf. A challenge is played in the first.
    fn covers(&self, _state: &State) -> Vec<Cover> {
        Vec::new()
    }

    /// The ways to begin. With any, the host takes `n`, and Enter between games, to offer them.
    fn modes(&self, _state: &State) -> Vec<Mode> {
        Vec::new()
    }

    /// The player has chosen a mode of this shelf.
    fn enter(&mut self, _shelf: Shelf) {}

    /// The shelf of the game that there is to go on with.
    fn under_way(&self, _state: &State) -> Option<Shelf> {
        None
    }

    /// `None` if beginning another game would lose nothing.
    fn giving_up(&self, _state: &State) -> Option<GiveUp> {
        None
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
}
