//! Sees to it that no program and no scratch file outlives perim, however perim ends.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::Watchdog;
#[cfg(windows)]
pub use windows::Watchdog;
