//! What is built with a C or C++ program, so that it runs alike on every system.

use perim_os::System;
use perim_sources::pauses;
use perim_sources::program::Program;
use perim_sources::source::{Edit, Language, SourceFile};

/// Its headers are found only after the system's.
const FOLDER: &str = ".perim";
const HEADERS: [(&str, &str); 5] = [
    ("bits/stdc++.h", include_str!("support/stdc++.hpp")),
    ("conio.h", include_str!("support/conio.h")),
    ("malloc.h", "#include <stdlib.h>\n"),
    ("values.h", include_str!("support/values.h")),
    ("windows.h", include_str!("support/windows.h")),
];
const SOURCE: &str = include_str!("support/library.c");
/// One a line, for what `SOURCE` adds.
const DECLARATIONS: &str = include_str!("support/declarations.h");
/// The same for Windows, whose own functions of these names would wait for the console or the
/// clock, or read `7.5` as 7. The program's calls get the prefix.
const REPLACEMENTS: &str = include_str!("support/replacements.h");
const PREFIX: &str = "perim_";
const PAUSES: [&str; 4] = ["sleep", "usleep", "nanosleep", "sleep_for"];

pub struct Library {
    /// By path.
    pub files: Vec<(String, String)>,
    /// For the compiler.
    pub arguments: Vec<String>,
    replaced: Vec<&'static str>,
}

impl Library {
    /// `lacks` says whether the program calls a function that it does not define.
    pub fn new(program: &Program, lacks: &dyn Fn(&str) -> bool) -> Self {
        let is_windows = System::HERE == System::Windows;
        let offered = if is_windows { REPLACEMENTS } else { DECLARATIONS };
        let needed: Vec<_> = offered.lines().filter(|line| lacks(declared(line))).collect();
        let replaced: Vec<_> =
            needed.iter().filter(|_| is_windows).map(|it| declared(it)).collect();
        let mut files = Vec::from(HEADERS.map(|(name, text)| (name, text.to_owned())));
        let mut arguments = vec!["-idirafter".to_owned(), FOLDER.to_owned()];
        // On Windows it also keeps the output from being held back, which every program needs.
        if is_windows || !needed.is_empty() || PAUSES.into_iter().any(lacks) {
            let mut header: String = needed.iter().flat_map(|line| [line, "\n"]).collect();
            if program.language() == Language::Cpp {
                let in_std: String =
                    replaced.iter().map(|name| format!("using ::{PREFIX}{name}; ")).collect();
                header = format!("extern \"C\" {{\n{header}}}\nnamespace std {{ {in_std}}}\n");
            }
            files.extend([("declarations.h", header), ("library.c", SOURCE.to_owned())]);
            arguments.extend([
                format!("-DPERIM_SKIPPED_MS={}", pauses::skipped_ms(program)),
                format!("-include{FOLDER}/declarations.h"),
                format!("{FOLDER}/library.c"),
            ]);
        }
        let files = files.into_iter().map(|(name, text)| (format!("{FOLDER}/{name}"), text));
        Self { files: files.collect(), arguments, replaced }
    }

    /// Points the program's calls at the replacements.
    pub fn edits(&self, source: &SourceFile) -> Vec<Edit> {
        if self.replaced.is_empty() {
            return Vec::new();
        }
        let named = source.tokens().into_iter().filter(|token| self.replaced.contains(token));
        named.map(|name| (source.place_of(name), format!("{PREFIX}{name}"))).collect()
    }
}

/// The name by which a program calls it.
fn declared(declaration: &str) -> &str {
    let name = declaration.split('(').next().and_then(|start| start.rsplit([' ', '*']).next());
    name.unwrap_or_default().trim_start_matches(PREFIX)
}
