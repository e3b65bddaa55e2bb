//! Python, whose build is a check of its syntax.

use std::path::Path;

use perim_sources::pauses;
use perim_sources::program::Program;
use perim_sources::python::without_coding;
use perim_sources::source::Language;

use super::recipe::{Recipe, as_argument};
use super::toolchain::Toolchain;
use crate::context::JudgeContext;
use crate::error::Result;

const CHECK_SYNTAX: &str = include_str!("support/check_syntax.py");
/// The exit code with which it says that a later Python would read the program.
pub const NEEDS_LATER_PYTHON: i32 = 2;
const SKIP_PAUSES: &str = include_str!("support/sitecustomize.py");

pub fn recipe(program: &Program, root: &Path, context: &JudgeContext) -> Result<Recipe> {
    let toolchain = Toolchain(Language::Python);
    let python = toolchain.tool(toolchain.compiler(), context)?;
    let sources = program.sources();
    let paths = sources.iter().map(|source| as_argument(&source.path));
    let support = context.folder_with("sitecustomize.py", SKIP_PAUSES)?;
    let mut run = python.command().args(["-B"]);
    run.python_script = Some(root.join(program.path()));
    run.set("PERIM_SKIPPED_MS", pauses::skipped_ms(program).to_string());
    run.set("PYTHONPATH", &support);
    run.readable.push(support);
    Ok(Recipe {
        files: sources.iter().map(|it| (it.path.clone(), without_coding(&it.text))).collect(),
        compile: python.command().args(["-I", "-S", "-c", CHECK_SYNTAX]).args(paths),
        run,
    })
}
