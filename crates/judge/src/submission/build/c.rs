//! C and C++.

use std::path::Path;

use perim_os::Command;

use super::recipe::{Recipe, as_argument};
use crate::stop::Result;
use crate::submission::program::{Program, includes};
use crate::submission::source::{Language, SourceFile};
use crate::workshop::Workshop;

const PROGRAM: &str = "program.exe";

pub fn recipe(program: &Program, root: &Path, workshop: &Workshop) -> Result<Recipe> {
    let (language, sources) = (program.language(), program.sources());
    let compiler = language.tool(language.compiler(), workshop)?;
    let options = match language {
        Language::C => "-w -std=gnu11 -fcommon -fpermissive -x c",
        _ => "-w -std=gnu++17 -x c++",
    };
    let input = |source: &SourceFile| {
        let is_unit = source.language().is_some() && !sources.iter().any(|it| includes(it, source));
        if is_unit { as_argument(&source.path) } else { format!("-I./{}", source.folder()) }
    };
    let compile = compiler.command().args(options.split(' ')).args(sources.iter().map(input));
    // The program may load libraries that came with the compiler.
    let mut run = Command::new(root.join(PROGRAM));
    compiler.lend_to(&mut run);
    Ok(Recipe {
        files: sources.iter().map(|source| (source.path.clone(), source.text.clone())).collect(),
        compile: compile.args(["-pipe", "-o", PROGRAM, "-lm"]),
        run,
    })
}
