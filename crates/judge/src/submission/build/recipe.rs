//! How one program is built and run.

use perim_os::Command;

pub struct Recipe {
    /// What to write in the program's folder, by path.
    pub files: Vec<(String, String)>,
    /// It starts in that folder.
    pub compile: Command,
    pub run: Command,
}

/// The dot keeps a name such as `-o.c` or `@x.c` from being read as an option.
pub fn as_argument(path: &str) -> String {
    format!("./{path}")
}
