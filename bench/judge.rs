//! The judge beside a shell loop, and beside the last release, whose binary `PERIM_RELEASE` names.

use crate::measure::{Folder, PERIM, compare, project};

pub fn run() {
    let folder = Folder::new();
    let c = project("tests/homework/digits/right-prompts.c");
    folder.time(&["gcc", "-w", &c, "-o", "digits"], None);
    // A stand-in student keeps each input that the judge sends, for the loop to replay.
    let keep = "tee \"$(mktemp case.XXXXXX)\" | ./digits";
    folder.time(&[PERIM, "check", "digits", "--", "sh", "-c", keep], None);
    let pipe_each = "for case in case.*; do cat $case | ./digits; done";
    let build_first = format!("gcc -w \"$0\" -o digits; {pipe_each}");
    for (work, check, script) in [
        ("check / shell loop, a C source", &["check", "digits", &c][..], &*build_first),
        ("check / shell loop, a C binary", &["check", "digits", "--", "./digits"], pipe_each),
    ] {
        let (check, shell_loop) = ([&[PERIM], check].concat(), ["sh", "-c", script, &c]);
        compare(work, 9, || folder.time(&check, None), || folder.time(&shell_loop, None));
    }
    let peak =
        folder.peak_mib(&[PERIM, "check", "digits", "--cases", "10000", "--", "./digits"], None);
    println!("  {:<44}{peak:>8.1} MiB", "peak memory, 10,000 cases");

    let Ok(release) = std::env::var("PERIM_RELEASE") else {
        return println!("  Java is left out: set PERIM_RELEASE to the binary of release 1.0");
    };
    let java = project("tests/homework/digits/right-counting.java");
    compare(
        "check / last release, a Java source",
        3,
        || folder.time(&[PERIM, "check", "digits", &java], None),
        || folder.time(&[&release, "check", "digits", "--", "java", &java], None),
    );
}
