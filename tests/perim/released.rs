//! What earlier releases saved and replied. A frozen file is never regenerated.

use std::fs;

use serde_json::{Value, json};

use crate::save_format::Body;
use crate::support::{Home, project};

fn resumed(file: &str) -> Home {
    let home = Home::new();
    home.write("data/save.bin", fs::read(project(file)).unwrap());
    home
}

/// Later releases may add keys, so only the recorded ones are compared.
fn holds(found: &Value, recorded: &Value) -> bool {
    match (found, recorded) {
        (_, Value::Object(keys)) => {
            keys.iter().all(|(key, value)| found.get(key).is_some_and(|found| holds(found, value)))
        }
        (Value::Array(found), Value::Array(items)) => {
            found.len() == items.len()
                && found.iter().zip(items).all(|(found, item)| holds(found, item))
        }
        _ => found == recorded,
    }
}

#[test]
fn a_script_for_the_first_release_gets_the_same_replies() {
    let script = fs::read(project("tests/promises/script-1.0.perim")).unwrap();
    let recorded = fs::read_to_string(project("tests/promises/script-1.0.jsonl")).unwrap();
    let ran = Home::new().pipe(&["--json", "--keep-going", "--seed", "2026"], script);
    assert_eq!((ran.code, ran.objects().len()), (Some(3), recorded.lines().count()));
    for (found, recorded) in ran.objects().iter().zip(recorded.lines()) {
        let mut recorded: Value = serde_json::from_str(recorded).unwrap();
        // Text for people may change.
        if let Some(Value::Object(error)) = recorded.get_mut("error") {
            error.retain(|key, _| key != "message" && key != "hint");
        }
        assert!(holds(found, &recorded), "{found} is not {recorded}");
    }
}

#[test]
fn format_1_holds_what_was_typed_into_it() {
    let home = resumed("saves/format-1.bin");
    assert_eq!(crc32fast::hash(&home.save()), 0x84eeb72e, "the frozen file was changed");
    // digits, lol and fatlascou keep no state.
    assert_eq!(Body::of(&home.save()).sections.len(), 14);
    for (command, typed) in [
        (
            "rpg status",
            json!({"mode": "battle", "heroes": [{"name": "D'Arcy"}, {"armour": {"name": "Véu"}}, {"name": "Big Joe"}]}),
        ),
        (
            "inv select 3 4",
            json!({"name": "Thunder", "symbol": "T", "level": 15, "stats": {"int": 75}}),
        ),
        ("heap show", json!({"items": [9, 8, 7, 1, 3]})),
        ("matrix path", json!({"sum": -15})),
        ("turtle run quit", json!({"text": "133é"})),
        ("palette mix 1 1 1 2 1 3", json!({"name": "orange"})),
        ("fame total Primeiro", json!({"value": "10000000008.1"})),
        ("deck dispd 1", json!({"name": "Horde", "cards": [{"name": "Orc Guard"}, {"life": 5}]})),
        ("shop find agua", json!({"items": [{"name": "Água benta", "kind": "drink"}]})),
    ] {
        let found = home.data(command);
        assert!(holds(&found, &typed), "{command}: {found}");
    }
}

#[test]
fn format_1_answers_as_it_did_when_it_was_written() {
    answers_as_format_1_did(&resumed("saves/format-1.bin"));
}

#[test]
fn release_1_1_keeps_its_records_its_runs_and_its_challenge_in_a_save_and_in_an_export() {
    let (saved, imported) = (resumed("saves/records-1.1.bin"), Home::new());
    assert_eq!(crc32fast::hash(&saved.save()), 0x366289b9, "the frozen file was changed");
    imported.run(&["import", project("saves/export-1-records.json").to_str().unwrap()]).ok();
    for home in [saved, imported] {
        answers_as_recorded(&home, "saves/records-1.1.jsonl");
        assert_eq!(home.data("challenge watch 2")["score"], 1000);
        assert_eq!(home.data("challenge share 1")["game"], "tour");
        // Its dungeon challenge was one puzzle, which today's code does not draw.
        home.exec("challenge share 2").fails(1, "other rules");
    }
}

#[test]
fn the_sections_that_know_of_practice_open_as_they_were_saved() {
    let (saved, imported) = (resumed("saves/practice-1.2.bin"), Home::new());
    assert_eq!(crc32fast::hash(&saved.save()), 0x63ac8ea6, "the frozen file was changed");
    imported.run(&["import", project("saves/export-1-practice.json").to_str().unwrap()]).ok();
    for home in [saved, imported] {
        for game in ["tour", "snake", "munchkin", "shop", "dbz", "dungeon"] {
            let seen = home.data(&format!("observe {game}"));
            assert_eq!(
                json!([seen["status"], seen["practice"]]),
                json!(["playing", true]),
                "{game}"
            );
        }
        assert!(holds(
            &home.data("observe dungeon"),
            &json!({"score": 1000, "state": {"rung": 2}})
        ));
        assert_eq!(home.data("dbz resign; dbz history")["tournaments"]["losses"], 1);
    }
}

pub fn answers_as_format_1_did(home: &Home) {
    answers_as_recorded(home, "saves/format-1.jsonl");
}

fn answers_as_recorded(home: &Home, replies: &str) {
    for line in fs::read_to_string(project(replies)).unwrap().lines() {
        let recorded: Value = serde_json::from_str(line).unwrap();
        let found = home.data(recorded["command"].as_str().unwrap());
        assert!(holds(&found, &recorded["data"]), "{found} is not {recorded}");
    }
}

#[test]
fn the_sample_is_what_its_script_makes() {
    let (made, script) = (Home::new(), project("saves/sample.perim"));
    made.run(&["--seed", "27", "--script", script.to_str().unwrap()]).ok();
    assert_eq!(made.data("rpg status"), resumed("saves/sample.bin").data("rpg status"));
}
