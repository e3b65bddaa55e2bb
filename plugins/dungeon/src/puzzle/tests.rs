use std::collections::BTreeSet;

use perim_api::testing::Harness;
use perim_api::{Lang, Plugin};
use serde_json::{Value, json};

use crate::Dungeon;

/// The fewest steps by the manual's rules, read off `rows`, with every state kept apart.
fn fewest(data: &Value, traps_hurt: bool) -> Option<u64> {
    let rows: Vec<Vec<char>> = data["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap().chars().collect())
        .collect();
    let start = ((rows.len() - 1, rows[0].len() - 1), 100, 0, BTreeSet::new());
    let (mut seen, mut frontier) = (BTreeSet::new(), vec![start]);
    for steps in 1.. {
        for ((row, col), life, keys, used) in std::mem::take(&mut frontier) {
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            for at in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
                let mut used = used.clone();
                let (life, keys) = match rows.get(at.0).and_then(|row| row.get(at.1)) {
                    None | Some('x') => continue,
                    Some('T') => return Some(steps),
                    Some('k') if used.insert(at) => (life, keys + 1),
                    Some('D') if used.insert(at) => (life, keys - 1),
                    _ if !traps_hurt => (life, keys),
                    Some('+') if used.insert(at) => (100.min(life + 30), keys),
                    Some('^') => (life - 15, keys),
                    Some('#') => (life - 25, keys),
                    Some('@') => (life - 40, keys),
                    Some('*') => (life - 60, keys),
                    Some(_) => (life, keys),
                };
                if life > 0 && keys >= 0 && seen.insert((at, life, keys, used.clone())) {
                    frontier.push((at, life, keys, used));
                }
            }
        }
        if frontier.is_empty() {
            break;
        }
    }
    None
}

fn follow_the_hint(dungeon: &mut Harness<Dungeon>) -> Value {
    let hint = dungeon.run("hint");
    let end = dungeon.run(&format!("move {}", hint["keys"].as_str().unwrap()));
    assert_eq!((&end["status"], &end["life"]), (&json!("won"), &hint["life"]));
    end
}

/// Two keys that step onto bare floor from the entrance, and back.
fn there_and_back(start: &Value) -> &'static str {
    if start["rows"].as_array().unwrap().last().unwrap().as_str().unwrap().ends_with("_P") {
        "ad"
    } else {
        "ws"
    }
}

#[test]
fn par_is_the_fewest_steps_alive_and_from_normal_on_every_shortest_route_dies() {
    let mut dungeon = Harness::<Dungeon>::new(1);
    for (grade, maps) in [("easy", 10), ("normal", 10), ("hard", 4), ("fiendish", 2)] {
        for _ in 0..maps {
            let start = dungeon.run(&format!("puzzle {grade}"));
            assert_eq!(fewest(&start, true), start["par"].as_u64());
            assert!(grade == "easy" || fewest(&start, false) < start["par"].as_u64());
            assert_eq!(follow_the_hint(&mut dungeon)["walked"], start["par"]);
        }
    }
    let end = dungeon.run("show");
    assert_eq!(json!([end["solved"], end["at_par"], end["wins"]]), json!([26, 26, 0]));
}

#[test]
fn the_best_route_is_told_only_after_a_win_and_a_puzzle_counts_once() {
    let mut dungeon = Harness::<Dungeon>::new(2);
    let start = dungeon.run("puzzle difícil --name Ana");
    let (par, seen) = (start["par"].as_u64().unwrap(), dungeon.observe().unwrap());
    assert_eq!([&start["best_route"], &seen.state["best_route"]], [&Value::Null; 2]);
    dungeon.run(&format!("move {}", there_and_back(&start)));
    let end = follow_the_hint(&mut dungeon);
    assert_eq!(dungeon.observe().unwrap().score, (1_000 * par / (par + 2)).into());
    assert!(dungeon.text(Lang::En, "show").contains("o o"));

    assert_eq!(dungeon.run("retry")["rows"], start["rows"]);
    let again = dungeon.run(&format!("move {}", end["best_route"].as_str().unwrap()));
    assert_eq!(json!([again["status"], again["solved"], again["at_par"]]), json!(["won", 1, 0]));
    assert_eq!(dungeon.observe().unwrap().score, 1_000.into());
}

#[test]
fn the_torch_lasts_three_times_par_and_bumps_cost_no_steps() {
    let mut dungeon = Harness::<Dungeon>::new(2);
    let start = dungeon.run("puzzle easy");
    assert_eq!(dungeon.run("move sdp")["walked"], 0);
    assert_eq!(dungeon.refused("potion"), "floor-potions");
    let end = dungeon.run(&format!("move {}", there_and_back(&start).repeat(400)));
    let torch = 3 * start["par"].as_u64().unwrap();
    assert_eq!(json!([end["status"], end["life"], end["walked"]]), json!(["lost", 100, torch]));
}

#[test]
fn a_saved_puzzle_whose_routes_do_not_hold_is_refused() {
    let mut dungeon = Harness::<Dungeon>::new(3);
    dungeon.run("puzzle");
    let saved = serde_json::to_value(dungeon.state()).unwrap();
    let is_valid = |field: &str, value: Value| {
        let mut saved = saved.clone();
        saved["outing"]["puzzle"][field] = value;
        Dungeon::validate(&serde_json::from_value(saved).unwrap()).is_ok()
    };
    assert!(is_valid("trail", json!([])));
    assert!(!is_valid("trail", json!(["down"])) && !is_valid("best", json!([])));
    assert!(!is_valid("grade", json!("easy")));
}
