//! The world of Wild Rock, in which both `rpg` and `tour` are set. It is not a module itself.

use perim_api::{Locale, locale};

/// The places, the enemies and their lines.
pub const STORY_LOCALE: Locale = locale!();
