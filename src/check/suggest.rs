//! Commands to paste into the user's own shell.

use std::path::Path;

use super::request::Target;

#[derive(Clone, Copy)]
pub enum Platform {
    Posix,
    PowerShell,
}

impl Platform {
    pub const HERE: Self = if perim_os::USES_POWERSHELL { Self::PowerShell } else { Self::Posix };

    pub fn line<T: AsRef<str>>(self, words: impl IntoIterator<Item = T>) -> String {
        let quote = |word: T| match self {
            Self::Posix => shell_words::quote(word.as_ref()).into_owned(),
            Self::PowerShell => {
                let word = word.as_ref();
                let is_plain = |c: char| c.is_alphanumeric() || "./\\:_-".contains(c);
                if !word.is_empty() && word.chars().all(is_plain) {
                    word.to_owned()
                } else {
                    literal(word)
                }
            }
        };
        words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
    }

    /// Feeds a program this input without perim, if one line can.
    pub fn replay(self, input: &str, target: &Target) -> Option<String> {
        let (python, binary, then) = match self {
            Self::Posix => ("python3", "./a.out", " && "),
            Self::PowerShell => ("py", ".\\a.exe", "; "),
        };
        let (build, run) = match target {
            Target::Command(words) => (None, self.line(words)),
            Target::Sources(path) => {
                let file = &*as_argument(path);
                let compiled =
                    |compiler| (Some(self.line([compiler, file, "-lm"]) + then), binary.to_owned());
                match path.extension().filter(|_| path.is_file())?.to_str()? {
                    "py" => (None, self.line([python, file])),
                    "java" => (None, self.line(["java", file])),
                    "c" => compiled("gcc"),
                    "cpp" | "cc" | "cxx" => compiled("g++"),
                    _ => return None,
                }
            }
        };
        let typing = match self {
            Self::Posix => self.line(["printf", "%s\\n"].into_iter().chain(input.lines())) + " |",
            Self::PowerShell => input.lines().map(literal).collect::<Vec<_>>().join(",") + " | &",
        };
        Some(format!("{}{typing} {run}", build.unwrap_or_default()))
    }
}

fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// A path that no command can take for a flag.
pub fn as_argument(path: &Path) -> String {
    let shown = path.display().to_string();
    if shown.starts_with(['-', '@']) { format!("./{shown}") } else { shown }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platform_gets_its_own_quoting() {
        let target = Target::Command(vec!["java".into(), "D'Arcy 1.java".into()]);
        let replay = |platform: Platform| platform.replay("-20\n1 2\n", &target).unwrap();
        assert_eq!(replay(Platform::Posix), r"printf '%s\n' -20 '1 2' | java 'D'\''Arcy 1.java'");
        assert_eq!(replay(Platform::PowerShell), "'-20','1 2' | & java 'D''Arcy 1.java'");
    }
}
