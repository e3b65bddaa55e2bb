//! Programs that fail here for want of something that their author's machine has.

use perim_api::{Arg, refuse};
use perim_os::{Ending, Output};
use perim_sources::program::Program;
use perim_sources::source::Language;

use super::java::needs_later_jdk;
use super::python::NEEDS_LATER_PYTHON;
use super::toolchain::Toolchain;
use crate::context::JudgeContext;
use crate::error::{JudgeError, Result};

/// Stops if the build failed on syntax that a later compiler has.
pub(super) fn require_known_syntax(
    program: &Program,
    built: &Output,
    context: &JudgeContext,
) -> Result<()> {
    let is_later = match (program.language(), built.ending) {
        (Language::Python, Ending::Exited(code)) => {
            code == NEEDS_LATER_PYTHON && built.err.contains("SyntaxError")
        }
        _ => wants_later_jdk(program, &built.err, context)?,
    };
    if is_later { Err(too_new(program, context)?) } else { Ok(()) }
}

/// Stops if a program that failed with these `errors` wants a window, shared memory, a
/// package or a later JDK.
pub fn require_support(program: &Program, errors: &str, context: &JudgeContext) -> Result<()> {
    if let Some(need) = program.unmet_need(errors) {
        Err(JudgeError::Unsupported(need))
    } else if wants_later_jdk(program, errors, context)? {
        Err(too_new(program, context)?)
    } else {
        Ok(())
    }
}

fn wants_later_jdk(program: &Program, errors: &str, context: &JudgeContext) -> Result<bool> {
    let is_java = program.language() == Language::Java;
    Ok(is_java && needs_later_jdk(program, errors, &Toolchain(Language::Java).version(context)?))
}

fn too_new(program: &Program, context: &JudgeContext) -> Result<JudgeError> {
    let version = Arg::excerpt(&Toolchain(program.language()).version(context)?);
    Ok(JudgeError::Unsupported(refuse!("old-compiler", program = program.path(), version)))
}
