//! Undo, snapshots, the config, export and a bot's moves.

use std::fs;

use crate::measure::{Folder, LineProcess, PERIM, compare, timed};

fn cards(folder: &Folder, count: usize) {
    folder.write(
        "cards",
        (1..=count).map(|n| format!("deck addcc {n},Orc {n},3,Slow but loyal,2,5")),
    );
    folder.time_afresh(&[PERIM], Some("cards"));
}

pub fn undo() {
    let folder = Folder::new();
    // Each run starts from the same save.
    let on_copy = |commands: &str| {
        for file in ["save.bin", ".save.bin.perim-backup"] {
            fs::copy(folder.path("kept.bin"), folder.path("data").join(file)).unwrap();
        }
        folder.time(&[PERIM, "--exec", commands], None)
    };
    let keep = || fs::copy(folder.path("data/save.bin"), folder.path("kept.bin")).unwrap();
    cards(&folder, 20_000);
    keep();
    compare(
        "20,000 cards: 30 undos / one",
        21,
        || on_copy(&"undo;".repeat(30)),
        || on_copy("undo"),
    );
    let add = "deck addcc 99999,Orc,3,Slow,2,5";
    compare("20,000 cards: undo / addcc", 21, || on_copy("undo"), || on_copy(add));
    let random = "matrix random 1000x1000";
    folder.time_afresh(&[PERIM, "--exec", &format!("{random};").repeat(300)], None);
    keep();
    compare("300 large matrices: undo / one more", 5, || on_copy("undo"), || on_copy(random));
}

pub fn comforts() {
    let (folder, configured) = (Folder::new(), Folder::new());
    for folder in [&folder, &configured] {
        folder.time(&[PERIM, "heap", "push", "7"], None);
    }
    let config = "lang = 'en'\ncolor = 'auto'\nedit_mode = 'vi'\npager = 'less'\n[aliases]\np = 'heap push'\n\
        u = 'undo'\n[keys]\nh = 'left'\nj = 'down'\nk = 'up'\nl = 'right'";
    configured.write("data/config.toml", [config.to_owned()]);
    let peek = |folder: &Folder| folder.time(&[PERIM, "heap", "peek"], None);
    compare("a start with a config / without", 1_000, || peek(&configured), || peek(&folder));

    let mut bot =
        LineProcess::start(folder.command(&[PERIM, "--json", "--no-save", "--seed", "1"]));
    bot.say("heap push 7");
    let bot = std::cell::RefCell::new(bot);
    let turn = || {
        let mut seen = String::new();
        let observing = timed(|| seen = bot.borrow_mut().say("observe snake"));
        // The bot's own thinking is not perim's time.
        let seen: serde_json::Value = serde_json::from_str(&seen).unwrap();
        let action = seen["data"]["actions"][0].as_str().unwrap();
        observing + timed(|| drop(bot.borrow_mut().say(action)))
    };
    compare("snake: observe and move / heap peek", 20_000, turn, || {
        timed(|| drop(bot.borrow_mut().say("heap peek")))
    });

    let (large, small) = (configured, folder);
    cards(&large, 100_000);
    cards(&small, 10_000);
    for words in [&[PERIM, "export", "out.json"][..], &[PERIM, "--no-save", "import", "out.json"]] {
        let work = format!("{}: 100,000 cards / 10,000", words[words.len() - 2]);
        compare(&work, 5, || large.time(words, None), || small.time(words, None));
    }
    let snapshots = |count| {
        small.write(
            "script",
            ["heap push 1".into()].into_iter().chain((0..count).map(|n| format!("save s{n}"))),
        );
        small.time_afresh(&[PERIM], Some("script"))
    };
    compare("2,000 snapshots / 200", 3, || snapshots(2_000), || snapshots(200));
}
