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

pub fn answers_as_format_1_did(home: &Home) {
    for line in fs::read_to_string(project("saves/format-1.jsonl")).unwrap().lines() {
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
