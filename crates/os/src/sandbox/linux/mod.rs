//! The sandbox of Linux, which needs no privilege.
//!
//! Landlock (`files`) decides which paths a program may open. A seccomp filter (`filter`) lets the
//! harmless system calls through, and holds every other until a thread of perim (`monitor`) has
//! answered it by the `policy`. Both are put on a thread of perim (`launcher`), which then starts
//! the programs, so no code of ours runs between `fork` and `exec`.

mod files;
mod filter;
mod launcher;
mod listener;
mod metadata;
mod monitor;
mod policy;
mod probe;
mod rules;

use std::path::Path;

pub use launcher::Sandbox;
pub use monitor::Guard;
pub use probe::probe;

use crate::procfs;

/// Whether a thread may be waiting for the monitor, which looks like sleep.
pub fn is_held(thread: &Path) -> bool {
    procfs::system_call(thread).is_some_and(|call| call >= 0 && !filter::is_always_allowed(call))
}
