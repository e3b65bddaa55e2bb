//! What differs from one system to another: files, and the one way to run another program, in a
//! sandbox, within limits, on pipes or a terminal.
//!
//! Find a program's [`Tool`], and describe it as a [`Command`]. A [`Runner`] runs it to its end or
//! holds a [`Conversation`] with it; a [`Supervisor`] gives the [`Child`] itself.

mod child;
mod command;
mod conversation;
mod describe;
pub mod file;
pub mod file_name;
#[cfg(target_os = "linux")]
mod fork_server;
#[cfg(target_os = "linux")]
mod input_wait;
mod links;
mod process;
#[cfg(target_os = "linux")]
mod procfs;
mod quoting;
mod runner;
mod runtime;
mod sandbox;
mod scratch;
mod stopwatch;
mod streams;
mod supervisor;
mod system;
mod terminal;
mod tool;
mod usage;
mod watchdog;
#[cfg(windows)]
mod win32;
mod workspace;

pub use child::Child;
pub use command::{Command, Confinement, Directory, Permission, Permissions, Writable};
pub use conversation::Conversation;
pub use describe::{LOCALE, cause, io_refusal, no_sandbox, shown};
pub use links::{make_executable, make_link};
pub use perim_run::{
    Budget, Ending, Exceeded, IsWanted, Limits, MAX_OUTPUT_MIB, Output, Turn, Typed,
};
pub use quoting::{Syntax, shell_line};
pub use runner::Runner;
pub use runtime::Runtime;
pub use sandbox::{Protection, Protections};
pub use scratch::{free_mib, is_executable};
pub use streams::{Source, Streams};
pub use supervisor::Supervisor;
pub use system::System;
pub use tool::{Tool, missing_program};
