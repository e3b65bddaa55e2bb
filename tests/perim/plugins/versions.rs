//! Upgrades, migrations, rollbacks and removals.

use std::fs;

use serde_json::{Value, json};

use super::edit;
use crate::save_format::Body;
use crate::support::{Home, has, project};

const MIGRATION: &str = "return {'coins': state}";

/// Turns a scaffold into version 2, whose state is an object.
pub fn write_version_2(home: &Home, folder: &str, migration: &str) {
    for file in ["plugin.toml", "main.py", "wire.py"] {
        home.write(&format!("{folder}/{file}"), home.read(&format!("jar/{file}")));
    }
    let (manifest, main) = (format!("{folder}/plugin.toml"), format!("{folder}/main.py"));
    edit(home, &manifest, "0.1.0", "2.0.0");
    edit(home, &manifest, "state_version = 1", "state_version = 2");
    edit(home, &main, "count = state or 0", "count = state = state['coins'] if state else 0");
    edit(home, &main, "\"state\": count", "\"state\": {'coins': count}");
    edit(home, &main, "raise NotImplementedError", &format!("{migration} #"));
}

/// Version 1 with 5 coins, and version 2 waiting in `next`.
fn before_upgrade() -> Option<Home> {
    let home = has("python3", "an upgrade")
        .then(|| Home::after("plugin new jar; plugin add jar; jar add 5"))?;
    write_version_2(&home, "next", MIGRATION);
    Some(home)
}

fn version_and_count(home: &Home) -> (Value, Value) {
    (home.data("plugin info jar")["version"].take(), home.data("jar count")["count"].take())
}

fn stored(home: &Home) -> String {
    String::from_utf8(Body::of(&home.save()).section("jar").state.clone()).unwrap()
}

