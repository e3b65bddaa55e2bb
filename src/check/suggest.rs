//! Commands to paste into the user's own shell.

use std::path::Path;

use perim_os::Syntax;

use super::request::Target;

/// Feeds a program this input without perim, if one line can.
pub fn replay(syntax: Syntax, input: &str, target: &Target) -> Option<String> {
    let (python, binary, then) = match syntax {
        Syntax::Posix => ("python3", "./a.out", " && "),
        Syntax::PowerShell => ("py", ".\\a.exe", "; "),
    };
    let (build, run) = match target {
        Target::Command(words) => (None, syntax.line(words)),
        Target::Sources(path) => {
            let file = &*as_argument(path);
            let compiled =
                |compiler| (Some(syntax.line([compiler, file, "-lm"]) + then), binary.to_owned());
            match path.extension().filter(|_| path.is_file())?.to_str()? {
                "py" => (None, syntax.line([python, file])),
                "java" => (None, syntax.line(["java", file])),
                "c" => compiled("gcc"),
                "cpp" | "cc" | "cxx" => compiled("g++"),
                _ => return None,
            }
        }
    };
    Some(build.unwrap_or_default() + &syntax.piped(input.lines(), &run))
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
    fn each_shell_gets_its_own_quoting() {
        let target = Target::Command(vec!["java".into(), "D'Arcy 1.java".into()]);
        let line = |syntax| replay(syntax, "-20\n1 $2\n", &target).unwrap();
        assert_eq!(line(Syntax::Posix), r"printf '%s\n' -20 '1 $2' | java 'D'\''Arcy 1.java'");
        assert_eq!(line(Syntax::PowerShell), r#""-20",'1 $2' | & java "D'Arcy 1.java""#);
    }
}
