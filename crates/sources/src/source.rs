//! A student's source file, decoded, and the words of its code.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// For all the sources of one submission.
pub const MAX_SOURCE_MIB: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// Within the submission, with `/` between folders. A nested zip counts as a folder.
    pub path: String,
    pub text: String,
}

/// A place in a source, and what to put there.
pub type Edit = (Range<usize>, String);

/// The extension of a path, in lower case.
pub fn extension(path: &str) -> String {
    path.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_ascii_lowercase())
}

fn language(path: &str) -> Option<Language> {
    match &*extension(path) {
        "c" => Some(Language::C),
        "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
        "java" => Some(Language::Java),
        "py" => Some(Language::Python),
        _ => None,
    }
}

fn has_source_extension(path: &str) -> bool {
    language(path).is_some() || matches!(&*extension(path), "h" | "hpp" | "hh")
}

/// Notepad saves `main.c` as `main.c.txt`, and Windows hides the difference.
pub fn as_meant(path: &str) -> &str {
    match path.rsplit_once('.') {
        Some((meant, _)) if extension(path) == "txt" && has_source_extension(meant) => meant,
        _ => path,
    }
}

pub fn is_source(path: &str) -> bool {
    has_source_extension(as_meant(path))
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

impl SourceFile {
    /// Editors on Windows save in cp1252 and do not say so.
    pub fn decode(path: String, bytes: &[u8]) -> Self {
        let is_utf8 = str::from_utf8(bytes).is_ok();
        let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
        Self { path, text: encoding.decode(bytes).0.into_owned() }
    }

    /// `None` for a header.
    pub fn language(&self) -> Option<Language> {
        language(&self.path)
    }

    pub fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub fn name(&self) -> &str {
        file_name(&self.path)
    }

    pub fn stem(&self) -> &str {
        let name = self.name();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Each name, number and sign of the code, without comments. A literal is its opening quote.
    pub fn tokens(&self) -> Vec<&str> {
        let lexemes = self.lexemes().into_iter();
        lexemes.map(|lexeme| if is_literal(lexeme) { &lexeme[..1] } else { lexeme }).collect()
    }

    /// Where a part of its text is, such as a token.
    pub fn place_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        start..start + part.len()
    }

    /// Its text with these changes. One that overlaps an earlier one is left out.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(place, _)| place.start);
        let mut text = String::new();
        let mut copied = 0;
        for (place, new) in edits {
            if let Some(before) = self.text.get(copied..place.start) {
                text.extend([before, &new]);
                copied = place.end;
            }
        }
        text + self.text.get(copied..).unwrap_or_default()
    }

    /// Each string of the code, with its quotes.
    pub fn literals(&self) -> impl Iterator<Item = &str> {
        self.lexemes().into_iter().filter(|lexeme| is_literal(lexeme))
    }

    fn lexemes(&self) -> Vec<&str> {
        let is_python = self.language() == Some(Language::Python);
        let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
        let mut rest = self.text.trim_start();
        let mut lexemes = Vec::new();
        while let Some(first) = rest.chars().next() {
            let past = |from: usize, end: &str| {
                rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
            };
            let (is_code, length) = match first {
                '#' if is_python => (false, past(1, "\n")),
                '/' if !is_python && rest.starts_with("//") => (false, past(2, "\n")),
                '/' if !is_python && rest.starts_with("/*") => (false, past(2, "*/")),
                _ if rest.starts_with("\"\"\"") || is_python && rest.starts_with("'''") => {
                    (true, past(3, &rest[..3]))
                }
                '"' | '\'' => {
                    let mut is_escaped = false;
                    let ends = |c: char| {
                        let ends = !is_escaped && (c == first || c == '\n');
                        is_escaped = !is_escaped && c == '\\';
                        ends
                    };
                    (true, rest[1..].find(ends).map_or(rest.len(), |at| at + 2))
                }
                _ if is_name(first) => (true, rest.find(|c| !is_name(c)).unwrap_or(rest.len())),
                _ => (true, first.len_utf8()),
            };
            if is_code {
                lexemes.push(&rest[..length]);
            }
            rest = rest[length..].trim_start();
        }
        lexemes
    }
}

fn is_literal(lexeme: &str) -> bool {
    lexeme.starts_with(['"', '\''])
}
