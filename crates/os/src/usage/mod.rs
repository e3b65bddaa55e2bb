//! What a program and its children are using, as far as the system tells.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod listed;

#[cfg(target_os = "linux")]
pub use linux::{Members, activity, is_at_rest};
#[cfg(not(target_os = "linux"))]
pub use listed::{Members, activity, is_at_rest};
