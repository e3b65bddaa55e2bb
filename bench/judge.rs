//! The judge beside a shell loop.

use crate::measure::{Folder, PERIM, compare, project};

pub fn run() {
    let folder = Folder::new();
    // A stand-in student keeps each input that the judge sends, for the loop to replay.
    let keep = format!("tee \"$(mktemp case.XXXXXX)\" | '{PERIM}' batch digits");
    folder.time(&[PERIM, "check", "digits", "--", "sh", "-c", &keep], None);
    let python = crate::puzzles::python(&folder);
    let homework = project("tests/homework/digits/right-sorted.py");
    for (name, program) in
        [("perim batch", &[PERIM, "batch", "digits"][..]), ("Python", &[&python, &homework])]
    {
        let check = [&[PERIM, "check", "digits", "--"], program].concat();
        let shell_loop =
            [&["sh", "-c", "for case in case.*; do \"$@\" < $case; done", "sh"], program].concat();
        let work = format!("check / shell loop, 100 cases of {name}");
        compare(&work, 7, || folder.time(&check, None), || folder.time(&shell_loop, None));
    }
}
