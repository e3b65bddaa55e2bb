//! A season: thirty days with a cart, among six markets whose prices move.

pub mod choices;
pub mod content;
pub mod menu;
pub mod reply;
pub mod rules;
pub mod screen;

pub mod view;
