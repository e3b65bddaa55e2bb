//! A student's source files, once they are in memory: the programs among them, and what their
//! errors mean.

pub mod archive;
pub mod data;
pub mod errors;
pub mod java;
pub mod names;
pub mod pauses;
pub mod program;
pub mod python;
pub mod source;

pub const LOCALE: perim_api::Locale = perim_api::locale!();
