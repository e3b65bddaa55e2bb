//! A student's source file, decoded, and the words of its code.

use serde::{Deserialize, Serialize};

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

/// The extension of a path, in lower case.
pub(super) fn extension(path: &str) -> String {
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

pub(super) fn is_source(path: &str) -> bool {
    language(path).is_some() || matches!(&*extension(path), "h" | "hpp" | "hh")
}

impl SourceFile {
    /// Editors on Windows save in cp1252 and do not say so.
    pub(super) fn decode(path: String, bytes: &[u8]) -> Self {
        let is_utf8 = str::from_utf8(bytes).is_ok();
        let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
        Self { path, text: encoding.decode(bytes).0.into_owned() }
    }

    /// `None` for a header.
    pub fn language(&self) -> Option<Language> {
        language(&self.path)
    }

    pub(super) fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub(super) fn stem(&self) -> &str {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Each name, number and sign of the code, without comments. A literal is its opening quote.
    pub fn tokens(&self) -> Vec<&str> {
        let is_python = self.language() == Some(Language::Python);
        let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
        let (mut rest, mut tokens) = (self.text.trim_start(), Vec::new());
        while let Some(first) = rest.chars().next() {
            let past = |from: usize, end: &str| {
                rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
            };
            let (token, length) = match first {
                '#' if is_python => (0, past(1, "\n")),
                '/' if !is_python && rest.starts_with("//") => (0, past(2, "\n")),
                '/' if !is_python && rest.starts_with("/*") => (0, past(2, "*/")),
                _ if rest.starts_with("\"\"\"") || is_python && rest.starts_with("'''") => {
                    (1, past(3, &rest[..3]))
                }
                '"' | '\'' => {
                    let mut is_escaped = false;
                    let ends = |c: char| {
                        let ends = !is_escaped && (c == first || c == '\n');
                        is_escaped = !is_escaped && c == '\\';
                        ends
                    };
                    (1, rest[1..].find(ends).map_or(rest.len(), |at| at + 2))
                }
                _ if is_name(first) => [rest.find(|c| !is_name(c)).unwrap_or(rest.len()); 2].into(),
                _ => [first.len_utf8(); 2].into(),
            };
            tokens.extend((token > 0).then(|| &rest[..token]));
            rest = rest[length..].trim_start();
        }
        tokens
    }
}
