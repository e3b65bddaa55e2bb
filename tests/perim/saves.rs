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

#[cfg(unix)]
#[test]
fn a_link_to_a_missing_drive_is_refused_and_stays() {
    for link in ["data/save.bin", "data"] {
        let home = Home::new();
        fs::create_dir_all(home.path(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(home.path("drive/target"), home.path(link)).unwrap();
        for command in ["heap push 1", "heap peek", "recover"] {
            home.exec(command).fails(3, "drive/target");
        }
        assert!(home.path(link).is_symlink());
    }
}

#[cfg(unix)]
#[test]
fn recover_keeps_the_mode_and_the_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    let home = Home::after("heap push 1");
    let path = home.path("data/save.bin");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    // Only root can give it away.
    _ = chown(&path, Some(1234), Some(1234));
    let access = || fs::metadata(&path).map(|file| (file.mode(), file.uid(), file.gid())).unwrap();
    let before = access();
    home.write("data/save.bin", "oops");
    home.exec("recover").ok();
    assert_eq!(access(), before);
}

#[test]
fn any_name_makes_a_file_that_windows_can_hold() {
    let home = Home::after("heap push 1");
    let mut names = ["CON", "a:b", "com1.x", "x?", "100%", "%41", "<*|>", "ends."];
    names.iter().for_each(|name| drop(home.run(&["save", name]).ok()));
    names.sort_by_key(|name| name.to_lowercase());
    let saves = home.data("saves")["saves"].take();
    assert_eq!(Vec::from_iter(saves.as_array().unwrap().iter().map(|save| &save["name"])), names);
    for entry in fs::read_dir(home.path("data/snapshots")).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap().to_lowercase();
        assert!(
            !file.contains([':', '?', '<', '>', '*', '|']) && !file.starts_with("co"),
            "{file}"
        );
    }
    assert_eq!(home.data("heap clear; restore A:B; heap peek")["value"], 1);
}

#[test]
fn saving_over_a_snapshot_says_so_and_leaves_a_way_back() {
    for target in ["mine", "out/mine.bin"] {
        let home = Home::after("heap push 1");
        fs::create_dir(home.path("out")).unwrap();
        assert_eq!(home.data(&format!("save {target}"))["replaced"], false);
        let second = home.data(&format!("heap push 2; save {target}"));
        assert_eq!(second["replaced"], true);
        home.run(&["restore", second["previous"].as_str().unwrap()]).ok();
        assert_eq!(home.jobs(), [1]);
        assert_eq!(fs::read_dir(home.path("out")).unwrap().count(), usize::from(target != "mine"));
    }
}

#[test]
fn snapshots_are_renamed_and_deleted_and_damage_to_one_shows() {
    let home = Home::after("heap push 1; save a; save b; save c");
    home.exec("saves rename a B").fails(1, "already");
    home.exec("saves rename a ../x").fails(1, "read as a file");
    home.exec("saves delete ../save").fails(3, "no snapshot");
    home.write("data/snapshots/c.bin", "oops");
    let saves = home.data("saves rename A Zoë; saves delete b; saves")["saves"].take();
    assert_eq!(
        [&saves[0]["error"], &saves[1]["name"], &saves[1]["progress"]["heap"]],
        ["save-foreign", "Zoë", "1 job waiting"]
    );
}
