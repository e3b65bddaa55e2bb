//! Python, whose build is a check of its syntax.

use std::path::Path;

use super::recipe::{Recipe, as_argument};
use crate::stop::Result;
use crate::submission::program::Program;
use crate::submission::source::Language;
use crate::workshop::Workshop;

const CHECK_SYNTAX: &str = "import sys, traceback
for path in sys.argv[1:]:
    try: compile(open(path, encoding='utf-8').read(), path, 'exec')
    except (SyntaxError, ValueError) as e: sys.exit(''.join(traceback.format_exception_only(type(e), e)))";

pub fn recipe(program: &Program, root: &Path, workshop: &Workshop) -> Result<Recipe> {
    let python = Language::Python.tool(Language::Python.compiler(), workshop)?;
    let sources = program.sources();
    let paths = sources.iter().map(|source| as_argument(&source.path));
    Ok(Recipe {
        files: sources.iter().map(|it| (it.path.clone(), without_coding(&it.text))).collect(),
        compile: python.command().args(["-I", "-S", "-c", CHECK_SYNTAX]).args(paths),
        run: python.command().args(["-B"]).args([root.join(program.path())]),
    })
}

/// The text is UTF-8 by now, whatever its first lines declare.
fn without_coding(text: &str) -> String {
    let is_declaration = |line: &&str| line.starts_with('#') && line.contains("coding");
    let declaration = text.lines().take(2).find(is_declaration);
    declaration.map_or(text.to_owned(), |line| text.replacen(line, "#", 1))
}
