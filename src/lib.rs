//! The perim host: one REPL, script runner and save store for any number of plug-ins.
//!
//! A program of your own can add modules to it:
//! `perim::run(perim::Registry::builtin().with::<MyPlugin>())`.

mod app;
mod batch;
mod check;
mod environment;
mod flags;
mod front_commands;
mod judging;
mod manual;
mod mark;
mod repl;
mod runner;
mod script;
mod system;
mod terminal;

pub use app::run;
pub use perim_registry::Registry;
#[doc(hidden)]
pub use system::LOCALES;
