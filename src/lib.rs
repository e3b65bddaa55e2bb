//! The perim host: one REPL, script runner and save store for any number of plug-ins.
//!
//! A program of your own can add modules to it:
//! `perim::run(perim::Registry::builtin().with::<MyPlugin>())`.

mod app;
mod batch;
mod builtin;
mod campaign;
mod check;
mod console;
mod failure;
mod flags;
mod interrupt;
mod menu;
mod play;
mod printer;
mod registry;
mod repl;
mod script;
mod session;
mod shell;
mod store;
mod style;

pub use app::run;
pub use registry::Registry;
