//! Undo and the records: a game that was undone sets none, and a loss stays counted.

use perim_api::Dice;
use serde_json::{Value, json};

use crate::support::{Home, project, scale};
use crate::window::Window;

/// A first fight in which the band only stands there.
fn lose_tour(home: &Home) {
    home.run(&["--keep-going", "--exec", &"tour end; ".repeat(40)]);
    assert_eq!(home.data("observe tour")["status"], "lost");
}

#[test]
fn a_death_that_is_undone_stays_counted_once_and_the_next_run_is_fair_again() {
    let home = Home::after("seed 1; tour new");
    let record = || home.data("tour records")["records"][0]["runs"].take();
    lose_tour(&home);
    assert!(home.exec("undo").ok().contains("now practice"));
    let seen = home.data("observe tour");
    assert_eq!(json!([seen["status"], seen["practice"], record()]), json!(["playing", true, 1]));
    assert_eq!(home.data("undo 3; redo 4; observe tour")["status"], "lost");
    assert_eq!(record(), 1);
    assert_eq!(home.data("tour new; observe tour")["practice"], false);
    // Scouting a fight does not spare the loss that follows.
    home.exec("tour end; undo").ok();
    lose_tour(&home);
    assert_eq!(record(), 2);
}

#[test]
fn a_tour_won_after_one_undo_sets_no_record_and_unlocks_nothing() {
    let token = std::fs::read_to_string(project("saves/token-1.txt")).unwrap();
    let code = Home::new().data(&format!("challenge watch {token}"))["code"].take();
    let start = Home::new()
        .data(&format!("challenge start tour {code}; challenge quit; challenge replay 1"));
    let seed = start["commands"][0].as_str().unwrap();
    for (scouting, record) in [
        ("", json!([2, {"runs": 1, "wins": 1, "best": 1222}])),
        ("tour end; undo", json!([1, {"runs": 0, "wins": 0, "best": 0}])),
        ("tour end; undo 2; tour new", json!([1, {"runs": 0, "wins": 0, "best": 0}])),
    ] {
        let home =
            Home::after(&format!("{seed}; tour new; {scouting}; {}", "tour auto; ".repeat(443)));
        let (seen, records) = (home.data("observe tour"), home.data("tour records"));
        assert_eq!(json!([seen["status"], seen["score"]]), json!(["won", 1222]));
        assert_eq!(json!([records["unlocked"], records["records"][0]]), record, "{scouting}");
    }
}

#[test]
fn a_new_game_begun_by_mistake_costs_the_old_one_nothing() {
    let home = Home::after("tour new; tour end; tour new; undo");
    assert_eq!(home.data("observe tour")["practice"], false);
    let home = Home::after("tour new; tour end; undo; tour new; undo");
    assert_eq!(home.data("observe tour")["practice"], true);
    // Here the new game cost a defeat, which stays.
    let home = Home::after("dbz tournament; dbz tournament; undo; dbz resign");
    assert_eq!(home.data("dbz history")["tournaments"]["losses"], 1);
}

#[test]
fn a_season_or_a_career_that_was_undone_sets_no_best() {
    let home = Home::after("shop season; shop wait; undo; shop retire");
    assert_eq!(home.data("shop market")["best"], Value::Null);
    assert_eq!(home.data("shop season; shop retire; undo")["undone"], "shop retire");
    assert_eq!(home.data("shop market")["best"], "500.00");
    home.exec("shop retire; shop buy Radar 1; shop buy Radar 1; undo; shop season; shop retire")
        .ok();
    assert_eq!(home.data("shop retire; shop balance")["best"], Value::Null);
    assert_eq!(home.data("shop new; shop retire; shop balance")["best"], "500.00");
}

#[test]
fn a_puzzle_counts_once_and_not_at_all_after_an_undo() {
    let home = Home::after("dungeon puzzle easy");
    let solve = |before: &str| {
        let keys = home.data("dungeon hint")["keys"].as_str().unwrap().to_owned();
        let reply =
            home.data(&format!("{}; dungeon move {keys}", before.replace("KEY", &keys[..1])));
        json!([reply["status"], reply["solved"], reply["at_par"]])
    };
    assert_eq!(solve("dungeon move KEY; undo"), json!(["won", 0, 0]));
    home.exec("dungeon puzzle easy").ok();
    assert_eq!(solve("status"), json!(["won", 1, 1]));
    home.exec("undo; dungeon retry").ok();
    assert_eq!(solve("status"), json!(["won", 1, 1]));
}

