//! The tournament: a ladder of bouts, with training between them.

pub mod choices;
mod content;
pub mod menu;
pub mod reply;
pub mod rules;
pub mod screen;
#[cfg(test)]
mod tests;
pub mod view;
