//! Keeping records honest, in a game whose moves can be undone.

use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::dice::DicePosition;
use crate::play::Status;

/// Undo reaches no further back.
const REMEMBERED_GAMES: usize = 128;

/// Which games have had a move undone, and so are practice. Such a game sets no record. Its loss
/// counts, but only once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempts {
    current: GameId,
    last_counted: Option<GameId>,
    /// Undo takes back the other two fields, and not this one.
    practised: Vec<Practised>,
}

/// To undo a game's beginning and begin again draws the same game, which gets the same id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct GameId {
    number: u32,
    draws: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Practised {
    game: GameId,
    is_counted: bool,
}

impl Attempts {
    /// Call it before the new game rolls its dice.
    pub fn begin(&mut self, dice: &Dice) {
        let number = self.current.number.wrapping_add(1);
        self.current = GameId { number, draws: DicePosition::of(dice).draws };
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        self.current == other.current
    }

    pub fn is_practice(&self) -> bool {
        self.practised.iter().any(|it| it.game == self.current)
    }

    /// Call it after a move, with how that left the game. Returns whether the game has ended in a
    /// way that the records are to count.
    pub fn counts(&mut self, status: Status) -> bool {
        let practised = self.practised.iter().find(|it| it.game == self.current);
        let counts = match status {
            Status::Playing => false,
            Status::Won => practised.is_none(),
            Status::Lost => practised.is_none_or(|it| !it.is_counted),
        };
        if counts {
            self.last_counted = Some(self.current);
        }
        counts
    }

    /// For a state that undo has restored, given the one that it replaced.
    pub fn note_undo(&mut self, undone: &Self) {
        self.keep(undone);
        self.mark(undone.current, false);
        if let Some(game) = undone.last_counted.filter(|&it| self.last_counted != Some(it)) {
            self.mark(game, true);
        }
    }

    /// The same, where the move that was undone belongs to another of the module's games.
    pub fn keep(&mut self, undone: &Self) {
        self.practised.clone_from(&undone.practised);
    }

    fn mark(&mut self, game: GameId, is_counted: bool) {
        match self.practised.iter_mut().find(|it| it.game == game) {
            Some(known) => known.is_counted |= is_counted,
            None => self.practised.push(Practised { game, is_counted }),
        }
        self.practised.drain(..self.practised.len().saturating_sub(REMEMBERED_GAMES));
    }
}
