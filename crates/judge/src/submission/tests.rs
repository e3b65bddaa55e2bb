use std::fs;
use std::io::{Cursor, Write};

use tempfile::TempDir;
use zip::CompressionMethod::Stored;

use super::*;
use crate::context::JudgeContext;
use crate::error::JudgeError;

type Listing<'a> = &'a [(&'a str, &'a [u8])];

const MAIN: &[u8] = b"int main() {}";
const READER: &[u8] = br#"int main() { fopen("data\\Notas.TXT", "r"); /* "grades.csv" */ }"#;

fn zip(files: Listing) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default().compression_method(Stored))
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn folder(files: Listing) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn replaced(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..at + to.len()].copy_from_slice(to);
    }
    bytes
}

fn open_zip(bytes: &[u8]) -> Result<Submission> {
    Submission::open(&folder(&[("a.zip", bytes)]).path().join("a.zip"))
}

/// The same files as a folder, as a zip, and as an entry of a class's zip.
fn in_every_form(files: Listing) -> [Submission; 3] {
    let paths: Vec<_> = files.iter().map(|(path, _)| format!("ana/{path}")).collect();
    let inside: Vec<_> = paths.iter().zip(files).map(|(path, file)| (&**path, file.1)).collect();
    let (home, context) = (
        folder(&[("class.zip", &zip(&inside))]),
        JudgeContext::open(perim_os::Confinement::STRICT, 512, || false).unwrap(),
    );
    let class = Submissions::open(&home.path().join("class.zip"), &[], &context).unwrap();
    [
        Submission::open(folder(files).path()),
        open_zip(&zip(files)),
        Submission::open(&class.entries[0].1),
    ]
    .map(Result::unwrap)
}

fn mains(submission: &Submission) -> Vec<&str> {
    submission.programs.iter().map(Program::path).collect()
}

fn sources(submission: &Submission) -> Vec<&str> {
    submission.programs[0].sources().iter().map(|file| &*file.path).collect()
}

#[test]
fn a_program_gets_the_data_files_that_it_names_and_no_others() {
    let files: Listing =
        &[("a.c", READER), ("b.c", MAIN), ("data/notas.txt", b"7"), ("grades.csv", b"10")];
    for submission in in_every_form(files) {
        let expected =
            perim_sources::data::DataFile { path: "data/notas.txt".into(), bytes: b"7"[..].into() };
        assert_eq!(submission.programs[0].data_files(), [expected]);
        assert_eq!(submission.programs[1].data_files(), []);
    }
    for submission in in_every_form(&[("a.c", READER), ("notas.txt", &vec![0; 5 << 20])]) {
        assert_eq!(submission.programs[0].data_files(), []);
        assert_eq!(submission.faults[0].code(), "data-too-large");
    }
}

#[test]
fn a_lone_file_has_its_neighbours_only_when_they_are_asked_for() {
    let home = folder(&[("a.c", READER), ("notas.txt", b"7"), ("grades.csv", b"10")]);
    let data = |submission: Result<Submission>| {
        Vec::from_iter(
            submission.unwrap().programs[0].data_files().iter().map(|it| it.path.clone()),
        )
    };
    assert_eq!(data(Submission::open_among_neighbours(&home.path().join("a.c"))), ["notas.txt"]);
    assert_eq!(data(Submission::open(&home.path().join("a.c"))), [""; 0]);
}

#[test]
fn a_virtual_environment_is_skipped_whatever_its_name_and_size() {
    let many: Vec<_> = (0..5_200).map(|n| format!("amb/Lib/module{n}.py")).collect();
    let mut files: Vec<(&str, &[u8])> = many.iter().map(|path| (&**path, &b"x"[..])).collect();
    files.extend([
        ("amb/pyvenv.cfg", &b""[..]),
        ("amb/Scripts/activate_this.py", b"x"),
        ("lib/q1.py", b"x"),
    ]);
    for submission in in_every_form(&files) {
        assert_eq!(mains(&submission), ["lib/q1.py"]);
    }
}

#[test]
fn programs_are_found_as_on_their_authors_machine() {
    for submission in in_every_form(&[("q1.py", b"import time"), ("time.py", b"print(1)")]) {
        assert_eq!(mains(&submission), ["q1.py", "time.py"]);
    }
    for submission in in_every_form(&[(".q2.c", MAIN), ("._q1.c", MAIN), ("q1.c.txt", MAIN)]) {
        assert_eq!(mains(&submission), [".q2.c", "q1.c"]);
    }
    let user = b"#include \"lib\\Tam.h\"\nint main() {}";
    for submission in in_every_form(&[("a.c", user), ("lib/tam.h", b""), ("lib/TAM.c", b"")]) {
        assert_eq!(sources(&submission), ["a.c", "lib/tam.h", "lib/TAM.c"]);
    }
    for submission in in_every_form(&[("a.c", user), ("lib/Tam.h", b""), ("old/tam.h", b"")]) {
        assert_eq!(sources(&submission), ["a.c", "lib/Tam.h"]);
    }
}

#[test]
fn names_from_windows_in_brazil_and_from_macos_are_read_as_typed() {
    let user = "#include \"funções.h\"\nint main() {}".as_bytes();
    let windows = replaced(zip(&[("a.c", user), ("funXXes.h", b"")]), b"funXX", b"fun\x87\xe4");
    let macos = zip(&[("a.c", user), ("func\u{327}o\u{303}es.h", b"")]);
    for bytes in [windows, macos] {
        assert_eq!(sources(&open_zip(&bytes).unwrap()), ["a.c", "funções.h"]);
    }
}

#[test]
fn a_damaged_zip_is_refused_alone_and_set_aside_among_programs() {
    let damaged = replaced(zip(&[("a.c", MAIN), ("b.c", b"int main(void) {}")]), b"void", b"v0id");
    assert!(matches!(open_zip(&damaged), Err(JudgeError::Refused(it)) if it.code() == "bad-zip"));
    for submission in in_every_form(&[("old.zip", &damaged), ("q1.c", MAIN)]) {
        assert_eq!((mains(&submission), submission.faults.len()), (vec!["q1.c"], 1));
    }
}
