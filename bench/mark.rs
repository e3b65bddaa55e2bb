//! Marking a class: beside single checks, a second time, and at ten times the size.

use std::fs;

use perim_api::Dice;

use crate::measure::{Folder, PERIM, compare};

const EXERCISE: &str = "title = 'The largest of three'
solution = 'solution.py'
input = '{{ integer(-100, 100) }} {{ integer(-100, 100) }} {{ integer(-100, 100) }}'
samples = ['1 2 3']";
/// For the larger class, so that it takes a minute and not ten.
const FEW_CASES: &str = "20";

/// A program in C with working of its own, so that no verdict serves twice. Every fifth student is
/// wrong on negatives, and every twentieth has copied the one before.
fn program(student: u64) -> String {
    let mut dice = Dice::new(student - u64::from(student % 20 == 19), "class");
    let mut pick = |options: &[&'static str]| *dice.pick(options).unwrap();
    let step = |_| {
        let [x, y, z] = [(); 3].map(|()| pick(&["a", "b", "c", "n"]));
        format!(
            "if ({x} {} {y}) n = {z} {} {};\n",
            pick(&["<", ">", "=="]),
            pick(&["+", "-", "%"]),
            pick(&["2", "3"])
        )
    };
    let working: String = (0..20).map(step).collect();
    let first = if student.is_multiple_of(5) { "0" } else { "a" };
    format!(
        "// Student {student}\n#include <stdio.h>\nint main() {{ int a, b, c, n = 0;
        printf(\"Three numbers: \"); scanf(\"%d %d %d\", &a, &b, &c);\n{working}
        n = {first}; if (a > n) n = a; if (b > n) n = b; if (c > n) n = c;
        printf(\"The largest is %d\\n\", n); return 0; }}"
    )
}

fn submit(folder: &Folder, class: &str, student: u64, program: String) {
    let own = format!("{class}/Student {student}_{student}_assignsubmission_file_");
    fs::create_dir_all(folder.path(&own)).unwrap();
    folder.write(&format!("{own}/main.c"), [program]);
}

pub fn run() {
    let folder = Folder::new();
    folder.write("exercise.toml", [EXERCISE.to_owned()]);
    folder.write("solution.py", ["print(max(map(int, input().split())))".to_owned()]);
    for size in [60, 600] {
        (0..size).for_each(|student| {
            submit(&folder, &format!("class{size}"), student, program(student))
        });
    }
    let outputs = ["--gradebook", "grades.csv", "--feedback", "feedback", "--html", "class.html"];
    let mark = |class| [&[PERIM, "mark", "exercise.toml", class], &outputs[..]].concat();
    let forget = || {
        _ = fs::remove_dir_all(folder.path("data"));
        _ = fs::remove_file(folder.path("grades.csv"));
    };
    let first_run = |words: &[&str]| {
        forget();
        folder.time(words, None)
    };

    // A single check runs the solution too, so a quick one makes the comparison hardest.
    folder.write("quick.toml", [EXERCISE.replace("solution.py", "solution.c")]);
    let solution = "#include <stdio.h>\nint main() { int a, b, c; scanf(\"%d %d %d\", &a, &b, &c);
        if (b > a) a = b; if (c > a) a = c; printf(\"%d\\n\", a); return 0; }";
    folder.write("solution.c", [solution.to_owned()]);
    let cores = std::thread::available_parallelism().unwrap();
    let checks = format!(
        "printf '%s\\0' class60/* | xargs -0 -n 1 -P {cores} \"$0\" --no-save check quick.toml; [ $? = 123 ]"
    );
    let quick = [&[PERIM, "mark", "quick.toml", "class60"], &outputs[..]].concat();
    compare(
        "mark / 60 checks over the cores",
        1,
        || first_run(&quick),
        || folder.time(&["sh", "-c", &checks, PERIM], None),
    );

    let first = first_run(&mark("class60"));
    let mut changes = 0;
    let second_run = || {
        changes += 1;
        submit(&folder, "class60", 0, format!("// Version {changes}\n{}", program(0)));
        folder.time(&mark("class60"), None)
    };
    compare("second run with one change / first", 3, second_run, || first);

    let [small, large] = ["class60", "class600"].map(|class| {
        let words =
            [&[PERIM, "mark", "quick.toml", class, "--cases", FEW_CASES], &outputs[..]].concat();
        let first = first_run(&words);
        // With every verdict kept, what is left is reading, the search for copies and the outputs.
        let rest = folder.time(&words, None);
        (first, rest, folder.peak_mib(&words, None))
    });
    compare("600 / 60 students", 1, || large.0, || small.0);
    compare("600 / 60 students, nothing to judge", 1, || large.1, || small.1);
    println!(
        "  {:<44}{:>6.1} MiB /{:>6.1} MiB = {:.3}",
        "600 / 60 students, peak memory",
        large.2,
        small.2,
        large.2 / small.2
    );
}
