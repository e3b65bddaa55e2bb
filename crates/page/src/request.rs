//! What the page asks of a session, and what it is told.

use perim_api::play::Shelf;
use serde::{Deserialize, Serialize};

use crate::catalogue::Catalogue;
use crate::output::Run;
use crate::screen::{Frame, Gesture, Size};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Request {
    Welcome,
    Catalogue,
    /// Typed or pasted at the prompt.
    Lines {
        text: String,
    },
    /// Ctrl-C.
    Cancel,
    Suggest {
        text: String,
    },
    Complete {
        text: String,
    },
    /// Of the host, from a link or a button. It is not echoed.
    Command {
        words: Vec<String>,
    },
    Play {
        game: String,
        shelf: Option<Shelf>,
    },
    /// Without a gesture, only time has passed.
    Frame {
        size: Size,
        gesture: Option<Gesture>,
    },
    Leave,
    Share {
        record: usize,
    },
    /// Of the save that came with the request.
    Adopt {
        name: String,
    },
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub lang: &'static str,
    pub prompt: String,
    pub output: Vec<Run>,
    /// The start of the output was dropped.
    pub is_cut: bool,
    pub has_failed: bool,
    pub is_playing: bool,
    pub actions: Vec<Action>,
    pub frame: Option<Frame>,
    pub catalogue: Option<Catalogue>,
    pub suggestion: Option<Suggestion>,
    pub completion: Option<Completion>,
    pub link: Option<String>,
}

/// What a command leaves to the page.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    Clear,
    History { count: usize },
    Check { exercise: Option<String> },
    Quit,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    pub text: String,
    /// Otherwise it may be accepted.
    pub is_usage: bool,
}

#[derive(Serialize)]
pub struct Completion {
    /// The line up to the word that is being completed.
    pub before: String,
    /// Each as it is shown, and as it is written.
    pub candidates: Vec<(String, String)>,
}
