//! A process together with all that it starts: a process group, or on Windows a job object.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::process::ExitStatus;

#[cfg(unix)]
pub use unix::{ExitNotice, ProcessGroup, adopt_orphans};
#[cfg(windows)]
pub use windows::{ExitNotice, ProcessGroup, adopt_orphans};

/// What is known of the first process once it is gone.
#[derive(Clone, Copy, Default)]
pub struct End {
    pub status: ExitStatus,
    /// 0 where it is not known.
    pub peak_bytes: u64,
    /// The system killed it for writing past the limit on one file.
    pub was_over_file_size: bool,
}