#[test]
fn an_upgrade_migrates_the_state_and_any_older_one_that_comes_back() {
    let Some(home) = before_upgrade() else { return };
    home.exec("save early; export early.json; jar add 2").ok();
    assert_eq!(home.data("plugin add next")["migrated"], true);
    assert_eq!(stored(&home), r#"{"coins":7}"#);
    for way_back in ["undo", "restore early", "import early.json"] {
        assert_eq!(home.data(&format!("{way_back}; jar add 1"))["count"], 6, "{way_back}");
        assert_eq!(stored(&home), r#"{"coins":6}"#);
    }
}

#[test]
fn a_rollback_brings_back_the_state_and_a_newer_one_is_left_alone() {
    let Some(home) = before_upgrade() else { return };
    home.exec("plugin rollback jar").fails(1, "No earlier version");
    // Adding the same files again must not cost the way back.
    home.exec("plugin add next; jar add 10; plugin add next; plugin rollback jar").ok();
    assert_eq!(version_and_count(&home), (json!("0.1.0"), json!(5)));
    home.exec("undo").ok();
    let before = home.save();
    home.exec("jar add 1").fails(3, "reads only up to 1");
    assert_eq!(home.save(), before);
    assert_eq!(home.data("plugin add next; jar count")["count"], 15);
    home.exec("plugin add jar").fails(3, "reads only up to 1");
}

#[test]
fn a_migration_that_fails_in_any_way_changes_nothing() {
    let Some(home) = before_upgrade() else { return };
    let before = home.save();
    for (migration, cause) in [
        ("return 1 / 0", "ZeroDivisionError"),
        ("return __import__('time').sleep(600)", "no whole line"),
        ("return None", "has no state"),
        ("return {'other': 1}", "KeyError"),
    ] {
        write_version_2(&home, "next", migration);
        if migration.contains("sleep") {
            edit(&home, "next/plugin.toml", "summary", "timeout = 0.5\nsummary");
        }
        home.exec("plugin add next").fails(3, "could not migrate").fails(3, cause);
        assert_eq!(version_and_count(&home), (json!("0.1.0"), json!(5)));
    }
    home.write("jar/main.py", "broken(");
    home.exec("plugin add jar").fails(3, "SyntaxError");
    assert_eq!((home.data("jar count")["count"].take(), home.save()), (json!(5), before));
}

#[cfg(target_os = "linux")]
#[test]
fn a_kill_at_each_step_of_an_upgrade_leaves_one_version_with_its_state() {
    let Some(tools) = has("gcc", "a kill in an upgrade").then(Home::new) else { return };
    let source = project("tests/fixtures/sudden_death.c");
    let arguments = ["-shared", "-fPIC", "-o", "kill.so", source.to_str().unwrap()];
    assert!(tools.command_of("gcc", &arguments).status().unwrap().success());
    // Only a rename changes what another perim would see.
    let mut seen = Vec::new();
    for step in 1.. {
        let Some(home) = before_upgrade() else { return };
        let mut upgrade = home.command(&["plugin", "add", "next"]);
        upgrade.env("LD_PRELOAD", tools.path("kill.so")).env("LAST_STEP", step.to_string());
        if upgrade.output().unwrap().status.success() {
            break;
        }
        let (version, count) = version_and_count(&home);
        assert_eq!(count, 5, "step {step}");
        seen.push(version);
        let again = "plugin add next; jar add 1; plugin rollback jar; jar count";
        assert_eq!(
            (home.data(again)["count"].take(), stored(&home)),
            (json!(5), "5".into()),
            "step {step}"
        );
    }
    seen.dedup();
    assert_eq!(seen, ["0.1.0", "2.0.0"]);
}

#[test]
fn another_plugin_of_the_same_name_must_be_agreed_to_even_after_a_removal() {
    let Some(home) = before_upgrade() else { return };
    edit(&home, "jar/plugin.toml", "# authors", "authors");
    edit(&home, "next/plugin.toml", "# authors = [\"Your Name", "authors = [\"Bia");
    assert!(home.exec("plugin add jar; plugin list").ok().contains("Your Name"));
    home.exec("plugin add next").fails(1, "plugin add next --replace");
    home.exec("plugin remove jar; plugin add next").fails(1, "--replace");
    assert_eq!(home.data("plugin add next --replace; jar count")["count"], 5);
}

#[test]
fn a_purge_drops_the_state_and_can_be_undone() {
    let Some(home) = before_upgrade() else { return };
    home.exec("plugin add next; plugin remove jar --purge").ok();
    assert!(Body::of(&home.save()).sections.is_empty());
    assert!(!home.path("data/plugins/jar").exists() && !home.path("data/plugins/jar.2").exists());
    assert_eq!(home.data("undo; plugin add next; jar count")["count"], 5);
}

#[test]
fn a_challenge_takes_only_the_moves_on_offer_and_no_change_of_rules() {
    let Some(home) = before_upgrade() else { return };
    home.exec("challenge start jar x; jar ADD +1; jar roll; jar count").ok();
    for command in ["jar add 999999", "plugin add next", "plugin remove jar --purge"] {
        home.exec(command).fails(1, "Not during a challenge");
    }
    edit(&home, "jar/plugin.toml", "name = \"add\"", "name = \"add\"\nfair = true");
    home.exec("challenge quit; plugin add jar; challenge start jar y; jar add 999999").ok();
    home.exec("plugin rollback jar").fails(1, "Not during a challenge");
}

#[test]
fn plugin_test_tries_the_migration_from_the_installed_version() {
    let Some(home) = before_upgrade() else { return };
    write_version_2(&home, "next", "return {'coins': state} if state < 9 else None");
    let ran = home.run(&["--json", "plugin", "test", "next"]);
    assert_eq!((ran.code, &ran.objects()[0]["data"]["fault"]), (Some(1), &json!("migration")));
    write_version_2(&home, "new", MIGRATION);
    home.exec("plugin add new").ok();
    fs::rename(home.path("jar"), home.path("elsewhere")).unwrap();
    assert!(home.data("plugin test jar")["migrations"].as_u64() > Some(5));
}

#[test]
fn the_frozen_record_and_kept_state_still_roll_back() {
    let Some(home) = has("python3", "a rollback").then(|| Home::after("plugin new jar")) else {
        return;
    };
    write_version_2(&home, "data/plugins/jar.2", MIGRATION);
    fs::rename(home.path("jar"), home.path("data/plugins/jar")).unwrap();
    for (frozen, file) in
        [("plugin-record-1.json", "plugins/jar.json"), ("plugin-kept-1.bin", "save.bin")]
    {
        home.write(&format!("data/{file}"), fs::read(project("saves").join(frozen)).unwrap());
    }
    assert_eq!(version_and_count(&home), (json!("2.0.0"), json!(15)));
    let info = home.data("plugin rollback jar; plugin info jar");
    assert_eq!(
        (&info["source"], &info["allowed"]),
        (&json!("/home/ana/jar-0.1.0.zip"), &json!(["network"]))
    );
    assert_eq!(version_and_count(&home), (json!("0.1.0"), json!(5)));
}

#[test]
fn a_copy_or_a_link_of_an_earlier_perim_runs_and_upgrades() {
    for is_linked in [false, true] {
        let Some(home) = before_upgrade() else { return };
        fs::remove_file(home.path("data/plugins/jar.json")).unwrap();
        if is_linked {
            fs::remove_dir_all(home.path("data/plugins/jar")).unwrap();
            home.write("data/plugins/jar.link", home.path("jar").to_str().unwrap());
        }
        assert_eq!(home.data("jar add 1; plugin list")["plugins"][0]["linked"], is_linked);
        assert_eq!(
            home.data("plugin add next; jar add 1; plugin rollback jar; jar count")["count"],
            6
        );
    }
}
