//! Each stated limit is refused by name, under a cap on memory and processor time.

use std::fs::File;

use crate::save_format::{Body, Section};
use crate::support::{Home, Ran};

#[track_caller]
fn refused(home: &Home, args: &[&str], input: &str, code: i32, limit: &str) {
    Ran::of(&mut home.capped_at(128, args, 10), input.as_bytes()).fails(code, limit);
}

#[test]
fn a_line_of_more_than_16_mib() {
    let (home, line) = (Home::new(), "1".repeat((16 << 20) + 1));
    refused(&home, &[], &format!("heap push 1\n{line}\nheap push 2\n"), 2, "16 MiB");
    assert_eq!(home.jobs(), [1]);
    refused(&home, &["batch", "digits"], &line, 2, "16 MiB");
    if cfg!(unix) {
        refused(&home, &["--script", "/dev/zero"], "", 2, "16 MiB");
        refused(&home, &["--load", "/dev/zero", "heap", "peek"], "", 3, "not a perim save");
    }
}

#[test]
fn a_command_of_millions_of_words() {
    let home = Home::new();
    for (words, limit) in [(8_000_000, "2000000 words"), (1_000_000, "100000 words")] {
        refused(&home, &[], &format!("heap push 7\nhelp{}\n", " a".repeat(words)), 2, limit);
    }
    assert_eq!(home.jobs(), [7, 7]);
}

#[test]
fn a_large_save_is_held_once_and_only_by_a_command_that_needs_it() {
    let home = Home::after("heap push 1");
    let mut body = Body::of(&home.save());
    body.sections.insert(
        "chess".into(),
        Section { version: 1, seed: 0, draws: 0, state: vec![7; 40 << 20] },
    );
    home.write("data/save.bin", body.sealed());
    Ran::of(&mut home.capped_at(20, &["digits", "max", "12"], 10), b"").ok();
    Ran::of(&mut home.capped_at(60, &["-e", "heap push 2; undo; seed 1; save a"], 20), b"").ok();
}

#[test]
fn a_save_of_more_than_256_mib() {
    let home = Home::after("heap push 1");
    let save = File::options().write(true).open(home.path("data/save.bin")).unwrap();
    save.set_len((256 << 20) + 1).unwrap();
    refused(&home, &["heap", "peek"], "", 3, "256 MiB");
}

#[test]
fn the_limits_of_the_modules() {
    let (home, long) = (Home::new(), "n".repeat(201));
    let negatives = format!("matrix set 1x37 {}", "-1 ".repeat(37));
    for (commands, limit) in [
        (&*format!("fame add {long} 1"), "limit of 200"),
        (&format!("inv add guitar {long}"), "limit of 200"),
        (&format!("save {long}"), "limit of 200"),
        (&format!("save {}", "é".repeat(150)), "at most 236 bytes"),
        ("fatlascou 100001", "100000."),
        ("matrix random 9999x9999", "1000"),
        ("matrix random 1x41; matrix subset 1", "40"),
        (&format!("{negatives}; matrix path"), "36"),
        ("matrix set 1x1 2345678", "1000000"),
        ("palette set 1x1 256", "255"),
        ("snake new 51", "50"),
    ] {
        assert!(!commands.contains(limit), "an echo of `{commands}` would pass");
        refused(&home, &["--no-save"], commands, 1, limit);
    }
    refused(&home, &["check", "heap", "--cases", "10001", "--", "x"], "", 2, "10000");
    refused(&home, &["check", "heap", "--timeout", "0", "--", "x"], "", 2, "3600");
}
