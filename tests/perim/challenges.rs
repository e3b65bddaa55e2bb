//! `observe`, the one bot, and challenges.

use perim_api::Dice;
use serde_json::{Value, json};

use crate::save_format::Body;
use crate::support::{Home, PERIM, Ran, has, project};

fn games() -> Vec<&'static str> {
    perim::Registry::builtin()
        .modules()
        .filter(|module| module.is_game())
        .map(|it| it.name())
        .collect()
}

fn actions(seen: &Value) -> Vec<&str> {
    seen["actions"].as_array().unwrap().iter().map(|action| action.as_str().unwrap()).collect()
}

#[test]
fn one_bot_plays_every_game() {
    let (home, bot) = (Home::new(), project("examples/bot.py"));
    for wanted in ["tour", "rpg", "maze", "snake", "dungeon", "dbz", "munchkin", "shop"] {
        assert!(games().contains(&wanted), "{wanted}");
    }
    home.exec("observe heap").fails(1, "snake");
    if has("python3", "the example bot") {
        home.run(&["plugin", "add", project("examples/robots").to_str().unwrap()]).ok();
        for game in games().into_iter().chain(["robots"]) {
            let ending = Ran::of(
                &mut home.command_of("python3", &[bot.to_str().unwrap(), PERIM, game, "40"]),
                b"",
            )
            .ok();
            assert!(ending.starts_with(game) && !ending.contains("idle"), "{ending}");
        }
        assert!(!home.path("data/save.bin").exists());
    }
}

#[test]
fn in_every_game_a_challenge_is_the_same_for_all_replays_to_its_score_and_gives_the_game_back() {
    let mut dice = Dice::new(1, "challenges");
    for game in games() {
        let home = Home::new();
        let opening = actions(&home.data(&format!("observe {game}")))[0].to_owned();
        home.exec(&opening).ok();
        let own = Body::of(&home.save()).sections[game].clone();
        let (observe, mut bot) = (format!("observe {game}"), home.bot(&["--json"]));
        bot.data(&format!("challenge start {game} Véspera"));
        assert_eq!(
            bot.data(&observe),
            Home::new().data(&format!("challenge start {game} vespera; {observe}"))
        );
        let mut ended = Value::Null;
        for turn in 0..60 {
            if turn == 3 {
                bot = home.bot(&["--json", "--seed", "77"]);
            }
            let seen = bot.data(&observe);
            let mut reply: Value =
                serde_json::from_str(&bot.say(dice.pick(&actions(&seen)).unwrap())).unwrap();
            assert_eq!(reply["changed"], true, "{reply}");
            ended = reply["challenge"].take();
            if !ended.is_null() {
                break;
            }
        }
        if ended.is_null() {
            ended = bot.data("challenge quit");
        }
        assert_eq!(Body::of(&home.save()).sections[game], own, "{game}");
        assert_eq!(bot.data("challenge records")["records"], json!([ended]));
        let script: Vec<String> =
            serde_json::from_value(bot.data("challenge replay 1")["commands"].take()).unwrap();
        let replayed = Home::new().data(&format!("{}\n{observe}", script.join("\n")));
        assert_eq!(replayed["score"], ended["score"], "{game}");
        assert_eq!(
            replayed["status"],
            if ended["gave_up"] == true { json!("playing") } else { ended["status"].clone() }
        );
        assert_eq!(bot.data("undo")["undone"], opening);
    }
}

#[test]
fn a_challenge_allows_no_second_chance_and_leaves_other_modules_theirs() {
    let home = Home::after(
        "maze new; heap push 1; save before; export before.json; challenge start maze x; save during",
    );
    let (first, seen) =
        (actions(&home.data("observe maze"))[0].to_owned(), home.data("observe maze"));
    assert_eq!(home.data("choices maze")["choices"], seen["actions"]);
    let seen = home.data(&format!("{first}; observe maze"));
    for cheat in [
        "undo",
        "undo --in maze",
        "restore before",
        "import before.json",
        "seed 1",
        "reset maze",
        "maze hint",
        "maze new",
    ] {
        home.exec(cheat).fails(1, "challenge quit");
    }
    home.exec("challenge start snake").fails(1, "still under way");
    assert_eq!(home.data("undo --in heap; export during.json; observe maze"), seen);

    // A snapshot leads back to the game that was set aside, and takes no record away.
    let own = home.data("challenge quit; observe maze");
    assert_eq!(home.data("restore during; observe maze"), own);
    assert_eq!(home.data("status")["challenge"], Value::Null);
    assert_eq!(home.data("restore before; challenge records")["records"][0]["gave_up"], true);

    // An export is the whole campaign, the challenge included.
    let other = Home::new();
    other.write("in.json", home.read("during.json"));
    assert_eq!(other.data("import in.json; observe maze"), seen);
    assert_eq!(other.data("challenge quit; observe maze"), own);
}

#[test]
fn an_unknown_game_or_a_bad_code_is_explained() {
    let home = Home::new();
    home.exec("challenge start mase").fails(2, "“maze”");
    home.exec("challenge start heap").fails(1, "not a game");
    home.exec("challenge start maze \"two words\"").fails(2, "one word");
    home.exec("challenge quit").fails(1, "No challenge");
    home.exec("challenge replay 1").fails(1, "challenge records");
    assert!(!home.path("data").exists());
    let code = home.data("challenge start maze")["code"].take();
    let digits: Vec<_> =
        code.as_str().unwrap().split('-').map(|part| part.parse::<u16>().unwrap()).collect();
    assert!(matches!(digits[..], [2026..=9999, 1..=12, 1..=31]), "{code}");
}

#[test]
fn in_a_challenge_neither_a_reply_nor_a_menu_suggests_what_would_be_refused() {
    let mut dice = Dice::new(2, "suggestions");
    for game in games() {
        let home = Home::new();
        let mut text = home.exec(&format!("challenge start {game} x")).ok();
        for _ in 0..4 {
            let seen = home.data(&format!("observe {game}"));
            if seen["status"] == "playing" {
                text += &home.exec(dice.pick(&actions(&seen)).unwrap()).ok();
            }
        }
        if home.data("status")["challenge"].is_object() {
            text += &home.pipe(&["menu", game], "0\n").ok();
        }
        for aid in ["hint", "auto", "retry", "new", "puzzle", "season", "tournament"] {
            assert!(!text.contains(&format!("{game} {aid}")), "{text}");
        }
        assert!(!text.contains("Ask Sinbad") && !text.contains("Draw a new maze"), "{text}");
    }
}
