//! Java.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use perim_os::file::canonical;
use perim_os::file_name::{is_device, is_usable};
use perim_sources::java::Outline;
use perim_sources::pauses;
use perim_sources::program::Program;
use perim_sources::source::{Edit, Language, SourceFile};

use super::recipe::{Recipe, as_argument};
use super::toolchain::Toolchain;
use crate::context::JudgeContext;
use crate::error::{JudgeError, Result, unusable_name};
use crate::submission::executable::JAVA_LOCALE;

/// A short run is over before the optimising compiler and a parallel collector would pay.
const QUICK_START: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const PAUSE: &str = include_str!("support/Pause.java");
const UNITS: [&str; 4] = ["NANOSECONDS", "MICROSECONDS", "MILLISECONDS", "SECONDS"];
/// The first in which `main` needs no class, no `static` and no arguments.
const COMPACT_MAIN: u32 = 25;

pub fn recipe(program: &Program, root: &Path, context: &JudgeContext) -> Result<Recipe> {
    let javac = Toolchain(Language::Java).tool("javac", context)?;
    // An older `java` on the PATH could not run what this compiler writes.
    let beside =
        canonical(&javac.path).map(|javac| javac.with_file_name(format!("java{EXE_SUFFIX}")));
    let beside = beside.ok().filter(|java| java.is_file());
    let java = beside.as_ref().and_then(|java| java.to_str()).unwrap_or("java");
    let java = Toolchain(Language::Java).tool(java, context)?;

    let tokens: Vec<_> = program.sources().iter().flat_map(SourceFile::tokens).collect();
    // Each class is written to a file of its name.
    if let Some([_, class]) = tokens
        .array_windows()
        .find(|[word, name]| *word == "class" && is_device(name) && !is_usable(name))
    {
        return Err(JudgeError::Unsupported(unusable_name(&format!("{class}.class"))));
    }

    let outlines: Vec<_> = program.sources().iter().map(Outline::of).collect();
    let mut files = Vec::new();
    let mut has_pauses = false;
    for outline in &outlines {
        let edits = pause_edits(outline.file);
        has_pauses |= !edits.is_empty();
        files.push((outline.proper_path(), outline.file.edited(edits)));
    }
    if has_pauses {
        files.push(("perim$/Pause.java".to_owned(), PAUSE.to_owned()));
    }
    let options = || QUICK_START.iter().chain(&JAVA_LOCALE);
    let compile =
        (javac.command().args("-encoding UTF-8 -nowarn -proc:none -cp . -d .".split(' ')))
            // Otherwise each run spends a tenth of its time linking the first `+` of strings.
            .args(["-XDstringConcat=inline"])
            .args(options().map(|option| format!("-J{option}")))
            .args(files.iter().map(|(path, _)| as_argument(path)));
    let class = outlines.first().and_then(Outline::main_class).unwrap_or("Main");
    let mut run = (java.command().args(options()))
        .args(["-DONLINE_JUDGE=true", "-Djava.awt.headless=true"])
        .args([format!("-Dperim.skipped.ms={}", pauses::skipped_ms(program))])
        .args(["-cp"])
        .args([root])
        .args([class]);
    javac.lend_to(&mut run);
    Ok(Recipe { files, compile, run })
}

/// Whether a later JDK than this `version` might take a program of which it said these `errors`.
pub fn needs_later_jdk(program: &Program, errors: &str, version: &str) -> bool {
    let major = version.split(|c: char| !c.is_ascii_digit()).find_map(|part| part.parse().ok());
    let uses_io = |file: &SourceFile| {
        let is_call =
            |tokens: &[&str]| matches!(tokens, ["IO", ".", "print" | "println" | "readln"]);
        file.tokens().windows(3).any(is_call)
    };
    let is_compact = errors.contains("Error: Main method")
        || program.sources().iter().any(|file| Outline::of(file).is_compact || uses_io(file));
    major < Some(COMPACT_MAIN) && (is_compact || errors.contains("preview feature"))
}

/// Puts `Pause.of` round the argument of each `Thread.sleep` and `TimeUnit.SECONDS.sleep`.
fn pause_edits(file: &SourceFile) -> Vec<Edit> {
    let tokens = file.tokens();
    let mut edits = Vec::new();
    // For each open bracket: where its pause starts, if it is one with one argument so far.
    let mut open: Vec<Option<Edit>> = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        let place = file.place_of(token);
        match token {
            "(" => {
                let unit = match tokens[..at] {
                    [.., "Thread", ".", "sleep"]
                    | [.., "currentThread" | "Thread", "(", ")", ".", "sleep"] => {
                        Some("MILLISECONDS")
                    }
                    [.., unit, ".", "sleep"] if UNITS.contains(&unit) => Some(unit),
                    _ => None,
                };
                open.push(unit.map(|unit| (place, format!("(perim$.Pause.of(\"{unit}\", "))));
            }
            "," => _ = open.last_mut().map(Option::take),
            ")" => {
                if let Some(start) = open.pop().flatten() {
                    edits.extend([start, (place, "))".to_owned())]);
                }
            }
            _ => {}
        }
    }
    edits
}
