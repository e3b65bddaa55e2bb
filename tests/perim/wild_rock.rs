//! A bot that knows Wild Rock only through `--json`.

use std::collections::{HashSet, VecDeque};

use serde_json::Value;

use crate::support::Home;

/// The keys of a shortest way from `E` to `B`.
fn way_to_the_boss(map: &Value) -> String {
    let rows: Vec<&[u8]> =
        map.as_array().unwrap().iter().map(|row| row.as_str().unwrap().as_bytes()).collect();
    let cell = |(row, col): (i32, i32)| rows.get(row as usize)?.get(col as usize).copied();
    let team = (0..60).map(|n| (n / 10, n % 10)).find(|&at| cell(at) == Some(b'E')).unwrap();
    let (mut frontier, mut seen) = (VecDeque::from([(team, String::new())]), HashSet::from([team]));
    loop {
        let ((row, col), keys) = frontier.pop_front().expect("a way to the boss");
        for (key, next) in [
            ('w', (row - 1, col)),
            ('a', (row, col - 1)),
            ('s', (row + 1, col)),
            ('d', (row, col + 1)),
        ] {
            match cell(next) {
                Some(b'B') => return format!("{keys}{key}"),
                Some(b'_') if seen.insert(next) => {
                    frontier.push_back((next, format!("{keys}{key}")))
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_whole_campaign_is_won_across_restarts() {
    let home = Home::new();
    home.run(&["--seed", "1", "-e", "rpg team add; rpg start"]).ok();
    let (mut bot, mut phases) = (home.bot(&["--json"]), Vec::new());
    for turn in 1..2_000 {
        if turn % 25 == 0 {
            bot = home.bot(&["--json"]);
        }
        let status = bot.data("rpg status");
        phases.push(status["phase"].as_u64().unwrap());
        match status["mode"].as_str().unwrap() {
            "maze" => bot.data(&format!("rpg move {}", way_to_the_boss(&status["map"]))),
            "battle" => bot.data("rpg auto"),
            mode => {
                phases.dedup();
                return assert_eq!((mode, phases), ("won", vec![1, 2, 3, 4, 5]));
            }
        };
    }
    panic!("the campaign did not end");
}
