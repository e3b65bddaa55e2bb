//! `perim check` on the programs in `tests/homework`, whose names say what each deserves.

use std::path::Path;

use crate::support::{Home, Ran, announce, files_under, has, project, scale};

/// Judges one program, and returns whether it passed.
fn passes(home: &Home, source: &Path, flags: &[&str], program: &[&str]) -> (bool, String) {
    let module = source.parent().unwrap().file_name().unwrap().to_str().unwrap();
    // The limit is generous because other tests share the machine.
    let ran = home.run(&[&["check", module, "--timeout", "60"], flags, &["--"], program].concat());
    assert!(matches!(ran.code, Some(0 | 1)), "{ran:?}");
    (ran.code == Some(0), ran.out)
}

fn judge_all(extension: &str, prepare: impl Fn(&Home, &str) -> Vec<String>) {
    let sources = files_under(&project("tests/homework"), extension);
    let cases = scale(15, 100).to_string();
    for source in &sources {
        let home = Home::new();
        let program = prepare(&home, source.to_str().unwrap());
        let verdict = |flags| passes(&home, source, flags, &perim_api::host::borrowed(&program));
        let (is_right, report) =
            match source.file_name().unwrap().to_str().unwrap().split('-').next() {
                Some("right") => verdict(&["--cases", &cases]),
                _ => {
                    let (passed, report) = verdict(&[]);
                    (!passed, report)
                }
            };
        assert!(is_right, "{}:\n{report}", source.display());
    }
    assert!(sources.len() >= 7);
    announce(&format!("{} right verdicts on .{extension} homework", sources.len()));
}

#[test]
fn in_python() {
    if has("python3", "the Python homework") {
        // A version manager's wrapper can take longer to start than the interpreter does.
        let locate = ["-c", "import sys; print(sys.executable)"];
        let python = Ran::of(&mut Home::new().command_of("python3", &locate), b"").ok();
        judge_all("py", |_, source| vec![python.trim().into(), "-S".into(), source.into()]);
    }
}

#[test]
fn in_java() {
    if has("javac", "the Java homework") {
        judge_all("java", |home, source| {
            let compiled = Ran::of(
                &mut home.command_of("javac", &["-encoding", "UTF-8", "-d", ".", source]),
                b"",
            );
            assert_eq!(compiled.code, Some(0), "{}", compiled.err);
            ["java", "-XX:TieredStopAtLevel=1", "-Xshare:auto", "-cp", ".", "Main"]
                .map(String::from)
                .into()
        });
    }
}
