//! Snapshots, and where the campaign is kept.

use std::fs;

use crate::save_format::{Body, Section};
use crate::support::{Home, Ran};

#[test]
fn queries_and_refusals_leave_the_file_alone() {
    let home = Home::after("heap push 7; maze new");
    let stamp =
        || (home.save(), fs::metadata(home.path("data/save.bin")).unwrap().modified().unwrap());
    let before = stamp();
    home.exec("heap peek; maze show; maze hint; digits max 12; choices rpg; saves; reset fame")
        .ok();
    home.exec("inv remove 1 1").fails(1, "hint");
    home.exec("redo").fails(1, "nothing to redo");
    assert_eq!(stamp(), before);
}

#[test]
fn a_snapshot_is_found_by_name_and_left_alone() {
    let home = Home::after("heap push 1; save Véspera; heap push 2");
    let snapshot = home.read("data/snapshots/Véspera.bin");
    home.exec("load VESPERA; heap push 3").ok();
    assert_eq!((home.jobs(), home.read("data/snapshots/Véspera.bin")), (vec![1, 3], snapshot));
    home.exec("save vespera").ok();
    let saves = home.data("saves")["saves"].take();
    assert_eq!(saves.as_array().unwrap().len(), 1);
    assert_eq!(saves[0]["name"], "Véspera");
    assert_eq!(saves[0]["progress"]["heap"], "2 jobs waiting");
    home.exec("restore vespra").fails(3, "“Véspera”");
}

#[test]
fn no_save_writes_nothing_of_its_own() {
    let home = Home::after("heap push 1; save a.bin");
    let before = (home.save(), home.read("a.bin"));
    home.run(&["--no-save", "heap", "pop"]).fails(1, "empty");
    assert_eq!(home.run(&["--no-save", "--load", "a.bin", "heap", "pop"]).ok(), "1\n");
    assert_eq!((home.save(), home.read("a.bin")), before);
    let fresh = Home::new();
    fresh.run(&["--no-save", "heap", "push", "1"]).ok();
    assert_eq!(fs::read_dir(fresh.path("")).unwrap().count(), 0);
}

#[test]
fn another_file_is_never_written_over() {
    let home = Home::after("heap push 1");
    home.write("notes.bin", "my notes");
    for args in [
        &["save", "notes.bin"][..],
        &["--load", "notes.bin", "heap", "push", "1"],
        &["restore", "notes.bin"],
    ] {
        home.run(args).fails(3, "notes.bin is not a perim save");
    }
    home.run(&["--load", "notes.bin", "recover"]).fails(3, "no good copy");
    assert_eq!(home.read("notes.bin"), b"my notes");
}

#[test]
fn the_campaign_can_be_saved_onto_itself() {
    assert_eq!(Home::after("heap push 1; save data/save.bin; heap push 2").jobs(), [1, 2]);
}

#[test]
fn a_section_from_another_build_is_carried_along() {
    let home = Home::after("heap push 1; maze new");
    let mut body = Body::of(&home.save());
    body.sections
        .insert("chess".into(), Section { version: 4, seed: 1, draws: 2, state: vec![9; 9] });
    body.section("maze").version += 1;
    home.write("data/save.bin", body.sealed());
    home.exec("heap push 2; save a; reset heap; restore a").ok();
    let after = Body::of(&home.save());
    assert_eq!(after.sections["chess"], body.sections["chess"]);
    assert_eq!(after.sections["maze"], body.sections["maze"]);
    home.exec("maze show").fails(3, "newer release");
}

#[test]
fn an_unusable_data_folder_names_the_way_out() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    home.exec("heap push 1").fails(3, "--data-dir");
    home.run(&["--no-save", "heap", "push", "1"]).ok();
    home.run(&["--data-dir", "other", "heap", "push", "1"]).ok();
    let mut homeless = home.command(&["--no-save", "heap", "push", "1"]);
    Ran::of(homeless.env_remove("HOME").env_remove("PERIM_DATA_DIR"), b"").ok();
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_folder_is_the_users_data_folder() {
    let home = Home::new();
    let mut command = home.command(&["heap", "push", "1"]);
    Ran::of(command.env_remove("PERIM_DATA_DIR").env("XDG_DATA_HOME", home.path("share")), b"")
        .ok();
    assert!(home.path("share/perim/save.bin").is_file());
}

#[cfg(unix)]
#[test]
fn a_linked_or_private_save_stays_so() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = Home::after("heap push 1");
    symlink(home.path("data/save.bin"), home.path("link.bin")).unwrap();
    fs::set_permissions(home.path("link.bin"), fs::Permissions::from_mode(0o600)).unwrap();
    home.run(&["--load", "link.bin", "heap", "push", "2"]).ok();
    assert!(home.path("link.bin").is_symlink());
    assert_eq!(fs::metadata(home.path("link.bin")).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(home.jobs(), [1, 2]);
}
