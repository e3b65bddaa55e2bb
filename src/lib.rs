//! The perim host: one REPL, script runner and save store for any number of plug-ins.
//!
//! A program of your own can add modules to it:
//! `perim::run(perim::Registry::builtin().with::<MyPlugin>())`.

mod app;
mod batch;
mod builtin;
mod check;
mod flags;
mod judging;
mod manual;
mod mark;
mod menu;
mod play;
mod printer;
mod registry;
mod repl;
mod runner;
mod script;
mod shell;
mod style;
mod terminal;

pub use app::run;
#[doc(hidden)]
pub use printer::LOCALES;
pub use registry::Registry;
