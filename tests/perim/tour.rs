//! `tour` through the real executable: a kill in mid-battle, full-screen play, and the sample run.

use std::fs;

use serde_json::json;

use crate::support::{Home, project};

const OPENING: &str = "tour new; tour song 1; tour end; tour song 1";

fn seeded(commands: &str) -> Home {
    let home = Home::new();
    home.run(&["--seed", "11", "--exec", commands]).ok();
    home
}

#[test]
fn a_run_killed_in_mid_battle_goes_on_with_the_same_dice() {
    let killed = Home::new();
    let mut player = killed.bot(&["--seed", "11", "--json"]);
    let last = OPENING.split("; ").map(|line| player.data(line)).last().unwrap();
    assert_eq!(last["battle"]["round"], 2);
    player.child.kill().unwrap();
    assert!(!player.child.wait().unwrap().success());

    let (unbroken, onward) = (seeded(OPENING), "tour auto;".repeat(40));
    assert_eq!(killed.data("tour show")["battle"], last["battle"]);
    assert_eq!(killed.data(&onward), unbroken.data(&onward));
}

#[cfg(unix)]
#[test]
fn the_first_fight_is_taught_previewed_and_played_by_keys_and_outlives_a_kill() {
    use crate::support::eventually;
    use crate::terminal::Terminal;

    let home = seeded("tour new Zoë");
    let mut terminal = Terminal::open(&home, &["--color", "never", "play", "tour"]);
    terminal.sees("Zoë · 1/5").sees("Play a song by its").sees("12/12");
    // The third song is a Riff, for 6: first a preview, which changes nothing.
    terminal.send("sss").sees("Preview of Riff").sees("6/12");
    assert_eq!(home.data("tour show")["battle"]["mana"], 3);
    terminal.send("\r3").sees("Mipedian falls").send("e").sees("round 2");
    terminal.resize(40, 120).sees("\\o/");
    let round = || home.data("tour show")["battle"]["round"].take();
    eventually(|| round() == 2, || "play did not save".into());
    drop(terminal);
    let mut again = Terminal::open(&home, &["--lang", "pt-BR", "play", "tour"]);
    again.sees("rodada 2").sees("Mana 4");
}

/// If this fails, add a migration: the file is never made again.
#[test]
fn the_frozen_sample_opens_plays_on_and_is_what_its_script_makes() {
    let (home, made) = (Home::new(), Home::new());
    home.write("data/save.bin", fs::read(project("saves/tour-sample.bin")).unwrap());
    assert_eq!(crc32fast::hash(&home.save()), 0x2cb9fd1c, "the frozen file was changed");
    let run = home.data("tour show");
    assert_eq!([&run["name"], &run["stage"]], [&json!("The Promising Trio"), &json!(3)]);
    assert_eq!(
        run["relics"],
        json!(["strobe", "skates", "mirror-ball", "smoke-machine", "fan-club"])
    );
    let script = project("saves/tour-sample.perim");
    made.run(&["--seed", "11", "--script", script.to_str().unwrap()]).ok();
    assert_eq!(made.data("tour show"), run);

    // Hits of 6 and 10, each half as much again on the exposed centaur, make it shy.
    let centaur = home.data("tour song 4 1; tour song 3 1")["battle"]["enemies"][0].take();
    assert_eq!(centaur["hp"], 26 - 9 - 15);
    assert_eq!(centaur["intent"], json!({"blow": null, "trick": null}));
    let mut player = home.bot(&["--json"]);
    let end =
        std::iter::repeat_with(|| player.data("tour auto")).find(|it| it["status"] != "playing");
    assert!(end.unwrap()["score"].as_i64() > run["score"].as_i64());
}
