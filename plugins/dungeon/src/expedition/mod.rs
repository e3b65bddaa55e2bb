//! The exercise's game: an open field of traps, and three potions.

pub mod rules;
pub mod view;
