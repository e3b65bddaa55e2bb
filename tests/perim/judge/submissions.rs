//! Source files, folders and zips, as students send them.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use super::{changed, expect, judged};
use crate::support::{Home, Ran, has};

const DIGITS: &str = "digits/right-prompts.c";

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_eclipse_project_in_a_nested_zip_is_found_among_other_questions() {
    let main = b"package q3; import util.Conta; // N\xe3o \xe9 UTF-8\n\
        public class Quest\xe3o { public static void main(String[] a) {\n\
        System.out.printf(\"Resultado \xe9 %,d%n\", Conta.de(new java.util.Scanner(System.in).nextInt())); } }";
    let helper = "package util; public class Conta { public static long de(int n) { return n == 0 ? 1 : (n + n * (n + 1) / 2) * de(n - 1); } }";
    let project = zip(&[
        ("Lista/.project", b"<projectDescription/>"),
        ("Lista/src/q3/minha resposta (1).java", main),
        ("Lista/src/util/Conta.java", helper.as_bytes()),
        ("Lista/src/q4/Quebrada.java", b"package q4; class Quebrada { int x = }"),
        ("__MACOSX/Lista/._Conta.java", b"\0\x05"),
    ]);
    if has("javac", "an Eclipse project") {
        let home = Home::new();
        home.write("ana.zip", zip(&[("lista.zip", &project)]));
        let mut command =
            home.command(&["--json", "check", "fatlascou", "--cases", "10", "ana.zip"]);
        command.env("JAVA_TOOL_OPTIONS", "-Duser.language=pt -Duser.country=BR").env("LC_ALL", "C");
        let program = "lista.zip/Lista/src/q3/minha resposta (1).java";
        let mut data = Ran::of(&mut command, b"").objects()[0]["data"].take();
        data.as_object_mut().unwrap().remove("sandbox");
        assert_eq!(data, json!({"verdict": "pass", "cases": 10, "program": program}));
    }
}

#[test]
fn c_is_built_with_its_other_files_and_runs_in_a_scratch_folder() {
    if has("gcc", "building C") && has("g++", "building C++") {
        let home = Home::new();
        let whole = changed(DIGITS, "/* answer */", r#"fclose(fopen("litter", "w"));"#);
        let (sorting, main) = whole.split_at(whole.find("int main").unwrap());
        home.write("work/-o ção.C", format!("#include \"lib/sort.h\"\r\n{main}"));
        home.write(
            "work/lib/sort.h",
            "#include <stdio.h>\n#include <string.h>\nvoid sort(char *, int);",
        );
        home.write("work/lib/algorithms.c", sorting);
        home.write("work/another.c", "int main() { return 0; }");
        home.write("work/draft.c", "this is not C");
        assert_eq!(judged(&home, &["digits", "--cases", "5", "work"])["program"], "-o ção.C");
        assert!(!home.path("litter").exists() && !home.path("work/litter").exists());
        expect("pass", &["digits"], "main.cpp", &whole);
    }
}

#[test]
fn what_does_not_build_shows_its_first_error_without_our_paths() {
    for (tool, name, source, place) in [
        ("gcc", "a.c", "int main() {\n  int x = ;\n  y = ;\n}", "a.c:2:"),
        ("python3", "a.py", "x = 1\nif x\n  pass", "a.py\", line 2"),
    ] {
        if has(tool, "a failed build") {
            let data = expect("build-failed", &["digits"], name, source);
            let error = data["error"].as_str().unwrap();
            assert!(
                error.contains(place) && !error.contains("y =") && !error.contains("perim-"),
                "{error}"
            );
        }
    }
    expect("no-program", &["digits"], "notes.txt", "I ran out of time");
    expect("no-program", &["digits"], "empty.c", "// int main()");
    Home::new().run(&["check", "digits", "absent.c"]).fails(3, "absent.c");
}

#[test]
fn a_missing_compiler_is_named() {
    let home = Home::new();
    home.write("Main.java", "class Main { public static void main(String[] a) {} }");
    Ran::of(home.command(&["check", "digits", "Main.java"]).env("PATH", ""), b"")
        .fails(3, "default-jdk");
}

#[test]
fn a_hostile_zip_is_refused_and_does_not_stop_the_class() {
    let home = Home::new();
    let deep = (0..4).fold(Vec::new(), |inner, _| zip(&[("in.zip", &inner)]));
    let names: Vec<_> = (0..5_001).map(|n| n.to_string()).collect();
    let crowded: Vec<_> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let mut huge = zip(&[("data.bin", b"x")]);
    let directory = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[directory + 24..directory + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    let zips = [
        (zip(&[("a/../../evil.c", b"int main(){}")]), "outside its folder"),
        (zip(&[("..\\evil.c", b"int main(){}")]), "outside its folder"),
        (deep, "nested only 3 deep"),
        (zip(&crowded), "more than 5000 entries"),
        (huge, "more than 100 MiB"),
        (zip(&[("a.c", &vec![b' '; 5 << 20])]), "4 MiB of source"),
        (b"PK but no zip".to_vec(), "cannot be unpacked"),
    ];
    for (index, (bytes, cause)) in zips.iter().enumerate() {
        home.write(&format!("class/{index}.zip"), bytes);
        home.run(&["check", "digits", &format!("class/{index}.zip")]).fails(1, cause);
    }
    if has("gcc", "a class in C") {
        home.write("class/zoe.c", changed(DIGITS, "sort", "ordena"));
        let data =
            home.run(&["--json", "check", "digits", "--each", "class"]).objects()[0]["data"].take();
        assert_eq!(
            (&data["passed"], &data["submissions"][0]["verdict"]),
            (&json!(1), &json!("no-program"))
        );
    }
}
