//! Finds the programs among a submission's files, each with the files that it needs.

use crate::data::{DataFile, Mentions};
use crate::java::Outline;
use crate::python::Imports;
use crate::source::{Language, SourceFile};

/// Past this, a folder is not one student's homework.
const MAX_PROGRAMS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    language: Language,
    /// The one that starts it comes first.
    sources: Vec<SourceFile>,
    data_files: Vec<DataFile>,
}

impl Program {
    pub fn language(&self) -> Language {
        self.language
    }

    /// The path of the file that starts it, within the submission.
    pub fn path(&self) -> &str {
        &self.sources[0].path
    }

    /// The file that starts it, then those that it needs.
    pub fn sources(&self) -> &[SourceFile] {
        &self.sources
    }

    /// The other files of its submission that a string in its sources names, in any case.
    pub fn data_files(&self) -> &[DataFile] {
        &self.data_files
    }

    pub fn take_its_data(&mut self, files: &[DataFile]) {
        let mentions = Mentions::in_sources(&self.sources);
        self.data_files = files.iter().filter(|file| mentions.has(&file.path)).cloned().collect();
    }
}

/// The programs that start at the files which `may_start`.
pub fn find(files: &[SourceFile], may_start: impl Fn(&SourceFile) -> bool) -> Vec<Program> {
    let written_in = |language| files.iter().filter(move |file| file.language() == Some(language));
    let outlines: Vec<_> = written_in(Language::Java).map(Outline::of).collect();
    let imports: Vec<_> = written_in(Language::Python).map(Imports::of).collect();
    let starts = |file: &&SourceFile| match file.language() {
        Some(Language::Java) => {
            outlines.iter().any(|o| o.file == *file && o.main_class().is_some())
        }
        Some(Language::Python) => {
            let is_imported = |other: &Imports| other.file.path != file.path && other.has(file);
            file.stem() != "__init__"
                && !file.text.trim().is_empty()
                && (file.text.contains("__main__") || !imports.iter().any(is_imported))
        }
        Some(Language::C | Language::Cpp) => has_main(file),
        None => false,
    };
    let candidates: Vec<_> = files.iter().filter(|file| may_start(file)).collect();
    let mut mains: Vec<_> = candidates.iter().copied().filter(starts).take(MAX_PROGRAMS).collect();
    if let ([], [only]) = (&mains[..], &candidates[..])
        && only.language() == Some(Language::Python)
        && !only.text.trim().is_empty()
    {
        mains.push(only);
    }
    let program = |main: &SourceFile| {
        let language = main.language()?;
        let sources = match language {
            Language::Java => {
                let outline = outlines.iter().find(|outline| outline.file == main)?;
                outline.with_needs(&outlines).into_iter().map(|outline| outline.file).collect()
            }
            Language::Python => closure(main, files, |user, other| {
                other.language() == Some(language)
                    && other.path.starts_with(main.folder())
                    && imports.iter().any(|it| it.file.path == user.path && it.has(other))
            }),
            Language::C | Language::Cpp => closure(main, files, |user, other| {
                let is_namesake = user.stem() == other.stem()
                    || user.folder() == other.folder() && is_same_name(user.stem(), other.stem());
                let is_its_code = user.language().is_none() && is_namesake;
                includes_among(files, user, other) || is_its_code && !has_main(other)
            }),
        };
        let sources = sources.into_iter().cloned().collect();
        Some(Program { language, sources, data_files: Vec::new() })
    };
    mains.into_iter().filter_map(program).map(|program| with_loose_code(program, files)).collect()
}

/// Adds the C files that define a function which the program names and does not define.
fn with_loose_code(mut program: Program, files: &[SourceFile]) -> Program {
    let is_loose =
        |file: &&SourceFile| file.language() == Some(program.language) && !has_main(file);
    if !matches!(program.language, Language::C | Language::Cpp) {
        return program;
    }
    let mut loose: Vec<_> = files.iter().filter(is_loose).take(MAX_PROGRAMS).collect();
    loop {
        let tokens: Vec<_> = program.sources.iter().flat_map(SourceFile::tokens).collect();
        let defined = functions(&tokens);
        let is_needed = |file: &&SourceFile| {
            let is_missing = |name| tokens.contains(name) && !defined.contains(name);
            functions(&file.tokens()).iter().any(is_missing)
        };
        let Some(needed) = loose.iter().position(is_needed) else { return program };
        let needed =
            closure(loose.remove(needed), files, |user, other| includes_among(files, user, other));
        let new: Vec<_> = needed.into_iter().filter(|f| !program.sources.contains(f)).collect();
        program.sources.extend(new.into_iter().cloned());
    }
}

/// The names of the functions that have a body here.
pub fn functions<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut depth = 0usize;
    let mut name = None;
    let mut names = Vec::new();
    for pair in tokens.windows(2) {
        match *pair {
            [before, "("] if depth == 0 => name = Some(before),
            [before, "{"] => {
                names.extend(name.take().filter(|_| depth == 0 && before == ")"));
                depth += 1;
            }
            [_, "}"] => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    names
}

fn closure<'a>(
    first: &'a SourceFile,
    files: &'a [SourceFile],
    needs: impl Fn(&SourceFile, &SourceFile) -> bool,
) -> Vec<&'a SourceFile> {
    let mut taken = vec![first];
    let mut next = 0;
    while let Some(&user) = taken.get(next).filter(|_| next < MAX_PROGRAMS) {
        let mut needed: Vec<_> = files.iter().filter(|other| needs(user, other)).collect();
        needed.sort_by_key(|other| other.folder() != user.folder());
        for other in needed {
            let is_twin = |file: &&SourceFile| {
                file.path == other.path || other.stem() != "__init__" && file.name() == other.name()
            };
            if !taken.iter().any(is_twin) {
                taken.push(other);
            }
        }
        next += 1;
    }
    taken
}

/// Each path that a file includes, and whether it is in quotes.
pub fn included_paths(user: &SourceFile) -> impl Iterator<Item = (&str, bool)> {
    user.text.lines().filter_map(|line| {
        let directive =
            line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        Some((directive.split(['"', '<', '>']).nth(1)?, directive.trim_start().starts_with('"')))
    })
}

pub fn included_names(user: &SourceFile) -> impl Iterator<Item = &str> {
    included_paths(user).filter_map(|(path, _)| path.rsplit(['/', '\\']).next())
}

/// Windows and macOS find a file whatever the case of its name.
pub fn is_same_name(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

pub fn includes(user: &SourceFile, other: &SourceFile) -> bool {
    included_names(user).any(|name| is_same_name(name, other.name()))
}

/// A name in another case counts only if no file has the name as it is written.
fn includes_among(files: &[SourceFile], user: &SourceFile, other: &SourceFile) -> bool {
    included_names(user).any(|name| {
        name == other.name()
            || is_same_name(name, other.name()) && files.iter().all(|file| file.name() != name)
    })
}

fn has_main(file: &SourceFile) -> bool {
    file.text.contains("main") && file.tokens().windows(2).any(|pair| pair == ["main", "("])
}
