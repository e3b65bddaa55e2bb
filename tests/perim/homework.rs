//! `perim check` on the programs in `tests/homework`, whose names say what each deserves.

use crate::support::{Home, announce, files_under, has, project, scale};

/// A quick run takes few cases, and only the sources that `is_quick`.
fn judge_all(extension: &str, quick_cases: usize, is_quick: fn(&str) -> bool) {
    let mut sources = files_under(&project("tests/homework"), extension);
    let is_taken = |path: &str| scale(0, 1) == 1 || is_quick(path);
    sources.retain(|source| is_taken(source.to_str().unwrap()));
    for source in &sources {
        let module = source.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let is_right = source.file_name().unwrap().to_str().unwrap().starts_with("right");
        let cases = scale(if is_right { quick_cases } else { 20 }, 100).to_string();
        let ran = Home::new().run(&["check", module, "--cases", &cases, source.to_str().unwrap()]);
        let headline = if is_right { "Pass" } else { "Wrong" };
        assert!(ran.out.starts_with(headline), "{}:\n{}{}", source.display(), ran.out, ran.err);
    }
    assert!(sources.len() >= 2);
    announce(&format!("{} right verdicts on .{extension} homework", sources.len()));
}

#[test]
fn in_c() {
    if has("gcc", "the C homework") {
        judge_all("c", 100, |_| true);
    }
}

#[test]
fn in_python() {
    if has("python3", "the Python homework") {
        judge_all("py", 15, |_| true);
    }
}

#[test]
fn in_java() {
    if has("javac", "the Java homework") {
        judge_all("java", 5, |path| {
            ["two-scanners", "reads-lines", "overflows", "left-child", "float"]
                .iter()
                .any(|it| path.contains(it))
        });
    }
}
