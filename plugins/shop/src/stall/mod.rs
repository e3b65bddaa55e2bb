//! The exercise's game: a stall with fixed prices and margins.

pub mod choices;
pub mod content;
pub mod menu;
pub mod reply;
pub mod rules;
pub mod screen;
pub mod view;
