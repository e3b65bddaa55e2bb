//! A puzzle: rooms, keys, doors and potions, to be crossed in as few steps as the solver needs.

pub mod content;
pub mod ladder;
pub mod rules;
#[cfg(test)]
mod tests;
pub mod view;
