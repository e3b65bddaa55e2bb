//! The games' deeper modes, and the saves that hold them.

use std::fs;

use serde_json::{Value, json};

use crate::save_format::Body;
use crate::support::{Home, project};

const GAMES: [&str; 3] = ["dungeon", "shop", "dbz"];

/// A home with this frozen save, whose three sections must be of this version.
fn frozen(file: &str, version: u32) -> Home {
    let home = Home::new();
    home.write("data/save.bin", fs::read(project(file)).unwrap());
    assert_eq!(versions(&home), [version; 3]);
    home
}

fn versions(home: &Home) -> [u32; 3] {
    let mut body = Body::of(&home.save());
    GAMES.map(|game| body.section(game).version)
}

#[track_caller]
fn expect(home: &Home, command: &str, expected: Value) {
    let data = home.data(command);
    for (pointer, value) in expected.as_object().unwrap() {
        assert_eq!(data.pointer(pointer), Some(value), "{command}: {pointer} in {data}");
    }
}

/// The figures are what release 1.0 replies.
#[test]
fn the_first_releases_games_play_on_and_then_lead_to_the_new_modes() {
    let home = frozen("saves/format-1.bin", 1);
    expect(&home, "dbz attack", json!({"/status": "lost", "/opponent/life": 308}));
    expect(&home, "dungeon move wa", json!({"/position": [7, 7], "/life": 70}));
    expect(&home, "shop sell bazuca 1", json!({"/received": "31.48", "/balance": "170.47"}));
    expect(&home, "shop buy bazuca 1 --price 7; shop list", json!({"/items/1/cost": "13.50"}));
    assert_eq!(versions(&home), [2; 3]);

    expect(&home, "dungeon retry", json!({"/position": [10, 10], "/life": 100}));
    expect(&home, "dungeon puzzle", json!({"/name": "Indy", "/grade": "normal"}));
    expect(&home, "dbz tournament", json!({"/name": "Gohan", "/player/race": "saiyan"}));
    expect(&home, "dbz history", json!({"/freeza/losses": 1}));
    expect(&home, "shop season", json!({"/balance": "500.00", "/items": []}));
    expect(&home, "shop retire; shop balance", json!({"/balance": "163.47", "/best": "500.00"}));
}

#[test]
fn the_second_sections_hold_each_mode_in_mid_game_and_play_on() {
    let home = frozen("saves/modes-2.bin", 2);
    assert_eq!(crc32fast::hash(&home.save()), 0x9349e003, "the frozen file was changed");

    let puzzle = json!({"/name": "Zoë", "/grade": "fiendish", "/walked": 10, "/position": [9, 19]});
    expect(&home, "dungeon show", puzzle);
    let keys = home.data("dungeon retry; dungeon hint")["keys"].take();
    let end = json!({"/status": "won", "/walked": 78, "/at_par": 1});
    expect(&home, &format!("dungeon move {}", keys.as_str().unwrap()), end);

    let season =
        json!({"/day": 3, "/market": "spica", "/items/0/quantity": 10, "/balance": "397.00"});
    expect(&home, "shop market", season);
    expect(&home, &"shop wait; ".repeat(28), json!({"/status": "lost", "/items": []}));
    expect(&home, "shop list", json!({"/items/0/name": "Dust", "/items/0/quantity": 124}));

    let bout =
        json!({"/name": "Nail", "/player/life": 41, "/player/combo": 2, "/opponent/life": 6});
    expect(&home, "dbz show", bout);
    expect(&home, "dbz attack; dbz train senzu", json!({"/bout": 2, "/player/life": 50}));
    expect(&home, "dbz history", json!({"/cell/losses": 1}));
}

#[test]
fn the_menus_have_the_exercises_submenu_and_warn_before_stock_is_lost() {
    let home = Home::after("dbz create; dbz fight cell; shop buy Radar 10");
    let page = home.pipe(&["menu", "dbz"], "2\n2\n3\n").ok();
    assert!(page.contains("Command: dbz technique masenko") && page.contains("Losses"), "{page}");
    let page = home.pipe(&["menu", "shop"], "7\n0\n0\n").ok();
    assert!(page.contains("Retire anyway, and lose the stock"), "{page}");
    expect(&home, "shop balance", json!({"/retired": false}));
}

#[cfg(unix)]
mod on_screen {
    use super::*;
    use crate::terminal::Terminal;

    fn play(home: &Home, game: &str) -> Terminal {
        Terminal::open(home, &["play", game])
    }

    #[test]
    fn a_puzzle_is_chosen_walked_and_tried_again() {
        let home = Home::after("dungeon new Ana; dungeon move wawawawawawawawawa");
        let mut terminal = play(&home, "dungeon");
        terminal.sees("Expedition").send("2").sees("Puzzle: easy").sees("Steps 0");
        assert_eq!(terminal.send("q").ends(), 0);
        let keys = home.data("dungeon hint")["keys"].take();
        let mut terminal = play(&home, "dungeon");
        terminal
            .sees("Steps 0")
            .send(keys.as_str().unwrap())
            .sees("Par! Ana")
            .sees("o the best route");
        terminal.send("r").sees("Steps 0");
    }

    #[test]
    fn the_shop_is_played_on_the_road_and_at_the_stall() {
        let home = Home::new();
        let mut terminal = play(&home, "shop");
        terminal.sees("Season").send("1").sees("Day 1 of 30").send("ddd").sees("cart 3/20");
        terminal.send("z").sees("Day 2 of 30").send("r").sees("Press r again").send("r");
        terminal.sees("Best season").send("m").sees("Stall").send("2").sees("Sells for");
        terminal.send("sd").sees("Balance: 492.50");
    }

    #[test]
    fn dbz_is_played_as_a_tournament_and_as_a_duel() {
        let home = Home::after("dbz create Nail namek");
        let mut terminal = play(&home, "dbz");
        terminal.sees("Nail against Cell").send("2").sees("Bout 1 of 7").send("3").sees("ki 6");
        terminal.send("rr").sees("Bouts won: 0").send("\r").sees("Duels").send("6").sees("Turn 1");
        terminal.send("1").sees("Turn 2");
    }
}
