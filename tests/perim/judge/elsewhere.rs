//! Programs that are right on their author's machine: on Windows, in Brazil, or with later tools.

use serde_json::{Value, json};

use super::judged;
use crate::support::{Home, Ran, has};

const READ: &str = "double a, b; scanf(\"%lf %lf\", &a, &b);";
const ANSWER: &str = "printf(\"%.1f\\n\", a + b);";
const JAVA_SUM: &str = "java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextDouble() + in.nextDouble());";
const PYTHON_READ: &str = "a, b = map(float, input().split())";

fn course() -> Home {
    let home = Home::new();
    home.write("sum.c", c("", &format!("{READ} {ANSWER}")));
    let input = "input = '{{ decimal(0, 9, 1) }} {{ decimal(0, 9, 1) }}'";
    home.write(
        "sum.toml",
        format!("title = 'Sum'\nsolution = 'sum.c'\nsamples = ['1 2', '1.5 2.7']\n{input}"),
    );
    home
}

fn c(head: &str, body: &str) -> String {
    format!("#include <stdio.h>\n{head}\nint main() {{\n{body}\nreturn 0; }}")
}

fn java(body: &str) -> String {
    format!(
        "class Main {{ public static void main(String[] words) throws Exception {{\n{body} }} }}"
    )
}

#[track_caller]
fn report(files: &[(&str, &str)]) -> Value {
    let home = course();
    for (name, text) in files {
        home.write(&format!("ana/{name}"), text);
    }
    judged(&home, &["sum.toml", "--cases", "4", "--timeout", "3", "ana"])
}

#[track_caller]
fn passes(files: &[(&str, &str)]) {
    let report = report(files);
    assert_eq!(report["verdict"], "pass", "{report:#}\n{files:#?}");
}

/// The program is left to the tutor: `mark` gives no grade and exits 0, and `check` says why.
#[track_caller]
fn is_left_blank(name: &str, source: &str, code: &str, mentioning: &str) {
    let home = course();
    home.write(&format!("class/ana/{name}"), source);
    home.run(&["check", "sum.toml", "--cases", "2", "class/ana"]).fails(3, mentioning);
    let student = home.data("mark sum.toml class --cases 2")["students"][0].take();
    assert_eq!((&student["pending"], &student["review"][0]["code"]), (&json!(true), &json!(code)));
}

fn version(program: &str) -> (String, Vec<u32>) {
    let said = Ran::of(&mut Home::new().command_of(program, &["--version"]), b"").out;
    let numbers = said.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    (said.trim().to_owned(), numbers)
}

#[test]
fn a_header_is_found_in_any_case_and_with_either_slash() {
    let main = |head| c(head, &format!("{READ} a *= ONE; {ANSWER}"));
    let header = "#define ONE 1";
    passes(&[("main.c", &main("#include \"Tam.h\"\n#include <String.h>")), ("tam.h", header)]);
    passes(&[
        ("main.c", &main("#include \"LIB\\tam.H\"\n#include \"STDLIB.H\"")),
        ("lib/tam.h", header),
    ]);
    passes(&[("main.c", &main("#include \"Tam.h\"")), ("Tam.h", header), ("tam.h", "#error")]);
}

