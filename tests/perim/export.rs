//! `export` and `import`.

use std::fs;

use perim_api::Dice;
use serde_json::{Value, json};

use crate::save_format::{Body, Section};
use crate::support::{Home, project, saved_forms, scale};

fn exported(home: &Home) -> String {
    home.exec("export out.json").ok();
    String::from_utf8(home.read("out.json")).unwrap()
}

#[test]
fn every_module_plays_on_identically_after_an_export_and_an_import() {
    let mut dice = Dice::new(1, "export");
    for module in perim::Registry::builtin().modules().map(|module| module.name()) {
        let home = Home::new();
        let mut original = home.bot(&["--json", "--no-save", "--seed", "3"]);
        let mut copy = home.bot(&["--json", "--no-save", "--seed", "4"]);
        for round in 0..scale(4, 60) {
            original.data("export out.json");
            copy.data("import out.json");
            assert!(
                !String::from_utf8(home.read("out.json")).unwrap().contains("\"bytes\""),
                "{module}"
            );
            for _ in 0..12 {
                let mut seen: Value =
                    serde_json::from_str(&original.say(&format!("choices {module}"))).unwrap();
                if round % 2 == 1
                    && perim::Registry::builtin()
                        .modules()
                        .any(|it| it.name() == module && it.is_game())
                {
                    seen["data"]["choices"] =
                        original.data(&format!("observe {module}"))["actions"].take();
                }
                let line = dice
                    .pick(seen["data"]["choices"].as_array().unwrap())
                    .unwrap()
                    .as_str()
                    .unwrap();
                assert_eq!(copy.say(line), original.say(line), "{module}, round {round}");
            }
        }
    }
}

#[test]
fn an_import_gives_the_same_bytes_unknown_sections_too_and_can_be_undone() {
    let (home, other) =
        (Home::after("heap push 9007199254740993; maze new"), Home::after("fame add Ana 1"));
    let mut body = Body::of(&home.save());
    body.sections.insert(
        "chess".into(),
        Section { version: 4, seed: u64::MAX, draws: 2, state: vec![0, 255] },
    );
    home.write("data/save.bin", body.sealed());
    let before = Body::of(&other.save()).sections;
    for (form, bytes) in saved_forms(&exported(&home)) {
        other.write("in.json", bytes);
        other.exec("import in.json").ok();
        let after = Body::of(&other.save());
        assert_eq!((after.seed, &after.sections), (body.seed, &body.sections), "{form}");
        other.exec("undo").ok();
        assert_eq!(Body::of(&other.save()).sections, before);
    }
}

#[test]
fn an_edited_or_cut_export_is_refused_with_the_place_and_changes_nothing() {
    let home = Home::after("seed 1; heap push 7 3; maze new; fame add Ana 123456789012");
    let (good, before) = (exported(&home), home.save());
    let line_of = |text: &str| 1 + good.lines().position(|line| line.contains(text)).unwrap();
    for (from, to, place) in [
        ("[7, 3]", "[7, \"3\"]", format!("line {}, at sections.heap.state[1]", line_of("[7, 3]"))),
        ("[7, 3]", "[3, 7]", "at sections.heap.state: a job outranks".into()),
        (
            "[7, 3]",
            "[8, 3]",
            format!("line {}, at sections.heap: this part was edited", line_of("\"heap\"")),
        ),
        (
            "\"steps\": 0",
            "\"steps\": -1",
            format!("line {}, at sections.maze.state.steps", line_of("\"steps\"")),
        ),
        ("\"draws\": \"0\"", "\"draws\": \"x\"", "at sections.fame.dice.draws".into()),
        (
            "123456789012000000000000",
            "123456789012000000000001",
            "at sections.fame: this part was edited".into(),
        ),
        ("\"heap\"", "\"hepa\"", "at seed, sections".into()),
        ("\"version\": 1", "\"version\": 2", "newer release".into()),
        ("perim-export", "other", "not a perim export".into()),
    ] {
        home.write("in.json", good.replacen(from, to, 1));
        home.exec("import in.json").fails(3, &place);
    }
    let mut bot = home.bot(&["--json", "--keep-going"]);
    for length in 0..good.trim_end().len() {
        home.write("in.json", &good[..length]);
        let reply = bot.say("import in.json");
        let line = format!("line {},", 1 + good[..length].matches('\n').count());
        assert!(reply.contains("export-invalid") && reply.contains(&line), "{length}: {reply}");
    }
    home.exec("import data/save.bin").fails(3, "use restore");
    assert_eq!(home.save(), before);
}

#[test]
fn an_export_may_be_laid_out_afresh_or_edited_on_purpose() {
    let home = Home::after("heap push 7 3; fame add Zoë 1.5");
    let mut document: Value = serde_json::from_str(&exported(&home)).unwrap();
    document["sections"]["heap"]["state"] = json!([8, 3]);
    document["sections"]["heap"].as_object_mut().unwrap().remove("checksum");
    home.write("in.json", document.to_string().replace('ë', "\\u00eb"));
    home.exec("import in.json").ok();
    assert_eq!(home.jobs(), [3, 8]);
}

#[test]
fn an_export_replaces_only_an_export() {
    let home = Home::after("heap push 1; export a.json; export a.json");
    home.write("notes.json", "{}");
    home.exec("export notes.json").fails(3, "not an export");
    home.exec("export data/save.bin").fails(3, "not an export");
    assert_eq!((home.read("notes.json"), home.jobs()), (b"{}".to_vec(), vec![1]));
}

#[test]
fn the_frozen_export_opens_whole() {
    let (home, frozen) = (Home::new(), fs::read(project("saves/export-1.json")).unwrap());
    assert_eq!(crc32fast::hash(&frozen), 0xa7ba3952, "the frozen file was changed");
    home.write("in.json", frozen);
    home.exec("import in.json").ok();
    crate::released::answers_as_format_1_did(&home);
    assert_eq!(home.data("status")["carried"], json!(["robots"]));
    assert_eq!(home.data("challenge records")["records"][0]["code"], "frozen");
}

#[test]
fn the_frozen_exports_of_the_deeper_games_hold_what_their_saves_do() {
    for (export, checksum, save, games) in [
        ("export-1-modes.json", 0xae982d53, "modes-2.bin", &["dungeon", "shop", "dbz"][..]),
        ("export-1-tour.json", 0x5754ad0b, "tour-sample.bin", &["tour"]),
    ] {
        let (home, frozen) = (Home::new(), |file| fs::read(project("saves").join(file)).unwrap());
        assert_eq!(crc32fast::hash(&frozen(export)), checksum, "{export} was changed");
        home.write("in.json", frozen(export));
        home.write("in.bin", frozen(save));
        for game in games {
            let seen = home.data(&format!("import in.json; observe {game}"));
            assert_eq!(seen["status"], "playing", "{game}");
            assert_eq!(home.data(&format!("restore in.bin; observe {game}")), seen);
        }
    }
}
