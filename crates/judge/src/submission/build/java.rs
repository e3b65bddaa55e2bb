//! Java.

use std::path::Path;

use super::recipe::{Recipe, as_argument};
use crate::stop::Result;
use crate::submission::executable::JAVA_LOCALE;
use crate::submission::java::Outline;
use crate::submission::program::Program;
use crate::submission::source::Language;
use crate::workshop::Workshop;

/// A short run is over before the optimising compiler and a parallel collector would pay.
const QUICK_START: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

pub fn recipe(program: &Program, root: &Path, workshop: &Workshop) -> Result<Recipe> {
    let javac = Language::Java.tool("javac", workshop)?;
    // An older `java` on the PATH could not run what this compiler writes.
    let beside = javac.path.canonicalize().map(|javac| javac.with_file_name("java"));
    let beside = beside.ok().filter(|java| java.is_file());
    let java = beside.as_ref().and_then(|java| java.to_str()).unwrap_or("java");
    let java = Language::Java.tool(java, workshop)?;

    let outlines: Vec<_> = program.sources().iter().map(Outline::of).collect();
    let files: Vec<_> =
        outlines.iter().map(|it| (it.proper_path(), it.file.text.clone())).collect();
    let options = || QUICK_START.iter().chain(&JAVA_LOCALE);
    let compile =
        (javac.command().args("-encoding UTF-8 -nowarn -proc:none -cp . -d .".split(' ')))
            .args(options().map(|option| format!("-J{option}")))
            .args(files.iter().map(|(path, _)| as_argument(path)));
    let class = outlines.first().and_then(Outline::main_class).unwrap_or("Main");
    let mut run = java.command().args(options()).args(["-cp"]).args([root]).args([class]);
    javac.lend_to(&mut run);
    Ok(Recipe { files, compile, run })
}
