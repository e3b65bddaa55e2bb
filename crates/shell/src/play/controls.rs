//! What a front end needs to give a game buttons of its own, in place of the line of keys.

use perim_api::play::Key;

/// Of one frame.
#[derive(Default)]
pub struct Controls {
    pub buttons: Vec<ButtonGroup>,
    /// A question is waiting for text.
    pub takes_text: bool,
    /// The columns and rows that the main panels need, if there are any.
    pub board: Option<(usize, u16)>,
    /// The number of the record whose result is on show.
    pub record: Option<usize>,
    /// The game and the code of the challenge that is being played back.
    pub replayed: Option<(&'static str, String)>,
}

pub struct ButtonGroup {
    pub keys: Vec<Key>,
    pub does: String,
}
