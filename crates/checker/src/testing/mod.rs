//! Tries a program on an exercise. Set a [`Tester`] on the exercise, and hand it each [`Runnable`].

mod cases;
mod error;
mod games;
mod input_style;
mod machine;
mod options;
mod run;
mod runnable;
mod runner;
mod shrink;
mod solution;
mod suite;
mod test_run;
mod tester;

pub use cases::{JudgeEvent, OnEvent};
pub use error::{JudgeError, Result};
pub use machine::{Machine, Work};
pub use options::JudgeOptions;
pub use runnable::{Runnable, TerminalRun};
pub use solution::Solution;
pub use tester::{BuiltIn, Subject, Tester};
