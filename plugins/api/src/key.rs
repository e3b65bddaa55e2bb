//! The keys of full-screen play.

use crate::grid::Direction;

/// A key press. The host keeps `q` (leave), `?` (keys) and `u` (undo) for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Char(char),
    Arrow(Direction),
    Enter,
    Escape,
    Tab,
    Backspace,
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

    /// The arrows that take a cursor from one place of a list to another.
    pub fn arrows(from: usize, to: usize, forward: Direction) -> Vec<Self> {
        let way = if to < from { forward.opposite() } else { forward };
        vec![Self::Arrow(way); from.abs_diff(to)]
    }

    /// The digit that picks an option, counting from 1.
    pub fn of_number(number: usize) -> Option<Self> {
        char::from_digit(number.try_into().ok()?, 10).map(Self::Char)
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
