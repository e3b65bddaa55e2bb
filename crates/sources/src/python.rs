//! Python's sources: what they import, and their declaration of an encoding.

use crate::source::SourceFile;

/// Python finds these in itself, or has loaded them already, before it looks beside the program.
const BUILT_IN: &[&str] = &[
    "abc",
    "array",
    "atexit",
    "binascii",
    "builtins",
    "cmath",
    "codecs",
    "errno",
    "gc",
    "io",
    "itertools",
    "marshal",
    "math",
    "os",
    "site",
    "stat",
    "sys",
    "time",
    "zlib",
];

pub struct Imports<'a> {
    pub file: &'a SourceFile,
    /// Each module and package that may be meant, as the parts of its dotted name.
    modules: Vec<Vec<&'a str>>,
}

impl<'a> Imports<'a> {
    pub fn of(file: &'a SourceFile) -> Self {
        let tokens = file.tokens();
        let mut rest = &tokens[..];
        let mut modules = Vec::new();
        while let Some(at) = rest.iter().position(|token| matches!(*token, "from" | "import")) {
            let mut package = Vec::new();
            let mut is_relative = false;
            rest = &rest[at..];
            if skip(&mut rest, "from") {
                while skip(&mut rest, ".") {
                    is_relative = true;
                }
                package = dotted_name(&mut rest);
            }
            let mut has_more = skip(&mut rest, "import");
            skip(&mut rest, "(");
            while has_more {
                let module = [package.clone(), dotted_name(&mut rest)].concat();
                if is_relative || module.first().is_some_and(|top| !BUILT_IN.contains(top)) {
                    modules.extend((1..=module.len()).map(|length| module[..length].to_vec()));
                }
                if skip(&mut rest, "as") {
                    dotted_name(&mut rest);
                }
                has_more = skip(&mut rest, ",");
            }
        }
        Self { file, modules }
    }

    pub fn has(&self, other: &SourceFile) -> bool {
        let mut path: Vec<_> = other.folder().split('/').collect();
        if other.stem() != "__init__" {
            path.push(other.stem());
        }
        self.modules.iter().any(|module| path.ends_with(module))
    }
}

/// The text is UTF-8 by now, whatever its first lines declare.
pub fn without_coding(text: &str) -> String {
    let is_declaration = |line: &&str| line.starts_with('#') && line.contains("coding");
    let declaration = text.lines().take(2).find(is_declaration);
    declaration.map_or(text.to_owned(), |line| text.replacen(line, "#", 1))
}

fn skip(tokens: &mut &[&str], wanted: &str) -> bool {
    let is_next = tokens.first() == Some(&wanted);
    *tokens = &tokens[usize::from(is_next)..];
    is_next
}

fn dotted_name<'a>(tokens: &mut &[&'a str]) -> Vec<&'a str> {
    const MAX_PARTS: usize = 16;
    let mut parts = Vec::new();
    while let [part, rest @ ..] = *tokens
        && !matches!(*part, "from" | "import")
        && parts.len() < MAX_PARTS
    {
        parts.push(*part);
        *tokens = rest;
        if !skip(tokens, ".") {
            break;
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_imported_only_by_its_own_name_as_a_module() {
        for (code, path, expected) in [
            ("import time", "time.py", false),
            ("from os import path", "path.py", false),
            ("from math import sqrt", "sqrt.py", false),
            ("from datetime import date", "date.py", false),
            ("import numpy as soma", "soma.py", false),
            ("'''\nimport soma\n'''", "soma.py", false),
            ("import random", "random.py", true),
            ("import sys as s, soma", "q1/soma.py", true),
            ("if x: import soma", "soma.py", true),
            ("from soma import *", "soma.py", true),
            ("from . import time", "lib/time.py", true),
            ("from lib import (\n  a,\n  soma,\n)", "lib/soma.py", true),
            ("import lib.soma", "lib/__init__.py", true),
        ] {
            let user = SourceFile { path: "main.py".into(), text: code.into() };
            let other = SourceFile { path: path.into(), text: String::new() };
            assert_eq!(Imports::of(&user).has(&other), expected, "{code}");
        }
    }
}
