//! How a game presents itself, for the host's list of games and its list of modes.

use crate::Message;
use crate::art::Sprite;

/// A part of the list of games.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Shelf {
    /// With depth enough to come back to.
    Featured,
    /// An exercise as it was set.
    Classic,
    Added,
}

pub struct Cover {
    pub shelf: Shelf,
    /// The message with its title, and the attributes `.about` and `.length`.
    pub key: &'static str,
    /// At most 24 pixels wide.
    pub picture: Sprite,
    /// The player's progress or record.
    pub standing: Option<Message>,
}

pub struct Mode {
    pub shelf: Shelf,
    pub label: Message,
    /// `None` if there is only a screen to show.
    pub command: Option<String>,
    /// The cursor starts on it.
    pub is_usual: bool,
}

impl Mode {
    pub fn new(shelf: Shelf, label: Message, command: impl Into<String>) -> Self {
        Self { shelf, label, command: Some(command.into()), is_usual: false }
    }

    #[must_use]
    pub fn usual_if(self, is_usual: bool) -> Self {
        Self { is_usual, ..self }
    }
}

pub struct GiveUp {
    /// What it would cost.
    pub warning: Message,
    /// `None` if the next game simply replaces this one.
    pub command: Option<String>,
}

impl GiveUp {
    pub fn by_replacing() -> Self {
        Self { warning: Message::new("give-up-warning"), command: None }
    }
}
