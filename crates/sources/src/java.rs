//! What a Java file declares, which matters more than where it lies or what it is called.

use std::collections::HashSet;

use crate::source::SourceFile;

pub struct Outline<'a> {
    pub file: &'a SourceFile,
    package: Vec<&'a str>,
    /// The outermost types, the public one first.
    types: Vec<&'a str>,
    /// The type that holds `main`, as the launcher wants it.
    main: Option<String>,
    /// Its `main` is in no class, which takes Java 25.
    pub is_compact: bool,
    words: HashSet<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(file: &'a SourceFile) -> Self {
        let tokens = file.tokens();
        let mut package: Vec<&str> = Vec::new();
        if let ["package", rest @ ..] = &tokens[..] {
            package.extend(rest.iter().take_while(|t| **t != ";").filter(|t| is_name(t)));
        }
        let mut types = Vec::new();
        let mut main = None;
        let mut blocks = Vec::new();
        let mut opening = None;
        let mut is_public = false;
        for (at, &token) in tokens.iter().enumerate() {
            match tokens[at..] {
                ["class" | "interface" | "enum" | "record", name, ..] if is_name(name) => {
                    opening = Some(name);
                    if blocks.is_empty() {
                        types.insert(if is_public { 0 } else { types.len() }, name);
                    }
                }
                ["void", "main", "(", ..]
                    if main.is_none() || blocks == [types.first().copied()] =>
                {
                    let nesting: Vec<_> = blocks.iter().flatten().copied().collect();
                    main = Some([&package[..], &[&*nesting.join("$")]].concat().join("."));
                }
                ["{", ..] => blocks.push(opening.take()),
                ["}", ..] => _ = blocks.pop(),
                [";", ..] => opening = None,
                _ => {}
            }
            is_public = token == "public" || is_public && !matches!(token, "{" | "}" | ";");
        }
        let count = |brace| tokens.iter().filter(|token| **token == brace).count();
        let is_compact = main.as_deref() == Some("") && count("{") == count("}");
        if is_compact {
            // The class takes the file's name, and holds the types that stand beside `main`.
            let name = if types.contains(&"Main") { "Main$" } else { "Main" };
            (types, main) = (vec![name], Some(name.to_owned()));
        }
        Self { file, package, types, main, is_compact, words: tokens.into_iter().collect() }
    }

    pub fn main_class(&self) -> Option<&str> {
        self.main.as_deref()
    }

    /// Where the compiler expects the file.
    pub fn proper_path(&self) -> String {
        [&self.package[..], &[self.types.first().unwrap_or(&"Main")]].concat().join("/") + ".java"
    }

    /// This file and those that it needs. Of two that declare a name, the nearer one is taken, so
    /// the other questions of a project cannot break this one.
    pub fn with_needs<'b>(&'b self, project: &'b [Self]) -> Vec<&'b Self> {
        let mut taken = vec![self];
        let mut next = 0;
        while let Some(&user) = taken.get(next) {
            let is_visible = |other: &Self| {
                other.package == user.package
                    || other.package.last().is_some_and(|last| user.words.contains(last))
            };
            let distance = |other: &&Self| {
                let shared = other.file.path.split('/').zip(user.file.path.split('/'));
                let shared = shared.take_while(|(theirs, ours)| theirs == ours).count();
                (other.package != user.package, usize::MAX - shared, other.main.is_some())
            };
            let mut others: Vec<_> = project.iter().filter(|other| is_visible(other)).collect();
            others.sort_by_key(distance);
            for other in others {
                let is_new = |name| !taken.iter().any(|t| is_visible(t) && t.types.contains(name));
                if other.types.iter().any(|name| user.words.contains(name) && is_new(name)) {
                    taken.push(other);
                }
            }
            next += 1;
        }
        taken
    }
}

fn is_name(token: &str) -> bool {
    token.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$'))
}
