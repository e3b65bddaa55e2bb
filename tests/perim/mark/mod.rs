//! `perim mark`, as a tutor runs it. The students write C, which starts quickest.

mod copies;
#[cfg(target_os = "linux")]
mod machine;
mod moodle;
mod outputs;
mod released;
mod review;
mod unjudged;

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};

use crate::support::{Home, Ran, has, saved_forms};

const SUM: &str = r#"printf("Sum: %d", a + b);"#;
const SUM_WITHOUT_SIGNS: &str = r#"printf("Sum: %d", abs(a) + abs(b));"#;
const SQUARE: &str = r#"printf("%d", a * a);"#;
const HEADER: &str =
    "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments";

/// A program that reads one line into `a` and `b`, and then does this.
fn c(statements: &str) -> Vec<u8> {
    let start =
        r#"int a, b; char line[99]; fgets(line, 99, stdin); sscanf(line, "%d %d", &a, &b);"#;
    let includes = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>";
    format!("{includes}\nint main() {{ {start}\n{statements}\nreturn 0; }}").into()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A folder with two exercises and a list of both.
fn course() -> Option<Home> {
    let home = has("gcc", "marking a class").then(Home::new)?;
    home.write("sum.c", c(r#"printf("%d", a + b);"#));
    let draws = "input = '{{ integer(-9, 40) }} {{ integer(-9, 40) }}'\nsamples = ['2 3']";
    home.write("sum.toml", format!("title = 'A sum'\nsolution = 'sum.c'\n{draws}"));
    home.write("square.c", c(SQUARE));
    home.write(
        "square.toml",
        "title = 'A square'\nsolution = 'square.c'\ninput = '{{ integer(2, 90) }}'",
    );
    let first = "[[question]]\nexercise = 'sum.toml'\npoints = 3\nfiles = ['q1', 'questao1']";
    home.write(
        "list.toml",
        format!(
            "title = 'List 2'\n{first}\n[[question]]\nexercise = 'square.toml'\nfiles = 'q2'\n"
        ),
    );
    Some(home)
}

/// Ana is right, Bia is wrong on negatives, and Caio sent nothing.
fn small_class() -> Option<Home> {
    let home = course()?;
    home.write("class/Ana Conceição_101_assignsubmission_file_/q1.c", c(SUM));
    home.write("class/Bia_102_assignsubmission_file_/q1.c", c(SUM_WITHOUT_SIGNS));
    let rows = ["101,Ana Conceição,\"Sent, late\"", "102,Bia,Sent", "103,=Caio,None"];
    let rows = rows.map(|row| format!("Participant {row},,100.00,-,\n")).concat();
    home.write("grades.csv", format!("{HEADER}\n{rows}"));
    Some(home)
}

fn mend_bia(home: &Home) {
    home.write("class/Bia_102_assignsubmission_file_/q1.c", c(SUM));
}

fn forget(home: &Home) {
    fs::remove_dir_all(home.path("data/marks")).unwrap();
}

fn run(home: &Home, arguments: &str) -> Ran {
    home.exec(&format!("mark {arguments} --cases 16"))
}

#[track_caller]
fn mark(home: &Home, arguments: &str) -> Value {
    home.data(&format!("mark {arguments} --cases 16"))
}

fn each(list: &Value, pointer: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.pointer(pointer).cloned().unwrap_or_default())
        .collect()
}

fn text(home: &Home, name: &str) -> String {
    String::from_utf8(home.read(name)).unwrap()
}

fn edit(home: &Home, name: &str, from: &str, to: &str) {
    let old = text(home, name);
    assert!(old.contains(from), "no `{from}` in {old}");
    home.write(name, old.replacen(from, to, 1));
}

fn cells(home: &Home, name: &str, separator: u8) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(separator).has_headers(false).from_path(home.path(name));
    reader.unwrap().into_deserialize().map(Result::unwrap).collect()
}

/// A column of a worksheet, without its header.
fn column(home: &Home, index: usize) -> Vec<String> {
    cells(home, "grades.csv", b',').into_iter().skip(1).map(|row| row[index].clone()).collect()
}

/// The first flag of each student.
fn flags(data: &Value) -> Value {
    each(&data["students"], "/review/0/code")
}

#[test]
fn a_list_is_marked_from_moodles_zip_and_no_bad_submission_stops_it() {
    let Some(home) = course() else { return };
    let project = zip(&[("Lista/src/Questão1.c", &c(SUM)), ("Lista/src/Q2.c", &c(SQUARE))]);
    let class = zip(&[
        ("Ana Conceição_1_assignsubmission_file_/lista.zip", &zip(&[("dentro.zip", &project)])),
        ("Ana Conceição_1_assignsubmission_file_/enunciado.pdf", b"%PDF"),
        ("Bia_2_assignsubmission_file_q1.c", &c(SUM)),
        ("Caio_3_assignsubmission_file_/q1.c", b""),
        ("Davi_4_assignsubmission_file_/lista.rar", b"Rar!"),
        ("Eva_5_assignsubmission_file_/lista.zip", b"not a zip"),
        ("Fred_6_assignsubmission_file_/q1.c", &c("printf(")),
        ("Fred_6_assignsubmission_file_/outro.c", &c(SQUARE)),
    ]);
    home.write("moodle.zip", class);
    let students = &mark(&home, "list.toml moodle.zip --feedback out")["students"];
    assert_eq!(
        each(students, "/name"),
        json!(["Ana Conceição", "Bia", "Caio", "Davi", "Eva", "Fred"])
    );
    assert_eq!(each(students, "/grade"), json!([10.0, 7.5, 0.0, 0.0, 0.0, 2.5]));
    assert_eq!(each(students, "/pending"), json!([false, false, false, true, true, false]));
    let concerns = json!([null, "missing", "missing", "no-source", "unreadable", "build-failed"]);
    assert_eq!(each(students, "/review/0/code"), concerns);
    assert_eq!(each(&students[5]["questions"], "/verdict"), json!(["build-failed", "pass"]));
    assert_eq!(each(&students[5]["questions"], "/exercise"), json!(["sum.toml", "square.toml"]));
    assert!(text(&home, "out/Bia_2.txt").contains("Grade: 7.5 of 10"));
    let held = text(&home, "out/Davi_4.txt");
    assert!(held.contains("no grade yet") && held.contains("lista.rar"), "{held}");
}

#[test]
fn a_class_zipped_with_its_folder_and_a_list_from_any_editor_give_the_same_grades() {
    let Some(home) = course() else { return };
    home.write("class.zip", zip(&[("class/ana.c", &c(SUM)), ("class/bia/q2.c", &c(SQUARE))]));
    for (form, bytes) in saved_forms(&text(&home, "list.toml")) {
        home.write("list.toml", bytes);
        let students = &mark(&home, "list.toml class.zip")["students"];
        assert_eq!(each(students, "/grade"), json!([7.5, 2.5]), "{form}");
    }
}

#[test]
fn a_program_wrong_only_on_negatives_gets_most_of_the_marks_unless_it_is_all_or_nothing() {
    let Some(home) = small_class() else { return };
    let bia = &mark(&home, "sum.toml class --out-of 20")["students"][1];
    assert!((14.0..20.0).contains(&bia["grade"].as_f64().unwrap()), "{bia}");
    assert_eq!(bia["questions"][0]["groups"]["negatives"]["passed"], 0);
    let strict = mark(&home, "sum.toml class --all-or-nothing");
    assert_eq!(each(&strict["students"], "/grade"), json!([10.0, 0.0]));
}

#[test]
fn the_worksheet_gets_grades_on_its_own_scale_however_it_was_saved() {
    let Some(home) = small_class() else { return };
    let (blank, before) = (text(&home, "grades.csv"), cells(&home, "grades.csv", b','));
    let data = mark(&home, "sum.toml class --gradebook grades.csv");
    assert_eq!(data["absent"], json!(["=Caio"]));
    let (filled, mut expected) = (cells(&home, "grades.csv", b','), before);
    let score = data["students"][1]["questions"][0]["score"].as_f64().unwrap();
    (expected[1][3], expected[2][3]) = ("100.00".into(), format!("{:.2}", score * 100.0));
    assert!(filled[2][6].contains("try the input"), "{filled:?}");
    assert!(
        filled[1][6].starts_with("Automatic tests. A sum: right (100%). [perim "),
        "{filled:?}"
    );
    (expected[1][6], expected[2][6]) = (filled[1][6].clone(), filled[2][6].clone());
    assert_eq!(filled, expected);

    let grades = |home: &Home| column(home, 3);
    let right = grades(&home);
    let mut forms = saved_forms(&blank);
    forms.retain(|(name, _)| *name != "tabs");
    let brazilian = blank.replace(',', ";").replace("100.00", "100,00");
    forms.push(("Excel in Brazil", format!("\u{feff}sep=;\r\n{brazilian};;;;;;\n").into()));
    for (form, bytes) in forms {
        home.write("grades.csv", bytes);
        mark(&home, "sum.toml class --gradebook grades.csv");
        assert_eq!(grades(&home), right, "{form}");
    }
    home.write(
        "grades.csv",
        blank.replace("Identifier", "Identifiant").replace(",Grade,", ",Note,"),
    );
    mark(
        &home,
        "sum.toml class --gradebook grades.csv --columns identifier=Identifiant,grade=Note",
    );
    assert_eq!(grades(&home), right);
}

#[test]
fn any_other_file_is_refused_with_its_cause_before_anyone_is_judged() {
    let Some(home) = small_class() else { return };
    let blank = text(&home, "grades.csv");
    let faults: [(Vec<u8>, _); _] = [
        (b"name,phone\nAna,1\n".into(), "no column “Identifier”"),
        (blank.chars().map(|c| c as u8).collect(), "line 2: this is not UTF-8"),
        (
            blank.replace("Sent,,", "Sent,7,5,").replace("-,\n", "-,x\n").into(),
            "line 3: the row has 8 cells",
        ),
        (blank.replace("Sent,,", "Sent,good,").into(), "line 3: “good” is not a grade"),
        (blank.replace("102", "101").into(), "line 3: “Participant 101” has a row already"),
        (blank.replace("Participant 1", "Participant 2").into(), "No one in the worksheet"),
    ];
    for (bytes, cause) in faults {
        home.write("grades.csv", &bytes);
        run(&home, "sum.toml class --gradebook grades.csv").fails(3, cause);
        assert_eq!(home.read("grades.csv"), bytes);
    }
    run(&home, "sum.toml class --html grades.csv").fails(3, "not a web page");
    run(&home, "sum.toml class --html new --gradebook ./new").fails(2, "named twice");
    run(&home, "sum.toml class --gradebook nowhere/new.csv").fails(3, "cannot be written");
    edit(&home, "list.toml", "points = 3", "points = -3");
    run(&home, "list.toml class").fails(2, "line 4");
    assert!(!home.path("data/marks").exists());
}

#[test]
fn a_second_run_judges_what_changed_and_keeps_the_tutors_grades() {
    let Some(home) = small_class() else { return };
    let again = || mark(&home, "sum.toml class --gradebook grades.csv --feedback out");
    assert_eq!(again()["judged"], 2);
    edit(&home, "grades.csv", "100.00,100.00,-,Automatic", "\"55,5\",100.00,-,See me. Automatic");
    home.write("class/Bia_102_assignsubmission_file_/q1.c", c(&SUM.replace("Sum", "Total")));
    let data = again();
    assert_eq!([&data["judged"], &data["reused"]], [1, 1]);
    assert_eq!(each(&data["students"], "/grade"), json!([5.55, 10.0]));
    let rows = cells(&home, "grades.csv", b',');
    assert_eq!([&rows[1][3], &rows[2][3]], ["55.5", "100.00"]);
    assert!(rows[1][6].starts_with("See me.") && rows[2][6].contains("right (100%)"), "{rows:?}");
    assert!(text(&home, "out/Ana Conceição_101.txt").contains("5.55 of 10, given by your tutor"));

    home.write("class/Ana Conceição_101_assignsubmission_file_/q1.c", c(SUM_WITHOUT_SIGNS));
    let ana = &again()["students"][0];
    assert_eq!(
        [&ana["grade"], &ana["review"][0]["code"]],
        [&json!(5.55), &json!("changed-since-override")]
    );
    edit(&home, "grades.csv", "55.5", "");
    assert_eq!(again()["students"][0]["overridden"], false);

    edit(&home, "sum.c", "a + b", "a + b + 1");
    let data = again();
    assert_eq!(
        [&data["judged"], &data["students"][1]["questions"][0]["verdict"]],
        [&json!(2), &json!("wrong")]
    );
}

#[test]
fn a_plain_table_suits_the_languages_excel_and_keeps_what_the_tutor_adds() {
    let Some(home) = course() else { return };
    home.write("class/=1+1.c", c(SUM));
    home.write("class/Zé.pdf", "%PDF");
    let command = "mark list.toml class --cases 16 --gradebook class/notas.csv";
    home.run(&["--lang", "pt-BR", "-e", command]).ok();
    assert!(home.read("class/notas.csv").starts_with("\u{feff}Nome;".as_bytes()));
    let rows = cells(&home, "class/notas.csv", b';');
    let row =
        |rows: &[Vec<String>], name: &str| rows.iter().find(|row| row[0] == name).unwrap().clone();
    assert_eq!((&*row(&rows, "'=1+1")[2], &*row(&rows, "Zé")[2]), ("7,50", ""));

    edit(&home, "class/notas.csv", "A square", "A square;Turma");
    edit(&home, "class/notas.csv", "7,50;0,00\r\n", "7,50;0,00;B\r\nLia;;3\r\n");
    edit(&home, "class/notas.csv", "Zé;;;", "Zé;;6,5;");
    let data = home.data(command);
    assert_eq!(
        (each(&data["students"], "/grade"), &data["absent"]),
        (json!([7.5, 6.5]), &json!(["Lia"]))
    );
    let rows = cells(&home, "class/notas.csv", b',');
    assert_eq!(
        [&row(&rows, "'=1+1")[7], &row(&rows, "Zé")[2], &row(&rows, "Lia")[2]],
        ["B", "6.50", "3.00"]
    );
}

#[test]
fn a_row_stays_its_students_when_a_spreadsheet_respells_the_name_or_the_number() {
    let Some(home) = course() else { return };
    home.write("class/João DÁvila_7_assignsubmission_file/q1.c", c(SUM));
    home.write("class/Zé D'Arc.c", c(SUM));
    let table =
        "Name,Participant,Grade,Grade by perim\nJoa\u{303}o DÁvila,7.0,1,10\nZé\u{a0}D’Arc,,2,10";
    let rows = "Participant 7,João D’Ávila,,1,10,-,\nParticipant 8,Zé D’Arc,,2,10,-,";
    for gradebook in [table, &format!("{HEADER}\n{rows}")] {
        home.write("grades.csv", gradebook);
        let data = mark(&home, "sum.toml class --gradebook grades.csv");
        assert_eq!(
            (each(&data["students"], "/grade"), &data["absent"]),
            (json!([1.0, 2.0]), &json!([]))
        );
    }
}

#[test]
fn names_and_output_stay_text_and_no_path_of_the_tutors_is_told() {
    let Some(home) = course() else { return };
    let shouts = c(r#"printf("</pre><script>\033[2J %d", a - b);"#);
    for name in ["Ana & co", "Bia"] {
        home.write(&format!("class/{name}/q1.c"), &shouts);
    }
    home.write("class/Caio/q1.c", c("#include <absent.h>"));
    let folder = home.path("").display().to_string();
    for (lang, words) in
        [("en", ["Each kind of test", "2 students"]), ("pt-BR", ["Cada tipo de teste", "2 alunos"])]
    {
        let (list, class) = (format!("{folder}list.toml"), format!("{folder}class"));
        let flags = ["--cases", "16", "--feedback", "out", "--html", "class.html"];
        let reply = home.run(&[&["--lang", lang, "mark", &list, &class], &flags[..]].concat()).ok();
        let [page, ana, caio] =
            ["class.html", "out/Ana & co.txt", "out/Caio.txt"].map(|name| text(&home, name));
        assert!(
            ana.contains(words[0]) && ana.contains("<script>") && !ana.contains("Bia"),
            "{ana}"
        );
        assert!(
            page.contains(words[1])
                && page.contains("Ana &amp; co")
                && page.contains("&lt;script&gt;"),
            "{page}"
        );
        assert!(!page.contains("<script") && !page.contains("http://") && !reply.contains('⟦'));
        for told in [page, ana, caio] {
            let scratch = std::env::temp_dir().display().to_string();
            assert!(!told.contains(&scratch) && !told.contains(['\x1b', '⟦']), "{told}");
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_judged_and_leaves_the_worksheet_alone() {
    use std::process::{Command, Stdio};

    let Some(home) = small_class() else { return };
    let (blank, gate) = (home.read("grades.csv"), home.path("gate"));
    let waits = c(&format!("while (access({gate:?}, F_OK)) usleep(50000); {SUM}"));
    home.write("class/Bia_102_assignsubmission_file_/q1.c", waits);
    // In the sandbox, the program could not be told to go on.
    let command =
        "mark sum.toml class --cases 16 --timeout 600 --gradebook grades.csv --unconfined";
    let child = home
        .command(&["-e", command])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let is_kept =
        || fs::read_dir(home.path("data/marks")).is_ok_and(|mut files| files.next().is_some());
    crate::support::eventually(is_kept, || "no verdict was kept".into());
    assert!(
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success()
    );
    Ran::wait(child).fails(130, "Their verdicts are kept");
    assert_eq!(home.read("grades.csv"), blank);
    home.write("gate", "");
    let data = home.data(command);
    assert_eq!([&data["judged"], &data["reused"]], [1, 1]);
}
