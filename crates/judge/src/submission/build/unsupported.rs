//! Programs that fail here for want of something that their author's machine has.

use perim_api::{Arg, refuse};
use perim_os::{Ending, Output};

use super::java::needs_later_jdk;
use super::python::NEEDS_LATER_PYTHON;
use crate::context::JudgeContext;
use crate::error::{JudgeError, Result};
use crate::submission::program::Program;
use crate::submission::source::{Language, SourceFile};

/// What Java and Python's `tkinter` say where there is no screen.
const NO_SCREEN: [&str; 3] = ["HeadlessException", "no display name", "connect to display"];

impl Program {
    /// Stops if the build failed on syntax that a later compiler has.
    pub(super) fn require_known_syntax(
        &self,
        built: &Output,
        context: &JudgeContext,
    ) -> Result<()> {
        let is_later = match (self.language(), built.ending) {
            (Language::Python, Ending::Exited(status)) => {
                status.code() == Some(NEEDS_LATER_PYTHON) && built.err.contains("SyntaxError")
            }
            _ => self.needs_later_jdk(&built.err, context)?,
        };
        if is_later { Err(self.too_new(context)?) } else { Ok(()) }
    }

    /// Stops if a program that failed with these `errors` wants a window, shared memory, a
    /// package or a later JDK.
    pub(crate) fn require_support(&self, errors: &str, context: &JudgeContext) -> Result<()> {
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
            Err(JudgeError::Unsupported(refuse!("needs-window", program)))
        } else if errors.contains("SemLock") && errors.contains("PermissionError") {
            Err(JudgeError::Unsupported(refuse!("needs-shared-memory", program)))
        } else if let Some(module) = missing_module {
            Err(JudgeError::Unsupported(refuse!(
                "missing-module",
                program,
                module = Arg::excerpt(module)
            )))
        } else if self.needs_later_jdk(errors, context)? {
            Err(self.too_new(context)?)
        } else {
            Ok(())
        }
    }

    fn needs_later_jdk(&self, errors: &str, context: &JudgeContext) -> Result<bool> {
        let is_java = self.language() == Language::Java;
        Ok(is_java && needs_later_jdk(self, errors, &Language::Java.version(context)?))
    }

    fn too_new(&self, context: &JudgeContext) -> Result<JudgeError> {
        let version = Arg::excerpt(&self.language().version(context)?);
        Ok(JudgeError::Unsupported(refuse!("old-compiler", program = self.path(), version)))
    }
}
