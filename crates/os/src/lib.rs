//! What differs from one system to another: [`file`]s, and the one way to run another program, in a
//! sandbox, within limits, on pipes or a terminal.
//!
//! Find a program's [`Tool`], describe it as a [`Command`], and have a [`Supervisor`] start it. Then
//! [`run`] it to its end, hold a [`Conversation`] with it, or use the [`Child`] directly.

mod activity;
mod child;
mod command;
mod conversation;
mod describe;
pub mod file;
#[cfg(target_os = "linux")]
mod fork_server;
mod input_wait;
mod limits;
mod links;
mod process;
mod procfs;
mod run;
mod runtime;
mod sandbox;
mod scratch;
mod streams;
mod supervisor;
#[cfg_attr(not(unix), path = "no_terminal.rs")]
mod terminal;
mod tool;
mod watchdog;

pub use child::{Child, Ending};
pub use command::{Command, Confinement, Directory, Permission, Permissions, Writable};
pub use conversation::{Conversation, Turn, Typed};
pub use describe::{LOCALE, cause, io_refusal, no_sandbox, shell_line, shown};
pub use limits::{Budget, Exceeded, IsWanted, Limits, MAX_OUTPUT_MIB};
pub use links::{make_executable, make_link};
pub use run::{Output, run};
pub use runtime::Runtime;
pub use sandbox::{Wall, Walls};
pub use scratch::{free_mib, is_executable};
pub use streams::Streams;
pub use supervisor::Supervisor;
pub use terminal::Terminal;
pub use tool::{Tool, missing_program};

/// Whether a command that is shown for pasting must be in PowerShell's syntax.
pub const USES_POWERSHELL: bool = cfg!(windows);
