//! How a season is shown: as JSON, as text, as a menu and on the full screen.

mod bulletin;
mod chart;
mod moves;
mod story;

pub use bulletin::Bulletin;
pub use chart::{heading, map_and_rumours, prices, quote};
pub use moves::{menu, moves};
pub use story::tell;
