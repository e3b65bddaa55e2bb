//! Commands to paste into the user's own shell.

/// PowerShell takes each of these for the straight one.
const SINGLE_QUOTES: &str = "'‘’‚‛";
/// What PowerShell or `cmd` would act on between double quotes.
const ACTIVE_IN_DOUBLE_QUOTES: &str = "\"“”„$`%!";

#[derive(Clone, Copy)]
pub enum Syntax {
    Posix,
    PowerShell,
}

impl Syntax {
    pub const HERE: Self = if cfg!(windows) { Self::PowerShell } else { Self::Posix };

    /// With each word quoted if it needs to be.
    pub fn line<T: AsRef<str>>(self, words: impl IntoIterator<Item = T>) -> String {
        let word = |word: T| match (self, word.as_ref()) {
            (Self::Posix, word) => shell_words::quote(word).into_owned(),
            (Self::PowerShell, word) if is_plain(word) => word.to_owned(),
            (Self::PowerShell, word) => powershell_string(word),
        };
        words.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// A command that is given these lines as its input.
    pub fn piped<'a>(self, lines: impl Iterator<Item = &'a str>, command: &str) -> String {
        match self {
            Self::Posix => {
                format!("{} | {command}", self.line(["printf", "%s\\n"].into_iter().chain(lines)))
            }
            Self::PowerShell => {
                let lines: Vec<_> = lines.map(powershell_string).collect();
                let lines = if lines.is_empty() { "@()".to_owned() } else { lines.join(",") };
                format!("{lines} | & {command}")
            }
        }
    }
}

pub fn shell_line<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    Syntax::HERE.line(words)
}

/// PowerShell splits a word such as `-o.c` at its dot or colon.
fn is_plain(word: &str) -> bool {
    let signs = if word.starts_with('-') { "_-" } else { "./\\:_-" };
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c))
}

/// In double quotes where it can be, since `cmd` knows no others.
fn powershell_string(text: &str) -> String {
    if !text.contains(|c| ACTIVE_IN_DOUBLE_QUOTES.contains(c)) && !text.ends_with('\\') {
        return format!("\"{text}\"");
    }
    let doubled = |c| std::iter::repeat_n(c, 1 + usize::from(SINGLE_QUOTES.contains(c)));
    format!("'{}'", text.chars().flat_map(doubled).collect::<String>())
}

#[test]
fn powershell_takes_each_word_as_text() {
    let words = [r"C:\João\a.c", "D'Arcy 1", "$(rm x)’; y'z", "-o.c", "--seed", "", r"a b\"];
    assert_eq!(
        Syntax::PowerShell.line(words),
        r#"C:\João\a.c "D'Arcy 1" '$(rm x)’’; y''z' "-o.c" --seed "" 'a b\'"#
    );
}
