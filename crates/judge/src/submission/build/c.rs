//! C and C++, as forgiving as the compilers that students have: Windows' and the newest.

use std::path::Path;

use perim_os::Command;

use super::pauses;
use super::recipe::{Recipe, as_argument};
use crate::context::JudgeContext;
use crate::error::Result;
use crate::submission::program::{Program, functions, included_paths, includes, is_same_name};
use crate::submission::source::{Edit, Language, SourceFile};

const PROGRAM: &str = "program.exe";
/// Its headers are found only after the system's.
const SUPPORT: &str = ".perim";
const HEADERS: [(&str, &str); 2] = [
    ("conio.h", include_str!("support/conio.h")),
    ("windows.h", include_str!("support/windows.h")),
];
/// One a line, for what `LIBRARY` adds.
const DECLARATIONS: &str = include_str!("support/declarations.h");
const LIBRARY: &str = include_str!("support/library.c");
const PAUSES: [&str; 4] = ["sleep", "usleep", "nanosleep", "sleep_for"];
const KEYS: [&str; 4] = ["getch", "_getch", "getche", "_getche"];
/// What C23 has with no header.
const C23: [(&str, &str); 4] =
    [("bool", "_Bool"), ("true", "1"), ("false", "0"), ("nullptr", "((void *)0)")];

pub fn recipe(program: &Program, root: &Path, context: &JudgeContext) -> Result<Recipe> {
    let language = program.language();
    let sources = program.sources();
    let compiler = language.tool(language.compiler(), context)?;
    let tokens: Vec<_> = sources.iter().flat_map(SourceFile::tokens).collect();
    let defined = functions(&tokens);
    let lacks =
        |name: &str| !defined.contains(&name) && tokens.windows(2).any(|pair| pair == [name, "("]);

    let options = match language {
        Language::C => "-std=gnu11 -fcommon -fpermissive -x c",
        _ => "-std=gnu++17 -x c++",
    };
    let mut compile = compiler.command().args(options.split(' '));
    compile = compile.args(["-w", "-pipe", "-DONLINE_JUDGE", "-idirafter", SUPPORT]);
    if language == Language::C {
        let missing =
            C23.iter().filter(|(word, _)| tokens.contains(word) && !defines(&tokens, word));
        compile = compile.args(missing.map(|(word, meaning)| format!("-D{word}={meaning}")));
    }
    let mut support: Vec<_> = HEADERS.map(|(name, text)| (name, text.to_owned())).into();
    let declarations: Vec<_> = DECLARATIONS.lines().filter(|line| lacks(declared(line))).collect();
    if !declarations.is_empty() || PAUSES.into_iter().any(lacks) {
        let linkage = if language == Language::C { "" } else { "extern \"C\" " };
        let lines: String = declarations.iter().map(|line| format!("{linkage}{line}\n")).collect();
        support.push(("declarations.h", format!("#ifndef _WIN32\n{lines}#endif\n")));
        support.push(("library.c", LIBRARY.to_owned()));
        compile = compile.args([
            format!("-DPERIM_SKIPPED_MS={}", pauses::skipped_ms(program)),
            format!("-include{SUPPORT}/declarations.h"),
            format!("{SUPPORT}/library.c"),
        ]);
    }
    let input = |source: &SourceFile| {
        let is_unit = source.language().is_some() && !sources.iter().any(|it| includes(it, source));
        if is_unit { as_argument(&source.path) } else { format!("-I./{}", source.folder()) }
    };
    compile = compile.args(sources.iter().map(input)).args(["-o", PROGRAM, "-lm"]);

    let keys: Vec<_> = KEYS.into_iter().filter(|key| lacks(key)).collect();
    let adapted = |source: &SourceFile| {
        let edits = [include_edits(source, sources), without_waiting(source, &keys)].concat();
        (source.path.clone(), source.edited(edits))
    };
    let support = support.into_iter().map(|(name, text)| (format!("{SUPPORT}/{name}"), text));
    // The program may load libraries that came with the compiler.
    let mut run = Command::new(root.join(PROGRAM));
    compiler.lend_to(&mut run);
    Ok(Recipe { files: sources.iter().map(adapted).chain(support).collect(), compile, run })
}

fn declared(declaration: &str) -> &str {
    declaration.split('(').next().and_then(|start| start.rsplit([' ', '*']).next()).unwrap_or("")
}

/// Whether the program gives this word a meaning of its own, as code from before C23 does.
fn defines(tokens: &[&str], word: &str) -> bool {
    let in_enum = tokens.split(|token| *token == "}").any(|part| {
        let from_enum = part.rsplit(|token| *token == ";").next().unwrap_or_default();
        let mut members =
            from_enum.iter().skip_while(|it| **it != "enum").skip_while(|it| **it != "{");
        members.any(|member| *member == word)
    });
    in_enum
        || tokens.windows(3).any(|three| match *three {
            ["define", name, _] | ["int" | "char" | "short" | "unsigned", name, _] => name == word,
            ["}", name, ";"] => name == word,
            [_, "bool", ";"] => word == "bool",
            _ => false,
        })
}

/// Windows finds a header whatever the case of its name, and with either kind of slash.
fn include_edits(source: &SourceFile, sources: &[SourceFile]) -> Vec<Edit> {
    let edit = |(path, is_quoted): (&str, bool)| {
        let name = path.rsplit(['/', '\\']).next()?;
        let own = sources.iter().filter(|it| is_quoted && is_same_name(name, it.name()));
        let meant = match own.min_by_key(|it| it.name() != name) {
            Some(own) if own.path.ends_with(path.trim_start_matches(['.', '/'])) => return None,
            // The folder of each header is searched.
            Some(own) => own.name().to_owned(),
            None if path.contains('/') => return None,
            None => path.to_lowercase().replace('\\', "/"),
        };
        Some((source.place_of(path), meant))
    };
    included_paths(source).filter_map(edit).collect()
}

/// A key that is read and not used only keeps the window open, and no case has a line for it.
fn without_waiting(source: &SourceFile, keys: &[&str]) -> Vec<Edit> {
    let tokens = source.tokens();
    let edit = |tokens: &[&str]| match *tokens {
        ["char" | "int", ")", ..] => None,
        [_, ";" | "{" | "}" | ":" | ")" | "else", key, "(", close @ ")", ";"]
            if keys.contains(&key) =>
        {
            Some((source.place_of(key).start..source.place_of(close).end, "0".to_owned()))
        }
        _ => None,
    };
    tokens.windows(6).filter_map(edit).collect()
}
