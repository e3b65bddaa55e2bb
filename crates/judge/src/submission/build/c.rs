//! C and C++, as forgiving as the compilers that students have: Windows' and the newest.

use std::path::Path;

use perim_os::file_name::is_usable;
use perim_os::{Command, System};
use perim_sources::program::{
    Program, functions, included_names, included_paths, includes, is_same_name,
};
use perim_sources::source::{Edit, Language, SourceFile};

use super::c_library::Library;
use super::recipe::{Recipe, as_argument};
use super::toolchain::Toolchain;
use crate::context::JudgeContext;
use crate::error::{JudgeError, Result, unusable_name};

const PROGRAM: &str = "program.exe";
/// What Linux gives a program. Windows gives a quarter of it.
const STACK_OPTION: &str = "-Wl,--stack,8388608";
const KEYS: [&str; 4] = ["getch", "_getch", "getche", "_getche"];
/// What C23 has with no header.
const C23: [(&str, &str); 4] =
    [("bool", "_Bool"), ("true", "1"), ("false", "0"), ("nullptr", "((void *)0)")];

pub fn recipe(program: &Program, root: &Path, context: &JudgeContext) -> Result<Recipe> {
    let language = program.language();
    let sources = program.sources();
    let compiler = Toolchain(language).tool(Toolchain(language).compiler(), context)?;
    // The compiler would wait on a device, such as `aux.h`.
    if let Some(name) = sources.iter().flat_map(included_names).find(|name| !is_usable(name)) {
        return Err(JudgeError::Unsupported(unusable_name(name)));
    }
    let tokens: Vec<_> = sources.iter().flat_map(SourceFile::tokens).collect();
    let defined = functions(&tokens);
    let lacks =
        |name: &str| !defined.contains(&name) && tokens.windows(2).any(|pair| pair == [name, "("]);

    let options = match language {
        Language::C => "-std=gnu11 -fcommon -fpermissive -x c",
        _ => "-std=gnu++17 -x c++",
    };
    let mut compile = compiler.command().args(options.split(' '));
    // clang, which is what `gcc` starts on macOS, makes errors of some warnings in spite of `-w`.
    compile = compile.args(["-Wno-everything"]);
    if language == Language::Cpp && Toolchain(language).version(context)?.contains("clang") {
        // Otherwise a function that lacks its `return` crashes.
        compile = compile.args(["-fno-strict-return"]);
    }
    compile = compile.args(["-w", "-pipe", "-DONLINE_JUDGE"]);
    if language == Language::C {
        let missing =
            C23.iter().filter(|(word, _)| tokens.contains(word) && !defines(&tokens, word));
        compile = compile.args(missing.map(|(word, meaning)| format!("-D{word}={meaning}")));
    }
    let library = Library::new(program, &lacks);
    compile = compile.args(&library.arguments);
    let input = |source: &SourceFile| {
        let is_unit = source.language().is_some() && !sources.iter().any(|it| includes(it, source));
        if is_unit { as_argument(&source.path) } else { format!("-I./{}", source.folder()) }
    };
    compile = compile.args(sources.iter().map(input)).args(["-o", PROGRAM, "-lm"]);
    compile = compile.args((System::HERE == System::Windows).then_some(STACK_OPTION));

    let keys: Vec<_> = KEYS.into_iter().filter(|key| lacks(key)).collect();
    let adapted = |source: &SourceFile| {
        let edits =
            [include_edits(source, sources), without_waiting(source, &keys), library.edits(source)];
        (source.path.clone(), source.edited(edits.concat()))
    };
    let files = sources.iter().map(adapted).chain(library.files.clone()).collect();
    // The program may load libraries that came with the compiler.
    let mut run = Command::new(root.join(PROGRAM));
    compiler.lend_to(&mut run);
    Ok(Recipe { files, compile, run })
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