#[test]
fn the_first_undo_of_a_game_is_asked_about_and_then_shown_as_practice() {
    let home = Home::after("seed 3; tour new; tour end; tour end");
    let mut window = Window::open(&home, "play tour");
    window.press("u").sees("Undo?").press("1").sees("round 3").lacks("Practice");
    window.press("uu").sees("round 2").sees("Practice").press("u").sees("round 1");
}

#[test]
fn a_game_with_records_steps_back_and_forth_through_the_same_scenes_across_restarts() {
    let (home, mut dice) = (Home::after("seed 1; tour new"), Dice::new(1, "scenes"));
    let mut bot = home.bot(&["--json"]);
    let (mut past, mut future) = (Vec::new(), Vec::new());
    for _ in 0..scale(300, 10_000) {
        if dice.chance(10) {
            bot = home.bot(&["--json"]);
        }
        let mut seen = bot.data("observe tour");
        let (command, wanted) = match dice.below(10) {
            0..3 if !past.is_empty() => ("undo".to_owned(), past.pop()),
            3 if !future.is_empty() => ("redo".to_owned(), future.pop()),
            _ => {
                future.clear();
                (
                    dice.pick(seen["actions"].as_array().unwrap())
                        .unwrap()
                        .as_str()
                        .unwrap()
                        .into(),
                    None,
                )
            }
        };
        bot.data(&command);
        if command == "undo" { &mut future } else { &mut past }.push(seen["state"].take());
        if let Some(wanted) = wanted {
            assert_eq!(bot.data("observe tour")["state"], wanted);
        }
        past.drain(..past.len().saturating_sub(100));
    }
}

/// Each game's start, the query that shows its records, and where in that reply they are.
const RECORDS: [(&str, &str, &[&str]); 5] = [
    ("tour new", "tour records", &["/records/0/runs", "/records/0/wins", "/records/0/best"]),
    ("snake new 5", "snake show", &["/best"]),
    ("munchkin new", "munchkin show", &["/losses", "/wins"]),
    ("dbz tournament", "dbz history", &["/tournaments/losses", "/tournaments/wins"]),
    ("dungeon new", "dungeon show", &["/losses", "/wins"]),
];

#[test]
fn under_random_play_no_undo_lowers_a_record_and_no_practice_raises_one() {
    let mut dice = Dice::new(1, "practice");
    for (start, query, pointers) in RECORDS {
        let (home, game) = (Home::new(), start.split(' ').next().unwrap());
        let (mut bot, observe) =
            (home.bot(&["--json", "--no-save", "--seed", "4"]), format!("observe {game}"));
        bot.data(start);
        let (mut before, mut moves, mut is_undone) = (vec![0; pointers.len()], 0, false);
        // The endings that this game has added to the count of losses or of runs.
        let mut counted = 0;
        for _ in 0..scale(250, 20_000) {
            let seen = bot.data(&observe);
            assert_eq!(seen["practice"], is_undone, "{start}");
            let is_over = seen["status"] != "playing";
            if moves > 0 && dice.chance(if is_over { 60 } else { 2 }) {
                bot.data("undo");
                (moves, is_undone) = (moves - 1, true);
            } else if is_over {
                bot.data(start);
                (moves, is_undone, counted) = (0, false, 0);
            } else {
                bot.data(dice.pick(seen["actions"].as_array().unwrap()).unwrap().as_str().unwrap());
                moves = (moves + 1).min(30);
            }
            let shown = bot.data(query);
            let now = Vec::from_iter(
                pointers.iter().map(|it| shown.pointer(it).map_or(0, |it| it.as_i64().unwrap())),
            );
            for ((pointer, was), is) in pointers.iter().zip(&before).zip(&now) {
                if pointer.ends_with("losses") || pointer.ends_with("runs") {
                    counted += is - was;
                    let is_lost = bot.data(&observe)["status"] == "lost";
                    assert!(is >= was && counted <= 1 && (counted == 1 || !is_lost), "{start}");
                } else {
                    assert!(is == was || is > was && !is_undone, "{start}: {pointer}");
                }
            }
            before = now;
        }
        assert!(before[0] > 0, "{start} never set a record");
    }
}
