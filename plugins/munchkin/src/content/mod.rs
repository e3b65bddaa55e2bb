//! The game's tables.

pub mod items;
pub mod monsters;
mod row;
pub mod titles;
