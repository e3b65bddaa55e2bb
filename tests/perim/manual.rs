//! Runs the `console` blocks of the README and the manual, and follows their links.
//!
//! Each page gets a fresh data folder. In expected output, a line `...` stands for any lines.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use perim_api::Dice;
use perim_api::host::{borrowed, split};
use serde_json::Value;

use crate::support::{Home, files_under, has, project, scale};

struct Example {
    command: String,
    input: String,
    output: Vec<String>,
}

fn pages() -> Vec<(PathBuf, String)> {
    let paths = [project("README.md")].into_iter().chain(files_under(&project("docs"), "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console").skip(1) {
        let mut lines = block.lines().skip(1).take_while(|line| *line != "```");
        while let Some(line) = lines.next() {
            let Some(command) = line.strip_prefix("$ perim ") else {
                examples.last_mut().unwrap().output.push(line.trim_end().to_owned());
                continue;
            };
            let mut example =
                Example { command: command.into(), input: String::new(), output: Vec::new() };
            if let Some(command) = command.strip_suffix("<<EOF") {
                let input = lines.by_ref().take_while(|line| *line != "EOF");
                (example.command, example.input) =
                    (command.into(), input.map(|l| format!("{l}\n")).collect());
            }
            examples.push(example);
        }
    }
    examples
}

fn fits(expected: &[String], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        [gap, rest @ ..] if gap == "..." => {
            (0..=actual.len()).any(|skip| fits(rest, &actual[skip..]))
        }
        [line, rest @ ..] => {
            actual.first().is_some_and(|found| found == line) && fits(rest, &actual[1..])
        }
    }
}

#[test]
fn every_example_prints_what_the_page_says() {
    let mut count = 0;
    for (path, page) in pages() {
        let home = Home::new();
        home.write("saves/sample.bin", fs::read(project("saves/sample.bin")).unwrap());
        home.write(
            "main.py",
            fs::read(project("tests/homework/digits/wrong-drops-zeros.py")).unwrap(),
        );
        if path.ends_with("mark.md") {
            if !has("gcc", "the manual's class") {
                continue;
            }
            home.copy_in("examples/marking");
        }
        for Example { command, input, output } in examples(&page) {
            if command.contains("python3") && !has("python3", "an example in the manual") {
                continue;
            }
            let words = shell_words::split(&command).unwrap();
            let ran = home.pipe(&borrowed(&words), input);
            let printed = ran.out + &ran.err;
            let lines: Vec<_> = printed.lines().map(str::trim_end).collect();
            assert!(fits(&output, &lines), "{}: perim {command}\n{printed}", path.display());
            count += 1;
        }
    }
    assert!(count > 40, "only {count} examples were found");
}

#[test]
fn every_exercise_in_the_readme_has_a_first_command_that_runs() {
    let readme = fs::read_to_string(project("README.md")).unwrap();
    let rows = readme.lines().filter(|line| line.starts_with("| 00"));
    let commands: Vec<_> = rows.filter_map(|row| row.rsplit('`').nth(1)).collect();
    assert_eq!(commands.len(), 18);
    Home::new().exec(&commands.join("\n")).ok();
}

#[test]
fn every_link_leads_somewhere_and_every_module_has_a_page() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(path.with_file_name(target).exists(), "{}: no {target}", path.display());
        }
    }
    let readme = fs::read_to_string(project("README.md")).unwrap();
    for module in perim::Registry::builtin().modules() {
        assert!(
            readme.contains(&format!("(docs/modules/{}.md)", module.name())),
            "{}",
            module.name()
        );
    }
}

/// Every key at any depth, and each value that names a kind of event.
fn vocabulary(value: &Value, words: &mut BTreeSet<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        let kind = inner.as_str().filter(|_| ["event", "outcome"].contains(&key.as_str()));
        words.extend([key.as_str()].into_iter().chain(kind).map(str::to_owned));
        vocabulary(inner, words);
    }
    value.as_array().into_iter().flatten().for_each(|item| vocabulary(item, words));
}

#[test]
fn every_key_and_event_that_random_play_meets_is_on_its_modules_page() {
    let mut missing = Vec::new();
    for module in perim::Registry::builtin().modules() {
        let (mut state, mut dice) = (module.blank(), Dice::new(1, module.name()));
        let (mut chooser, mut words) = (Dice::new(1, "keys"), BTreeSet::new());
        for turn in 0..scale(400, 3_000) {
            let seen = state.observe().unwrap();
            seen.iter().for_each(|seen| vocabulary(&seen.state, &mut words));
            let lines = seen
                .filter(|_| turn % 4 > 0)
                .map_or_else(|| state.choices().unwrap(), |it| it.actions);
            let (line, mut json) = (split(chooser.pick(&lines).unwrap()), Vec::new());
            state
                .run(&borrowed(&line), &mut dice, &mut |reply| reply.json(&mut json).unwrap())
                .unwrap();
            vocabulary(&serde_json::from_slice(&json).unwrap(), &mut words);
        }
        let page =
            fs::read_to_string(project(&format!("docs/modules/{}.md", module.name()))).unwrap();
        let quoted = page.split('`').skip(1).step_by(2);
        let listed = BTreeSet::from_iter(
            quoted.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c))),
        );
        missing.extend(
            words
                .iter()
                .filter(|word| !listed.contains(word.as_str()))
                .map(|word| format!("{}: {word}", module.name())),
        );
    }
    assert_eq!(missing, [""; 0]);
}
