//! Which modules a program has.

mod builtin;
mod registry;

pub use registry::Registry;
