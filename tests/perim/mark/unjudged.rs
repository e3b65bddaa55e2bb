//! No 0 that is not the student's: what cannot be judged is left blank, with its real cause.

use super::*;

/// The same zip, with the checksum of its last entry spoilt.
fn with_wrong_crc(mut zip: Vec<u8>) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[entry + 16] ^= 1;
    zip
}

fn pending(data: &Value) -> Value {
    each(&data["students"], "/pending")
}

#[test]
fn a_damaged_file_holds_its_students_grade_unless_the_rest_is_right() {
    let Some(home) = course() else { return };
    let class = zip(&[
        ("ana/lista.zip", &with_wrong_crc(zip(&[("q1.c", &c(SUM))]))),
        ("bia/old.zip", b"broken"),
        ("bia/q1.c", &c(SUM)),
        ("caio/new.zip", b"broken"),
        ("caio/q1.c", &c(SUM_WITHOUT_SIGNS)),
        ("davi/q1.c", &c(SUM)),
    ]);
    home.write("moodle.zip", with_wrong_crc(class));
    let data = mark(&home, "sum.toml moodle.zip");
    assert_eq!(flags(&data), json!(["unreadable", null, "unreadable", "unreadable"]));
    assert_eq!(pending(&data), json!([true, false, true, true]));
    assert_eq!(data["students"][1]["grade"], 10.0);

    let checked =
        home.run(&["--json", "check", "sum.toml", "--cases", "2", "--each", "moodle.zip"]);
    let davi = checked.objects()[0]["data"]["submissions"][3].take();
    assert!(davi["error"].as_str().is_some_and(|it| it.contains("is damaged")), "{davi}");
}

#[test]
fn a_question_with_no_program_is_blank_while_files_are_left_over() {
    let Some(home) = course() else { return };
    let others: [(&str, &[u8]); _] = [
        ("ana/q1.exe", b"MZ"),
        ("bia/q2.pdf", b"%PDF"),
        ("caio/q2.c", b"int mian() {}"),
        ("davi/outra.c", &c("puts(\"oi\");")),
        ("eva/resto.zip", &zip(&[("q2.docx", b"PK")])),
    ];
    for (path, bytes) in others {
        home.write(&format!("class/{path}"), bytes);
        home.write(&format!("class/{}/q1.c", path.split('/').next().unwrap()), c(SUM));
    }
    let data = mark(&home, "list.toml class --gradebook grades.csv");
    assert_eq!(flags(&data), json!(vec!["missing"; 5]));
    assert_eq!(column(&home, 2), ["7.50", "", "", "", ""]);
    assert!(column(&home, 4)[4].contains("resto.zip/q2.docx"));
}

#[test]
fn a_program_that_was_never_tried_holds_the_grade() {
    let Some(home) = course() else { return };
    for draft in 0..12 {
        home.write(&format!("class/ana/a{draft}.c"), "int main() { not C }");
    }
    home.write("class/ana/z.c", c(SUM));
    let data = mark(&home, "sum.toml class");
    assert_eq!((flags(&data), pending(&data)), (json!(["too-many-programs"]), json!([true])));
}

#[test]
fn odd_names_are_students_and_what_windows_leaves_is_not() {
    let Some(home) = course() else { return };
    let long = "Maria ".repeat(50) + "Silva";
    let mut class = zip(&[
        (".Ana_1_assignsubmission_file/q1.c", &c(SUM)),
        (&format!("{long}_2_assignsubmission_file/{long}.c"), &c(SUM)),
        ("Jo#o Sim#es.c.txt", &c(SUM)),
        ("Thumbs.db", b"x"),
        ("desktop.ini", b"x"),
        (".DS_Store", b"x"),
    ]);
    while let Some(at) = class.windows(11).position(|name| name == b"Jo#o Sim#es") {
        class[at..at + 11].copy_from_slice(b"Jo\xc6o Sim\xe4es");
    }
    home.write("moodle.zip", class);
    let rows = [(1, ".Ana"), (2, &long), (3, "João Simões")];
    let rows = rows.map(|(number, name)| format!("Participant {number},{name},,,10.00,-,\n"));
    home.write("grades.csv", format!("{HEADER}\n{}", rows.concat()));
    let data = mark(&home, "sum.toml moodle.zip --gradebook grades.csv --feedback out");
    assert_eq!(each(&data["students"], "/name"), json!([".Ana", "João Simões", long]));
    assert_eq!(column(&home, 3), ["10.00"; 3]);
}

#[test]
fn a_crash_or_a_flood_in_every_case_is_told_as_that() {
    let Some(home) = course() else { return };
    home.write("class/ana.c", c(r#"fputs("no such file\n", stderr); exit(2);"#));
    home.write("class/bia.c", c(r#"for (a = 0; a < 3000; a++) printf("%999s\n", "x");"#));
    let data = home.data("mark sum.toml class --cases 2");
    let messages = [
        "ana.c fails every case, and crashes with: no such file",
        "bia.c fails every case: prints too much.",
    ];
    assert_eq!(each(&data["students"], "/review/0/message"), json!(messages));
}

#[test]
fn a_changed_data_file_is_judged_again() {
    let Some(home) = course() else { return };
    home.write("class/ana/q1.c", c(&format!("fopen(\"dados.txt\", \"r\"); {SUM}")));
    for (file, judged) in [("dados.txt", 1), ("notes.txt", 0), ("dados.txt", 1)] {
        let old = fs::read(home.path("class/ana").join(file)).unwrap_or_default();
        home.write(&format!("class/ana/{file}"), [old, b"1".into()].concat());
        assert_eq!(mark(&home, "sum.toml class")["judged"], judged, "{file}");
    }
}

#[test]
fn an_archive_that_perim_does_not_open_is_named_as_that() {
    let home = Home::new();
    home.write("class.rar", "Rar!");
    home.write("class.pdf", "%PDF");
    home.exec("mark digits class.rar").fails(3, "Unpack it");
    home.exec("check digits class.rar").fails(1, "Unpack it");
    home.run(&["--lang", "pt-BR", "check", "digits", "--each", "class.pdf"])
        .fails(3, "uma pasta ou um zip");
}
