//! Start-up, saving, long scripts and memory.

use std::fs;

use perim_api::Dice;

use crate::measure::{Folder, PERIM, compare, project};

const SCHEMA: &str =
    "create table jobs(priority integer); create index by_priority on jobs(priority);";

fn priorities(count: usize) -> impl Iterator<Item = i64> {
    let mut dice = Dice::new(1, "bench");
    (0..count).map(move |_| dice.between(0..=999_999))
}

fn pushes(count: usize) -> impl Iterator<Item = String> {
    priorities(count).map(|priority| format!("heap push {priority}"))
}

fn inserts(count: usize) -> impl Iterator<Item = String> {
    let inserts = priorities(count).map(|priority| format!("insert into jobs values({priority});"));
    [format!("begin; {SCHEMA}")].into_iter().chain(inserts).chain(["commit;".to_owned()])
}

pub fn beside_sqlite() {
    let folder = Folder::new();
    // An ordinary campaign: every module in use, and a thousand jobs on both sides.
    folder.write(
        "fill",
        [format!("restore \"{}\"", project("saves/format-1.bin"))].into_iter().chain(pushes(1_000)),
    );
    folder.write("fill.sql", inserts(1_000));
    folder.time(&[PERIM], Some("fill"));
    folder.time(&["sqlite3", "jobs.db"], Some("fill.sql"));
    let perim = |words: &[&str]| folder.time(&[&[PERIM, "heap"], words].concat(), None);
    let sqlite = |statement| folder.time(&["sqlite3", "jobs.db", statement], None);
    let (select, insert) = ("select max(priority) from jobs", "insert into jobs values(7)");
    compare("heap peek / select max", 500, || perim(&["peek"]), || sqlite(select));
    compare("durable heap push / insert", 500, || perim(&["push", "7"]), || sqlite(insert));

    folder.write("script", pushes(100_000));
    folder.write("script.sql", inserts(100_000));
    let fresh_sqlite = || {
        fs::remove_file(folder.path("jobs.db")).unwrap();
        folder.time(&["sqlite3", "jobs.db"], Some("script.sql"))
    };
    compare(
        "100,000 pushes / inserts",
        11,
        || folder.time_afresh(&[PERIM], Some("script")),
        fresh_sqlite,
    );
}

pub fn scaling() {
    type Line = fn(usize, i64) -> String;
    let scripts: [(&str, Line); 4] = [
        ("heap", |_, random| format!("heap push {random}")),
        ("fame", |n, random| match n % 2 {
            0 => format!("fame add p{} {random}", n / 2),
            _ => format!("fame total p{}", random as usize % (n / 2 + 1)),
        }),
        ("deck", |n, random| format!("deck addcc {},Orc {random},3,Slow but loyal,2,5", n + 1)),
        ("shop", |n, _| format!("shop buy good-{n} 1 --kind food --price 0")),
    ];
    let folder = Folder::new();
    for (module, line) in scripts {
        for (name, count) in [("short", 10_000), ("long", 100_000)] {
            folder.write(name, priorities(count).enumerate().map(|(n, random)| line(n, random)));
        }
        let run = |script| folder.time_afresh(&[PERIM, "--seed", "1"], Some(script));
        compare(&format!("{module}: 100,000 lines / 10,000"), 11, || run("long"), || run("short"));
    }
}

pub fn memory() {
    let folder = Folder::new();
    folder.write("script", pushes(1_000_000));
    println!("  a million-line heap script: {:.1} MiB", folder.peak_mib(&[PERIM], Some("script")));
    folder.time_afresh(&[PERIM, "restore", &project("saves/format-1.bin")], None);
    for command in ["heap push 7", "rpg auto"] {
        let peak = folder.peak_mib(&[PERIM, "--exec", command], None);
        println!("  {command}, with every module in use: {peak:.1} MiB");
    }
}