#[test]
fn windows_headers_and_functions_are_there() {
    let head = "#include <conio.h>\n#include <Windows.h>";
    let looks = "SetConsoleOutputCP(CP_UTF8); puts(\"Tecle algo\"); getch(); Sleep(2000);";
    let body = format!("{looks} {READ} if (a >= 0) _getch(); {ANSWER} system(\"pause\"); getch();");
    for name in ["main.c", "main.cpp"] {
        passes(&[(name, &c(head, &body))]);
    }
    let keys = "char line[99] = \"\", key; int at = 0; double a, b;
        while ((key = (char)getch()) != 13) line[at++] = key;
        sscanf(strrev(strrev(strupr(line))), \"%lf %lf\", &a, &b);
        char sign[9]; if (stricmp(itoa(-26, sign, 10), \"-26\") || strcmpi(itoa(26, sign, 16), \"1A\")) a++;";
    passes(&[("main.c", &c("", &format!("{keys} {ANSWER}")))]);
    let own =
        "int count; static void getch(void) { count++; } void delay(int a, int b) { count++; }";
    let body = format!("{READ} getch(); delay(1, 2); Sleep(1); if (count == 2) {ANSWER}");
    passes(&[("main.c", &c(own, &body))]);
}

#[test]
fn an_online_judge_is_declared_and_bool_needs_no_header() {
    let local = "#ifndef ONLINE_JUDGE\nfreopen(\"out.txt\", \"w\", stdout);\n#endif";
    passes(&[("main.c", &c("", &format!("{local}\n{READ} {ANSWER}")))]);
    let body = format!("{READ} bool is_on = true; if (is_on != false) {ANSWER}");
    for head in [
        "",
        "#include <stdbool.h>",
        "typedef enum { false, true } bool;",
        "typedef int bool;\n#define true 1\n#define false 0",
        "typedef char bool; const int true = 1;",
        "enum truth { false = 0, true = 1 };",
    ] {
        passes(&[("main.c", &c(head, &body))]);
    }
}

#[test]
fn a_pause_for_effect_takes_no_time_but_a_hang_is_a_timeout() {
    // Each program's pauses add up to more than its time limit.
    let pauses = "sleep(4); usleep(4000000);";
    passes(&[("main.c", &c("#include <unistd.h>", &format!("{READ} {pauses} {ANSWER}")))]);
    let pause = "std::this_thread::sleep_for(std::chrono::seconds(4));";
    passes(&[("main.cpp", &c("#include <thread>", &format!("{READ} {pause} {ANSWER}")))]);
    if has("javac", "pauses") {
        let pauses = "int perim = 4; Thread.sleep(Math.max(1, perim) * 1000);
            java.util.concurrent.TimeUnit.SECONDS.sleep(perim);";
        passes(&[("Main.java", &java(&format!("{pauses} {JAVA_SUM}")))]);
    }
    let python =
        |pause| format!("from time import sleep\n{PYTHON_READ}\nsleep({pause})\nprint(a + b)");
    passes(&[("main.py", &python(4))]);
    let home = course();
    home.write("main.py", python(60));
    assert_eq!(judged(&home, &["sum.toml", "--timeout", "0.3", "main.py"])["verdict"], "timeout");
}

#[test]
fn a_terminals_controls_are_no_part_of_an_answer() {
    // Saving the cursor, a countdown, a figure rubbed out, and a figure elsewhere on the screen.
    for before in [r"\0337", r"3\r2\r1\r", r"9\b", r"12\033[5;1H"] {
        let answer = format!("printf(\"{before}\"); {ANSWER}");
        passes(&[("main.c", &c("", &format!("{READ} {answer}")))]);
    }
}

#[test]
fn a_solutions_colours_count_only_when_strict() {
    let home = course();
    let green =
        |answer| c("", &format!(r#"{READ} printf("\033[1;32m"); {answer} puts("\033[m");"#));
    home.write("sum.c", green(ANSWER));
    home.write("plain.c", c("", &format!("{READ} {ANSWER}")));
    home.write("wrong.c", green(&ANSWER.replace("a + b", "a + b + 1")));
    for (line, verdict) in [
        ("sum.c", "pass"),
        ("plain.c", "pass"),
        ("wrong.c", "wrong"),
        ("--strict sum.c", "pass"),
        ("--strict plain.c", "wrong"),
    ] {
        let words = ["sum.toml", "--cases", "4"].into_iter().chain(line.split(' '));
        assert_eq!(judged(&home, &Vec::from_iter(words))["verdict"], verdict, "{line}");
    }
}

#[test]
fn a_pause_that_waits_for_a_thread_is_kept() {
    let late = "total = []\nthreading.Timer(0.05, total.append, [a + b]).start()\ntime.sleep(1)";
    passes(&[(
        "main.py",
        &format!("import threading, time\n{PYTHON_READ}\n{late}\nprint(total[0])"),
    )]);
}

#[test]
fn java_in_its_own_locale_gets_decimal_commas() {
    if has("javac", "decimal commas") {
        let locale = "java.util.Locale.setDefault(java.util.Locale.forLanguageTag(\"pt-BR\"));";
        passes(&[("Main.java", &java(&format!("{locale} {JAVA_SUM}")))]);
        let whole = report(&[("Main.java", &java(&JAVA_SUM.replace("Double", "Int")))]);
        assert!(
            whole["verdict"] == "crash" && !whole["input"].to_string().contains(','),
            "{whole:#}"
        );
    }
}

#[test]
fn java_25_passes_on_its_own_jdk_and_is_left_blank_on_an_older_one() {
    if !has("javac", "Java 25") {
        return;
    }
    let (said, numbers) = version("javac");
    let compact = format!("record Main(int a) {{}}\nvoid main() {{ {JAVA_SUM} }}");
    for source in [compact, format!("class Soma {{ void main() {{ {JAVA_SUM} }} }}")] {
        if numbers[0] >= 25 {
            passes(&[("soma.java", &source)]);
        } else {
            is_left_blank("soma.java", &source, "old-compiler", &said);
        }
    }
    let closed_early = java(JAVA_SUM).replacen('{', "{ }", 1);
    assert_eq!(report(&[("Main.java", &closed_early)])["verdict"], "build-failed");
}

#[test]
fn python_3_12_passes_on_its_own_python_and_is_left_blank_on_an_older_one() {
    let (said, numbers) = version("python3");
    for ending in [
        "print(f'Soma: {dict(c=a + b)['c']:.1f}')",
        "print(f'Soma: {a +\n  b}')",
        "print(f\"{'\\n'.join([str(a + b)])}\")",
        "type Number = float\ndef same[T](it: T): return it\nprint(same(a + b))",
    ] {
        let source = format!("{PYTHON_READ}\n{ending}");
        if numbers[..2] >= [3, 12][..] {
            passes(&[("main.py", &source)]);
        } else {
            is_left_blank("main.py", &source, "old-compiler", &said);
        }
    }
    for mistake in ["print(f'Soma: {a + b})", "print(f'{a +}')", "c = {1: a 2: b}", "print a + b"] {
        let source = format!("{PYTHON_READ}\n{mistake}");
        assert_eq!(report(&[("main.py", &source)])["verdict"], "build-failed", "{mistake}");
    }
}

#[test]
fn a_window_or_a_missing_package_is_left_to_the_tutor() {
    let needs_a_package = format!("import cores_do_terminal\n{PYTHON_READ}\nprint(a + b)");
    is_left_blank("main.py", &needs_a_package, "missing-module", "cores_do_terminal");
    passes(&[("a.py", &needs_a_package), ("b.py", &format!("{PYTHON_READ}\nprint(a + b)"))]);
    if has("javac", "a window") {
        let ask = "try { javax.swing.JOptionPane.showInputDialog(\"a?\"); } catch (Exception e) {}";
        is_left_blank("Main.java", &java(ask), "needs-window", "windows");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_pool_of_processes_is_left_to_the_tutor() {
    let pool = "import multiprocessing\nprint(*multiprocessing.Pool(2).map(sum, [[a, b]]))";
    is_left_blank(
        "main.py",
        &format!("{PYTHON_READ}\n{pool}"),
        "needs-shared-memory",
        "--unconfined",
    );
}

#[test]
fn a_failure_that_does_not_come_again_is_said_to_be_unsteady() {
    let home = course();
    let mark = home.path("has-failed");
    let once = format!("a += !mkdir({mark:?}, 0700);");
    for (name, slip) in [("once.c", once.as_str()), ("always.c", "a += 1;")] {
        home.write(name, c("#include <sys/stat.h>", &format!("{READ} {slip} {ANSWER}")));
    }
    let remarks = ["once.c", "always.c"].map(|name| {
        judged(&home, &["sum.toml", "--cases", "4", "--strict", "--unconfined", name])["remarks"].take()
    });
    assert_eq!(remarks, [json!(["unsteady"]), Value::Null]);
}

#[test]
fn a_program_named_like_a_built_in_module_is_tried_and_finds_its_data() {
    let main = format!("{PYTHON_READ}\nprint(a + b + float(open('zero.txt').read()))");
    passes(&[("time.py", &main), ("other.py", "import time"), ("zero.txt", "0")]);
}
