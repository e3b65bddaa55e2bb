//! Python, whose build is a check of its syntax.

use std::path::Path;

use super::pauses;
use super::recipe::{Recipe, as_argument};
use crate::context::JudgeContext;
use crate::error::Result;
use crate::submission::program::Program;
use crate::submission::source::Language;

const CHECK_SYNTAX: &str = include_str!("support/check_syntax.py");
/// The exit code with which it says that a later Python would read the program.
pub const NEEDS_LATER_PYTHON: i32 = 2;
const SKIP_PAUSES: &str = include_str!("support/sitecustomize.py");

pub fn recipe(program: &Program, root: &Path, context: &JudgeContext) -> Result<Recipe> {
    let python = Language::Python.tool(Language::Python.compiler(), context)?;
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

/// The text is UTF-8 by now, whatever its first lines declare.
fn without_coding(text: &str) -> String {
    let is_declaration = |line: &&str| line.starts_with('#') && line.contains("coding");
    let declaration = text.lines().take(2).find(is_declaration);
    declaration.map_or(text.to_owned(), |line| text.replacen(line, "#", 1))
}
