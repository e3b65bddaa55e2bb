//! `perim check` and `perim exercise`.

mod cases;
mod elsewhere;
mod exercises;
mod forks;
mod misbehaviour;
mod submissions;
mod verdicts;

use std::fs;

use serde_json::Value;

use crate::support::{Home, project};

/// The `data` of a check, whose exit code must go with its verdict.
#[track_caller]
fn judged(home: &Home, args: &[&str]) -> Value {
    let ran = home.run(&[&["--json", "check"], args].concat());
    let data = ran.objects().pop().unwrap_or_else(|| panic!("{ran:?}"))["data"].take();
    assert_eq!(ran.code, Some(i32::from(data["verdict"] != "pass")), "{ran:?}");
    data
}

/// Builds and judges a source on 30 cases, and gives the report.
#[track_caller]
fn expect(verdict: &str, exercise: &[&str], name: &str, source: &str) -> Value {
    let home = Home::new();
    home.write(name, source);
    let data = judged(&home, &[exercise, &["--cases", "30", name]].concat());
    assert_eq!(data["verdict"], verdict, "{data:#}\n{source}");
    data
}

/// The text that a report marks as the answer.
fn marked(data: &Value) -> &str {
    let lines = data["conversation"].as_array().unwrap();
    let line =
        lines.iter().find(|line| line["mark"].is_object()).unwrap_or_else(|| panic!("{data:#}"));
    let [start, end] = ["start", "end"].map(|key| line["mark"][key].as_u64().unwrap() as usize);
    &line["printed"].as_str().unwrap()[start..end]
}

/// A program of `tests/homework`, with a part of it changed.
#[track_caller]
fn changed(path: &str, from: &str, to: &str) -> String {
    let source = fs::read_to_string(project("tests/homework").join(path)).unwrap();
    assert!(source.contains(from), "{path} has no {from:?}");
    source.replace(from, to)
}
