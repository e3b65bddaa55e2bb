//! The limits and the outcome of one run of a program, whether a process or a browser runs it.

mod limits;
mod outcome;

pub use limits::{Budget, Exceeded, IsWanted, Limits, MAX_OUTPUT_BYTES, MAX_OUTPUT_MIB};
pub use outcome::{Ending, Output, Turn, Typed};
