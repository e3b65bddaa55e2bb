//! What the person who runs the judge may choose.

use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgeOptions {
    pub cases: usize,
    /// Everyone meets the same cases, so it is fixed unless someone asks for others.
    pub seed: u64,
    /// For one case.
    pub timeout: Duration,
    /// Wants exactly the expected lines, through pipes.
    pub strict: bool,
    /// Feeds a line at a time even where it would not otherwise.
    pub typed: bool,
    /// The program's own key for each of these options of the exercise's menu.
    pub menu: Vec<(String, String)>,
    /// Goes on after a failure, so that [`Report::outcomes`](crate::Report) has every case.
    pub every_case: bool,
}

impl Default for JudgeOptions {
    fn default() -> Self {
        Self {
            cases: 100,
            seed: 0,
            timeout: Duration::from_secs(5),
            strict: false,
            typed: false,
            menu: Vec::new(),
            every_case: false,
        }
    }
}
