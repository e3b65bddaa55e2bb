//! The band, its battles and their loot.

pub mod band;
pub mod battle;
pub mod event;
pub mod hero;
pub mod loot;
