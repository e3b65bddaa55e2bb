//! The exercise's game: one fighter against Freeza, Cell or Buu.

pub mod choices;
pub mod menu;
pub mod reply;
pub mod rules;
pub mod screen;
pub mod view;
