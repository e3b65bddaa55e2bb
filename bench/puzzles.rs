//! The puzzles at their limits, beside the plain solutions in `python/`, which must agree.

use perim_api::Dice;

use crate::measure::{Folder, PERIM, compare, project};

/// The interpreter itself, not a version manager's slow wrapper.
pub fn python(folder: &Folder) -> String {
    folder.time(&["python3", "-c", "import sys; print(sys.executable)"], None);
    folder.output().trim().to_owned()
}

fn numbers(count: usize, draw: impl Fn(&mut Dice) -> i64) -> String {
    let mut dice = Dice::new(1, "bench");
    (0..count).map(|_| format!("{} ", draw(&mut dice))).collect()
}

fn family(people: usize) -> impl Iterator<Item = String> {
    let mut dice = Dice::new(1, "bench");
    (0..2 * people).map(move |n| match n < people {
        true => format!("1\np{n}\n{}", dice.below(1_000)),
        false => format!("{}\np{}", 2 + n % 2, dice.below(people)),
    })
}

/// Times perim on the file `ours` beside a Python script on the file `theirs`.
fn race(folder: &Folder, work: &str, args: &[&str], script: &str, agree: fn(&str, &str) -> bool) {
    let (python, script) = (python(folder), project(&format!("bench/python/{script}.py")));
    let (perim, mut theirs) = ([&[PERIM], args].concat(), String::new());
    let run_python = || {
        let time = folder.time(&[&python, &script], Some("theirs"));
        theirs = folder.output();
        time
    };
    // One round is enough where Python takes most of a minute.
    let rounds =
        if script.ends_with("detour.py") || script.ends_with("fatlascou.py") { 1 } else { 3 };
    compare(work, rounds, run_python, || folder.time(&perim, Some("ours")));
    assert!(agree(&folder.output(), theirs.trim()), "{work}: the answers differ");
    println!("    peak: {:.0} MiB", folder.peak_mib(&perim, Some("ours")));
}

fn matrices(folder: &Folder) {
    let args = ["--no-save", "--json"];
    // Even cells never make an odd target, and nothing gives that away early.
    let even = numbers(40, |dice| 2 * dice.between(-500_000..=500_000));
    folder.write("ours", [format!("matrix set 5x8 {even}; matrix subset 1001")]);
    folder.write("theirs", [format!("1001 {even}")]);
    race(folder, "matrix subset, 40 cells", &args, "subset", |ours, theirs| {
        ours.contains(r#""possible":false"#) && theirs == "False"
    });
    for (side, least, script) in [(6, -1_000_000, "detour"), (1_000, 0, "dijkstra")] {
        let cells = numbers(side * side, |dice| dice.between(least..=least + 1_000_000));
        folder.write("ours", [format!("matrix set {side}x{side} {cells}; matrix path")]);
        folder.write("theirs", [format!("{side} {cells}")]);
        let work = format!("matrix path, {side}x{side} from {least}");
        race(folder, &work, &args, script, |ours, theirs| {
            ours.contains(&format!(r#""sum":{theirs},"#))
        });
    }
}

pub fn beside_python() {
    println!("  Python's time / perim's");
    let folder = &Folder::new();
    matrices(folder);
    let digits = |count| numbers(count, |dice| dice.between(0..=9)).replace(' ', "");
    let classic = |module, work, input: Vec<String>| {
        folder.write("ours", input.clone());
        folder.write("theirs", input);
        race(folder, work, &["batch", module], module, |ours, theirs| ours.trim() == theirs);
    };
    let tenfold = |module, tenth: Vec<String>| {
        folder.write("tenth", tenth);
        let run = |input| folder.time(&[PERIM, "batch", module], Some(input));
        compare("  perim on all of it / on a tenth", 5, || run("ours"), || run("tenth"));
    };
    classic("fatlascou", "fatlascou 100000", vec!["100000".to_owned()]);
    classic("digits", "digits, 10 million", vec![digits(10_000_000)]);
    tenfold("digits", vec![digits(1_000_000)]);
    classic("fame", "fame, a million people and queries", family(1_000_000).collect());
    tenfold("fame", family(100_000).collect());
}
