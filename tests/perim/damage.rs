//! A save that is not sound is refused and left alone, and `recover` brings back the last good one.

use std::fs;

use perim_api::Dice;
use perim_api::host::encode;

use crate::save_format::{Body, seal};
use crate::support::{Home, Ran, announce, scale};

fn refused_then_recovered(home: &Home, good: &[u8], bad: &[u8], cause: &str) {
    home.write("data/save.bin", bad);
    let ran = Ran::of(&mut home.capped_at(64, &["heap", "push", "1"], 10), b"");
    ran.fails(3, cause).fails(3, "save.bin").fails(3, "perim recover");
    assert_eq!(home.save(), bad);
    home.run(&["recover"]).ok();
    assert_eq!((&*home.save(), &*home.read("data/save.bin.damaged-1")), (good, bad));
    fs::remove_file(home.path("data/save.bin.damaged-1")).unwrap();
}

#[test]
fn every_truncation() {
    let home = Home::after("heap push 7; heap push 9");
    let good = home.save();
    for length in 0..good.len() {
        let cause = if length == 0 { "empty" } else { "cut short" };
        refused_then_recovered(&home, &good, &good[..length], cause);
    }
}

#[test]
fn every_changed_byte() {
    let home = Home::after("heap push 7; heap push 9");
    let (good, mut flips, mut dice) =
        (home.save(), Vec::from_iter(1..=255u8), Dice::new(1, "bytes"));
    for at in 0..good.len() {
        dice.shuffle(&mut flips);
        for flip in &flips[..scale(1, 255)] {
            let mut bad = good.clone();
            bad[at] ^= flip;
            refused_then_recovered(
                &home,
                &good,
                &bad,
                if at < 8 { "not a perim save" } else { "checksum" },
            );
        }
    }
    announce(&format!("{} changed bytes in a save of {}", good.len() * scale(1, 255), good.len()));
}

#[test]
fn an_impossible_state_even_when_another_module_is_the_one_in_use() {
    let home = Home::after("heap push 7; maze new");
    let good = home.save();
    for (module, state) in [("heap", encode(&vec![1i64, 2]).unwrap()), ("maze", vec![7; 3])] {
        let mut body = Body::of(&good);
        body.section(module).state = state;
        refused_then_recovered(
            &home,
            &good,
            &body.sealed(),
            &format!("impossible state of {module}"),
        );
    }
}

#[test]
fn a_length_that_claims_terabytes() {
    let home = Home::after("heap push 7");
    let (good, huge) = (home.save(), 1u64 << 42);
    let claims = [
        encode(&(1u64, huge)),
        encode(&(1u64, 1u8, huge)),
        encode(&(1u64, 1u8, 200u64 << 20)),
        encode(&(1u64, 0u8, huge)),
    ];
    for claim in claims {
        refused_then_recovered(&home, &good, &seal(1, &claim.unwrap()), "damaged");
    }
    let mut body = Body::of(&good);
    body.section("heap").state = encode(&huge).unwrap();
    refused_then_recovered(&home, &good, &body.sealed(), "damaged");
}

#[test]
fn a_save_from_a_newer_release_is_not_even_set_aside() {
    let home = Home::after("heap push 7; save a.bin");
    let newer = seal(2, b"whatever comes next");
    home.write("data/save.bin", &newer);
    for command in ["heap push 1", "recover", "restore a.bin"] {
        home.exec(command).fails(3, "newer release");
    }
    home.run(&["--load", "a.bin", "save", "data/save.bin"]).fails(3, "newer release");
    assert_eq!(home.save(), newer);
}

#[test]
fn recover_leaves_a_sound_campaign_alone_and_brings_back_a_deleted_one() {
    Home::new().exec("recover").fails(1, "not damaged");
    let home = Home::after("heap push 7");
    home.exec("recover").fails(1, "not damaged");
    fs::remove_file(home.path("data/save.bin")).unwrap();
    home.exec("recover").ok();
    assert_eq!(home.jobs(), [7]);
}

#[test]
fn damage_beside_an_open_process_is_not_written_over() {
    let home = Home::new();
    let mut bot = home.bot(&["--json", "--keep-going"]);
    bot.data("heap push 7");
    home.write("data/save.bin", "oops");
    assert!(bot.say("heap push 8").contains("save-foreign"));
    bot.data("recover");
    assert_eq!(bot.data("heap push 8")["size"], 2);
}
