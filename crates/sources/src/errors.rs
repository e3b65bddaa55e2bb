//! What a compiler's or a program's last words mean.

use perim_api::{Arg, Refusal, refuse};

use crate::program::Program;
use crate::source::SourceFile;

const ERROR_LINES: usize = 4;
pub const ERROR_COLUMNS: usize = 300;
/// What Java and Python's `tkinter` say where there is no screen.
const NO_SCREEN: [&str; 3] = ["HeadlessException", "no display name", "connect to display"];

/// The compiler's first error, with paths inside the submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildError(pub String);

impl BuildError {
    /// `text` is all that the compiler said.
    pub fn of(text: &str) -> Self {
        let lines: Vec<_> = text.lines().collect();
        let is_error =
            |line: &&str| line.contains("error: ") || line.contains("undefined reference");
        let start = lines.iter().position(is_error).unwrap_or(0);
        let is_python = lines.first().is_some_and(|line| line.starts_with("  File "));
        let goes_on =
            |(index, line): &(usize, &&str)| *index == 0 || is_python || line.starts_with(' ');
        let error = lines[start..].iter().enumerate().take_while(goes_on).take(ERROR_LINES);
        let error: Vec<String> = error
            .map(|(_, line)| line.replacen("./", "", 1).chars().take(ERROR_COLUMNS).collect())
            .collect();
        Self(error.join("\n"))
    }
}

impl Program {
    /// What it lacks here, if it failed with these `errors` for want of a window, shared memory or
    /// a package.
    pub fn unmet_need(&self, errors: &str) -> Option<Refusal> {
        // A program may catch the exception, and so leave no sign of it.
        let opens_a_dialog = |file: &SourceFile| {
            let is_call =
                |it: &[&str]| it[..2] == ["JOptionPane", "."] && it[2].starts_with("show");
            file.tokens().windows(3).any(is_call)
        };
        let missing_module = errors.lines().find_map(|line| {
            line.strip_prefix("ModuleNotFoundError: No module named '")?.split('\'').next()
        });
        let program = self.path();
        if NO_SCREEN.iter().any(|sign| errors.contains(sign))
            || self.sources().iter().any(opens_a_dialog)
        {
            Some(refuse!("needs-window", program))
        } else if errors.contains("SemLock") && errors.contains("PermissionError") {
            Some(refuse!("needs-shared-memory", program))
        } else {
            missing_module.map(|it| refuse!("missing-module", program, module = Arg::excerpt(it)))
        }
    }
}
