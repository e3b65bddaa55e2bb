//! How a tournament is shown: as JSON, as text, as a menu and on the full screen.

mod commentary;
mod panels;
mod scoreboard;

pub use commentary::{drills, progress, tell};
pub use panels::{choices, entries, key_of, ring, title};
pub use scoreboard::{Happening, Scoreboard};
