//! Tests of the real executable. `PERIM_LONG=1` runs the seeded ones at full length.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod batch;
mod challenges;
mod contract;
mod damage;
mod export;
#[cfg(unix)]
mod faults;
mod front_end;
mod fuzz;
mod homework;
#[cfg(unix)]
mod judge;
mod limits;
mod manual;
mod mark;
mod menus;
mod modes;
mod play;
mod plugins;
mod practice;
mod public_api;
mod released;
mod running;
#[cfg(target_os = "linux")]
mod sandbox;
mod save_format;
mod saves;
mod shape;
mod shell;
#[cfg(unix)]
mod signals;
mod source;
mod support;
#[cfg(unix)]
mod terminal;
mod tokens;
mod toml_files;
mod tour;
mod typing;
mod undo;
mod wild_rock;
mod window;
