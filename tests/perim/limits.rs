//! Each stated limit is refused by name, under a cap on memory and processor time.

use std::fs::File;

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
        (&*format!("fame add {long} 1"), "200"),
        (&format!("inv add guitar {long}"), "200"),
        (&format!("save {long}"), "200"),
        ("fatlascou 100001", "100"),
        ("matrix random 100000x100000", "1000"),
        ("matrix random 1x41; matrix subset 1", "40"),
        (&format!("{negatives}; matrix path"), "36"),
        ("matrix set 1x1 1000001", "000"),
        ("palette set 1x1 256", "255"),
        ("snake new 51", "50"),
    ] {
        refused(&home, &["--no-save"], commands, 1, limit);
    }
    refused(&home, &["check", "heap", "--cases", "10001", "--", "x"], "", 2, "10000");
    refused(&home, &["check", "heap", "--timeout", "0", "--", "x"], "", 2, "3600");
}
