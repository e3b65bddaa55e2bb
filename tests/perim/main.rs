//! Tests of the real executable. `PERIM_LONG=1` runs the seeded ones at full length.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod batch;
mod contract;
mod damage;
#[cfg(unix)]
mod faults;
mod fuzz;
mod homework;
#[cfg(unix)]
mod judge;
mod limits;
mod manual;
mod menus;
mod modes;
mod public_api;
mod released;
mod running;
mod save_format;
mod saves;
mod shape;
mod source;
mod support;
#[cfg(unix)]
mod terminal;
mod tour;
mod undo;
mod wild_rock;
